import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { InputError } from "../model/errors.js";
import runJob, { type JobInput, type JobName, type JobOutput, type Reply } from "./jobs/worker.js";
import { pluginFiles } from "./plugins/load.js";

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

export interface Pool {
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>>;
  /** Stops at once; jobs that are still running reject. */
  close(): Promise<void>;
}

async function runHere<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
  return unwrap<Name>(await runJob({ name, input }));
}

export async function openPool(threads: number, { jobsPerThread = 2 } = {}): Promise<Pool> {
  const { Piscina } = await import("piscina");
  const piscina = new Piscina({
    // Threads run the compiled code, even when this is the TypeScript source.
    filename: createRequire(import.meta.url).resolve("#jobs"),
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: jobsPerThread,
  });
  return {
    run: <Name extends JobName>(name: Name, input: JobInput<Name>) =>
      piscina.run({ name, input, plugins: pluginFiles() }).then(unwrap<Name>),
    close: () => piscina.destroy(),
  };
}

/** Runs jobs on this many threads, and gives their outputs in the order of the inputs. One worker is this thread. */
export async function* runJobs<Name extends JobName>(
  name: Name,
  inputs: Iterable<JobInput<Name>>,
  { workers, signal }: { workers: number; signal?: AbortSignal | undefined },
): AsyncGenerator<JobOutput<Name>> {
  if (workers === 1) {
    for (const input of inputs) {
      // Lets a signal handler run.
      await setImmediate();
      signal?.throwIfAborted();
      yield await runHere(name, input);
    }
    return;
  }

  const pool = await openPool(workers);
  signal?.addEventListener("abort", pool.close);
  const running: Promise<JobOutput<Name>>[] = [];
  try {
    for (const input of inputs) {
      signal?.throwIfAborted();
      const output = pool.run(name, input);
      // Its failure is raised when its turn comes, not as an unhandled rejection before that.
      output.catch(() => {});
      running.push(output);
      for (const oldest of running.splice(0, running.length - workers * JOBS_AHEAD_PER_WORKER)) yield await oldest;
    }
    for (const output of running) yield await output;
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener("abort", pool.close);
    await pool.close();
  }
}
