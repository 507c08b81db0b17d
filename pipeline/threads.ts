// It imports none of the jobs' code, so that a thread can start loading that while this one does.
import { createRequire } from "node:module";
import type { Piscina } from "piscina";

/** Enough to keep a thread busy while the main one runs a job and hands out none. */
export const JOBS_PER_THREAD = 4;
/** Starting a thread costs about as much as this many tasks. */
export const TASKS_WORTH_A_THREAD = 24;

export function startThreads(count: number, jobsPerThread = JOBS_PER_THREAD): Piscina {
  const require = createRequire(import.meta.url);
  const { Piscina: Threads }: { Piscina: typeof Piscina } = require("piscina");
  return new Threads({
    // Threads run the compiled code, even when this is the TypeScript source.
    filename: require.resolve("#jobs"),
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: jobsPerThread,
  });
}

let early: Piscina | undefined;

/** Starts a thread for the next run of jobs. Whoever calls this must close it if no run has taken it. */
export function startEarlyThread(): void {
  early ??= startThreads(1);
}

export function takeEarlyThread(): Piscina | undefined {
  const thread = early;
  early = undefined;
  return thread;
}
