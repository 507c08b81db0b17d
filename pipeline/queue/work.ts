import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { InputError, messageOf } from "../../model/errors.js";
import { sha256 } from "../../model/hash.js";
import { parseOptions } from "../../model/options.js";
import { describePlugins } from "../../model/plugin.js";
import { VERSION } from "../../model/version.js";
import { loadPlugins, type PluginOptions, pluginsOf } from "../plugins/load.js";
import { openPool, workersSchema } from "../pool.js";
import {
  addressOf,
  type Batch,
  connectRedis,
  encodeReply,
  QUEUE_NAME,
  type QueueReply,
  RUN_LIFE_SECONDS,
  repliesKey,
  runKey,
  unbundlePacks,
} from "./protocol.js";

/** A lost worker's batch goes back to the queue after about this long. */
const LOCK_MILLISECONDS = 6000;

const optionsSchema = z.object({ queue: z.string(), workers: workersSchema });

export interface WorkerOptions extends PluginOptions, z.input<typeof optionsSchema> {
  /** Ends the worker. Its unfinished batches are redone by others. */
  readonly signal: AbortSignal;
  readonly onNote?: ((text: string) => void) | undefined;
}

/** Makes tasks for any `generate` that uses this queue, until the signal ends it. Needs no workspace and no pack. */
export async function runWorker({ signal, onNote, ...given }: WorkerOptions): Promise<{ made: number }> {
  await loadPlugins(given.plugins);
  const { queue: url, workers: threads = availableParallelism() } = parseOptions(optionsSchema, given);
  const { Worker } = await import("bullmq");
  const redis = await connectRedis(url, onNote);
  const pool = await openPool(threads);
  const scratch = mkdtempSync(join(tmpdir(), "planforge-worker-"));
  const foldersByRun = new Map<string, string[]>();
  const foldersByContent = new Map<string, string[]>();
  let made = 0;
  let ending = false;
  let end: (refusal?: InputError) => void;
  const ended = new Promise<InputError | undefined>((resolve) => {
    end = resolve;
  });

  async function packFoldersOf(run: string): Promise<string[] | undefined> {
    const bundle = foldersByRun.has(run) ? null : await redis.getBuffer(runKey(run));
    if (bundle) {
      const hash = sha256(bundle);
      foldersByContent.set(hash, foldersByContent.get(hash) ?? unbundlePacks(bundle, join(scratch, hash)));
      foldersByRun.set(run, foldersByContent.get(hash) ?? []);
    }
    return foldersByRun.get(run);
  }

  async function answer({ version, run, number, job }: Batch): Promise<void> {
    if (ending || !(await redis.exists(runKey(run)))) return;
    const reply = async (content: QueueReply): Promise<void> => {
      if (!ending)
        await redis
          .multi()
          .rpush(repliesKey(run), encodeReply(content))
          .expire(repliesKey(run), RUN_LIFE_SECONDS)
          .exec();
    };
    const from = { version: VERSION, number };
    if (version !== VERSION) {
      await reply({ ...from, refused: true });
      const cause = `the queue's tasks are for planforge ${version}, and this worker is ${VERSION}, which would make other tasks`;
      return end(new InputError({ place: "--queue", cause, fix: "Install the same version on every machine." }));
    }
    const plugins = pluginsOf(job.domain);
    const [wanted, own] = [describePlugins(job.series.plugins), describePlugins(plugins)];
    if (wanted !== own) {
      await reply({ ...from, refused: true, plugins });
      const cause = `the queue's ${job.domain} tasks are made with ${wanted}, and this worker has ${own} for them`;
      return end(
        new InputError({ place: "--queue", cause, fix: "Give every worker the same --plugin as `generate`." }),
      );
    }
    const packFolders = await packFoldersOf(run);
    if (!packFolders) return;
    const outcome = await pool.run("draw", { ...job, packFolders }).then(
      (drawn) => ({ drawn }),
      (error: unknown) => (error instanceof InputError ? { problems: error.problems } : { crash: messageOf(error) }),
    );
    await reply({ ...from, ...outcome });
    if ("drawn" in outcome) made += outcome.drawn.records.length;
  }

  const worker = new Worker<Batch>(QUEUE_NAME, ({ data }) => answer(data), {
    connection: redis,
    concurrency: threads * 2,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 2,
    runRetryDelay: 500,
  });
  // Lost connections are reported by connectRedis, and a lost lock only means that a batch is redone.
  worker.on("error", () => {});
  onNote?.(
    `Waiting for batches on ${addressOf(url)}, with ${threads} thread${threads === 1 ? "" : "s"}. Ctrl-C stops.`,
  );
  signal.addEventListener("abort", () => end());
  const refusal = signal.aborted ? undefined : await ended;

  ending = true;
  await pool.close();
  // A clean close hands its batches back at once, but must not wait for a Redis that is away.
  await Promise.race([worker.close(redis.status !== "ready"), setTimeout(2000, undefined, { ref: false })]);
  redis.disconnect();
  rmSync(scratch, { recursive: true, force: true });
  if (refusal) throw refusal;
  return { made };
}
