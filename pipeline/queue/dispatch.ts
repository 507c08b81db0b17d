import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Queue } from "bullmq";
import { InputError } from "../../model/errors.js";
import { describePlugins } from "../../model/plugin.js";
import { VERSION } from "../../model/version.js";
import type { DrawJob, Drawn } from "../jobs/draw.js";
import {
  addressOf,
  type Batch,
  bundlePacks,
  connectRedis,
  decodeReply,
  QUEUE_NAME,
  RUN_LIFE_SECONDS,
  repliesKey,
  runKey,
  workerUrlOf,
} from "./protocol.js";

/** Enough to keep some hundred cores busy, and little for Redis to hold. */
const BATCHES_IN_FLIGHT = 512;
const RESEND_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 120_000;
const HINT_MILLISECONDS = 5000;

interface DispatchOptions {
  readonly signal?: AbortSignal | undefined;
  readonly onNote?: ((text: string) => void) | undefined;
}

/** Waits for Redis, but not past Ctrl-C or a long outage. */
async function patiently<T>(work: Promise<T>, url: string, signal: AbortSignal | undefined): Promise<T> {
  const done = new AbortController();
  const giveUp = (): void => done.abort();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", giveUp);
  const timeout = setTimeout(PATIENCE_MILLISECONDS, undefined, { signal: done.signal }).then(() => {
    const fix = "Finished work is saved: start Redis and run the same command again.";
    throw new InputError({ place: "--queue", cause: `Redis at ${addressOf(url)} has been away for two minutes`, fix });
  });
  try {
    return await Promise.race([work, timeout]);
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener("abort", giveUp);
    giveUp();
  }
}

/**
 * Hands jobs to workers, and gives each one's result once. Redis need remember nothing: unanswered batches are sent
 * again every few seconds, which BullMQ ignores while it still has them.
 */
export async function* dispatch(
  url: string,
  jobs: readonly DrawJob[],
  { signal, onNote }: DispatchOptions,
): AsyncGenerator<Drawn> {
  const redis = await connectRedis(url, onNote);
  const queue = new Queue<Batch>(QUEUE_NAME, { connection: redis });
  // Connection errors are reported by connectRedis.
  queue.on("error", () => {});
  const run = randomUUID();
  const packs = bundlePacks(jobs[0]?.packFolders ?? []);
  const plugins = jobs[0]?.series.plugins;
  const pluginFlags = (plugins ?? []).map(({ name }) => ` --plugin FILE_OF_${name}`).join("");
  const unanswered = new Map<number, Batch>();
  const send = async (batches: readonly Batch[]): Promise<void> => {
    if (!(await redis.expire(runKey(run), RUN_LIFE_SECONDS)))
      await redis.set(runKey(run), packs, "EX", RUN_LIFE_SECONDS);
    const opts = { removeOnComplete: true, removeOnFail: true };
    await queue.addBulk(
      batches.map((data) => ({ name: "draw", data, opts: { ...opts, jobId: `${run}-${data.number}` } })),
    );
  };

  let next = 0;
  let resentAt = performance.now();
  let hintAt = performance.now() + HINT_MILLISECONDS;
  try {
    while (next < jobs.length || unanswered.size > 0) {
      const fresh = jobs
        .slice(next, next + BATCHES_IN_FLIGHT - unanswered.size)
        .map(({ packFolders: _local, ...job }) => ({ version: VERSION, run, number: next++, job }));
      for (const batch of fresh) unanswered.set(batch.number, batch);
      if (fresh.length > 0) await patiently(send(fresh), url, signal);

      const popped = await patiently(redis.blpopBuffer(repliesKey(run), 1), url, signal);
      const reply = popped && decodeReply(popped[1]);
      if (reply && reply.version !== VERSION) {
        onNote?.(`Refused a worker of version ${reply.version}: this is planforge ${VERSION}.`);
      } else if (reply && "refused" in reply) {
        onNote?.(`Refused a worker with ${describePlugins(reply.plugins)}: this run has ${describePlugins(plugins)}.`);
      } else if (reply && unanswered.delete(reply.number)) {
        if ("problems" in reply) throw new InputError(reply.problems);
        if ("crash" in reply) throw new Error(`A worker failed: ${reply.crash}`);
        hintAt = Infinity;
        if ("drawn" in reply) yield reply.drawn;
      }

      const now = performance.now();
      if (now > hintAt) {
        onNote?.(`Waiting for workers. Start one with: planforge worker --queue ${workerUrlOf(url)}${pluginFlags}`);
        hintAt = Infinity;
      }
      if (now - resentAt > RESEND_MILLISECONDS) {
        // A batch whose reply is waiting to be read would be made twice.
        const caughtUp = (await patiently(redis.llen(repliesKey(run)), url, signal)) === 0;
        await patiently(send(caughtUp ? [...unanswered.values()] : []), url, signal);
        resentAt = performance.now();
      }
    }
  } finally {
    // Tidiness only, since the keys expire: it must not wait for a Redis that is away.
    const tidy = redis.del(runKey(run), repliesKey(run)).then(() => queue.close());
    await Promise.race([tidy.catch(() => {}), setTimeout(1500, undefined, { ref: false })]);
    redis.disconnect();
  }
}
