import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { InputError } from "../model/errors.js";
import runJob, { type JobInput, type JobName, type JobOutput, type Reply } from "./jobs/worker.js";

const WORKER_FILE = new URL("./jobs/worker.js", import.meta.url);
const JOBS_AHEAD_PER_WORKER = 8;
/** Starting a thread costs about as much as this many tasks. */
const TASKS_WORTH_A_THREAD = 24;

export const workersSchema = z.int().min(1).max(256).optional();

export function workersFor(taskCount: number, asked: number | undefined): number {
  return asked ?? Math.max(1, Math.min(availableParallelism(), Math.floor(taskCount / TASKS_WORTH_A_THREAD)));
}

export function inBatches<T>(values: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, batch) =>
    values.slice(batch * size, (batch + 1) * size),
  );
}

function unwrap<Name extends JobName>(reply: Reply<Name>): JobOutput<Name> {
  if ("problems" in reply) throw new InputError(reply.problems);
  return reply.output;
}

/** Runs jobs on this many threads, and gives their outputs in the order of the inputs. One worker is this thread. */
export async function* runJobs<Name extends JobName>(
  name: Name,
  inputs: Iterable<JobInput<Name>>,
  { workers, signal }: { workers: number; signal?: AbortSignal | undefined },
): AsyncGenerator<JobOutput<Name>> {
  // Threads load compiled code, which is not there when the TypeScript source is run directly.
  if (workers === 1 || !existsSync(WORKER_FILE)) {
    for (const input of inputs) {
      // Lets a signal handler run.
      await setImmediate();
      signal?.throwIfAborted();
      yield unwrap(await runJob({ name, input }));
    }
    return;
  }

  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    filename: WORKER_FILE.href,
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: 2,
  });
  const stop = (): void => void pool.destroy();
  signal?.addEventListener("abort", stop);
  const running: Promise<Reply<Name>>[] = [];
  try {
    for (const input of inputs) {
      signal?.throwIfAborted();
      const reply = pool.run({ name, input });
      // Its failure is raised when its turn comes, not as an unhandled rejection before that.
      reply.catch(() => {});
      running.push(reply);
      for (const oldest of running.splice(0, running.length - workers * JOBS_AHEAD_PER_WORKER))
        yield unwrap(await oldest);
    }
    for (const reply of running) yield unwrap(await reply);
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
    await pool.destroy();
  }
}
