import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Piscina } from "piscina";
import { z } from "zod";
import { InputError, must } from "../model/errors.js";
import runJob, { type JobInput, type JobName, type JobOutput, type Reply } from "./jobs/worker.js";
import { pluginFiles } from "./plugins/load.js";
import { JOBS_PER_THREAD, startThreads, TASKS_WORTH_A_THREAD, takeEarlyThread } from "./threads.js";

const JOBS_AHEAD_PER_WORKER = 16;
/** This thread has loaded the code already, so it is one of a few workers. Many would need all its time for their outputs. */
const MOST_WORKERS_WITH_THIS_THREAD = 4;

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

function poolOf(piscina: Piscina): Pool {
  return {
    run: <Name extends JobName>(name: Name, input: JobInput<Name>) =>
      piscina.run({ name, input, plugins: pluginFiles() }).then(unwrap<Name>),
    close: () => piscina.destroy(),
  };
}

export async function openPool(threads: number, { jobsPerThread = 2 } = {}): Promise<Pool> {
  return poolOf(startThreads(threads, jobsPerThread));
}

/** So many threads, of which one may have had an early start. */
function poolFor(threads: number): Pool {
  const early = takeEarlyThread();
  if (!early || threads === 1) return poolOf(early ?? startThreads(threads));
  const [first, others] = [poolOf(early), poolOf(startThreads(threads - 1))];
  let withFirst = 0;
  return {
    run(name, input) {
      if (withFirst === JOBS_PER_THREAD) return others.run(name, input);
      withFirst++;
      return first.run(name, input).finally(() => withFirst--);
    },
    close: async () => void (await Promise.all([first.close(), others.close()])),
  };
}

/** Runs jobs on this many threads, and gives their outputs in the order of the inputs. */
export async function* runJobs<Name extends JobName>(
  name: Name,
  inputs: readonly JobInput<Name>[],
  { workers, signal }: { workers: number; signal?: AbortSignal | undefined },
): AsyncGenerator<JobOutput<Name>> {
  const worksHere = workers <= MOST_WORKERS_WITH_THIS_THREAD;
  const threads = workers - Number(worksHere);
  const pool = threads > 0 ? poolFor(threads) : undefined;
  const close = async (): Promise<void> => pool?.close();
  signal?.addEventListener("abort", close);
  const waiting: Promise<JobOutput<Name>>[] = [];
  const unfinished = new Set<Promise<unknown>>();
  try {
    for (const [index, input] of inputs.entries()) {
      // Lets a signal handler run, and the threads' replies come in.
      await setImmediate();
      signal?.throwIfAborted();
      // Near the end, a thread gets no more than this one has left to do, so that they finish together.
      const depth = Math.min(JOBS_PER_THREAD, inputs.length - 1 - index);
      const isHere = !pool || (worksHere && unfinished.size >= threads * depth);
      const output = isHere ? runHere(name, input) : pool.run(name, input);
      waiting.push(output);
      unfinished.add(output);
      // Its failure is raised when its turn comes, not as an unhandled rejection before that.
      const finished = output.catch(() => {}).then(() => unfinished.delete(output));
      if (isHere) await finished;
      while (waiting[0] && (!unfinished.has(waiting[0]) || waiting.length > workers * JOBS_AHEAD_PER_WORKER))
        yield await must(waiting.shift());
    }
    for (const output of waiting) yield await output;
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    signal?.removeEventListener("abort", close);
    await close();
  }
}
