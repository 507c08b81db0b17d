import { setImmediate as breathe } from "node:timers/promises";
import { ModelUnavailable } from "../../llm/errors.js";
import { range } from "../../model/collections.js";
import { InputError } from "../../model/errors.js";
import type { Watching } from "../../model/progress.js";
import type { Case } from "../../model/task.js";
import { CaseReader, type TaskRef } from "../../pipeline/sources.js";
import { Episode, type EpisodeOptions } from "../episode.js";
import { type Attempt, attemptOf } from "./attempt.js";
import { isChosen, type RunFilter } from "./choose.js";
import type { Agent } from "./play.js";
import type { RunFolder } from "./run-folder.js";

export interface Plan extends EpisodeOptions, Watching {
  readonly refs: readonly TaskRef[];
  readonly filter: RunFilter;
  readonly limit: number;
  readonly runs: number;
  readonly concurrency: number;
}

export interface Tally {
  readonly attempts: Attempt[];
  /** Those of `attempts` that an earlier command played. */
  resumed: number;
  /** Episodes that were not played, because of the server. None is scored. */
  left: number;
  /** The ids of their cases. */
  readonly unfinished: Set<string>;
  unavailable?: string;
  /** Tasks that could not be read. */
  readonly invalid: { readonly id: string; readonly cause: string }[];
}

interface Job {
  readonly taskCase: Case;
  readonly run: number;
  /** Its share of its task, for the progress bar. */
  readonly share: number;
}

/** One outage may be one request's bad luck. After this many in a row, the server is taken to be down. */
const OUTAGES_IN_A_ROW = 3;

/** Reads each task only when its turn comes. */
function* jobsOf({ refs, filter, limit, runs }: Plan, tally: Tally, passOver: () => void): Generator<Job> {
  const reader = new CaseReader();
  let taken = 0;
  try {
    for (const ref of refs) {
      if (taken === limit) return;
      const read = reader.tryToRead(ref);
      if (read instanceof InputError) tally.invalid.push({ id: ref.id, cause: read.message });
      const cases = read instanceof InputError ? [] : read.filter((taskCase) => isChosen(taskCase, filter));
      if (cases.length === 0) passOver();
      else taken++;
      for (const taskCase of cases) {
        for (const run of range(runs)) yield { taskCase, run: run + 1, share: 1 / (cases.length * runs) };
      }
    }
  } finally {
    reader.close();
  }
}

/** Plays every episode that the folder lacks, and saves each as soon as it ends. */
export async function playAll(agent: Agent, folder: RunFolder, plan: Plan): Promise<Tally> {
  const tally: Tally = { attempts: [], resumed: 0, left: 0, unfinished: new Set(), invalid: [] };
  const progress = { done: 0, of: plan.refs.length };
  const jobs = jobsOf(plan, tally, () => progress.of--);
  let outages = 0;
  const leave = ({ id }: Case): void => {
    tally.left++;
    tally.unfinished.add(id);
  };

  const play = async ({ taskCase, run }: Job): Promise<void> => {
    const episode = new Episode(taskCase, plan);
    try {
      const played = await agent(taskCase, episode);
      const attempt = attemptOf(taskCase, run, episode, played);
      folder.save(attempt, played, episode.submit(played.transcript.finalMessage));
      tally.attempts.push(attempt);
      outages = 0;
    } catch (error) {
      if (!(error instanceof ModelUnavailable)) throw error;
      outages += error.reason === "quota" ? OUTAGES_IN_A_ROW : 1;
      tally.unavailable = error.message;
      leave(taskCase);
    }
  };

  // A worker that throws closes the shared generator, so the others stop after the episode in hand.
  const work = async (): Promise<void> => {
    for (const job of jobs) {
      await breathe();
      plan.signal?.throwIfAborted();
      const earlier = folder.find(job.taskCase, job.run);
      if (earlier) {
        tally.attempts.push(earlier);
        tally.resumed++;
      } else if (outages >= OUTAGES_IN_A_ROW) leave(job.taskCase);
      else await play(job);
      progress.done += job.share;
      plan.onProgress?.(Math.floor(progress.done + 1e-6), Math.min(progress.of, plan.limit));
    }
  };
  const failed = (await Promise.allSettled(range(plan.concurrency).map(work))).find((it) => it.status === "rejected");
  if (failed) throw failed.reason;
  return tally;
}
