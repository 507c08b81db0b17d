import { range, sumOf } from "../model/collections.js";
import { InputError, must } from "../model/errors.js";
import { Random } from "../model/random.js";
import { latestAudit, type StoredAudit, storeAudit, strataOf } from "../store/audits.js";
import type { TaskFilter } from "../store/record.js";
import type { Workspace } from "../store/workspace.js";
import { faultRateBound } from "./bound.js";

export const LARGEST_SAMPLE = 10_000;

export interface AuditCounts {
  /** Pending tasks that the sample was drawn from. */
  readonly population: number;
  readonly size: number;
  /** Opened and decided, or edited. A decision in bulk judges nothing. */
  readonly judged: number;
  /** Rejected, or edited. */
  readonly faults: number;
}

export interface Audit extends AuditCounts, Pick<StoredAudit, "number" | "at" | "who"> {
  /** With 95% confidence, no more than this share of the population is faulty. */
  readonly bound: number;
  readonly strata: readonly (AuditCounts & { readonly name: string })[];
}

function countsOf(population: number, sample: StoredAudit["sample"]): AuditCounts {
  const judged = sample.filter(({ decided, edited }) => decided === "opened" || edited);
  const faults = judged.filter(({ status, edited }) => status === "rejected" || edited);
  return { population, size: sample.length, judged: judged.length, faults: faults.length };
}

/** The latest sample, and what the decisions on it show so far. */
export function currentAudit(workspace: Workspace): Audit | undefined {
  const stored = latestAudit(workspace);
  if (!stored) return undefined;
  const { sample, ...audit } = stored;
  const strata = Object.entries(stored.strata).map(([name, population]) => ({
    name,
    ...countsOf(
      population,
      sample.filter(({ stratum }) => stratum === name),
    ),
  }));
  const counts = countsOf(
    sumOf(strata, ({ population }) => population),
    sample,
  );
  return { ...audit, ...counts, bound: faultRateBound(counts.faults, counts.judged), strata };
}

/**
 * Draws from the pending tasks that match, stratified by domain, group and difficulty. Even steps from a random start
 * through the shuffled strata give each stratum its share to within one task, and every task the same chance, so the
 * sample's fault rate needs no weights.
 */
export function drawAudit(
  workspace: Workspace,
  { size, reviewer, filter = {} }: { size: number; reviewer: string; filter?: TaskFilter },
): Audit {
  if (!Number.isInteger(size) || size < 1 || size > LARGEST_SAMPLE) {
    const cause = `a sample holds 1 to ${LARGEST_SAMPLE} tasks`;
    throw new InputError({ place: "--size", cause, fix: "With no fault, 59 tasks bound the rate at 5%." });
  }
  const strata = strataOf(workspace, { ...filter, statuses: ["pending"] });
  const random = new Random("audit", latestAudit(workspace)?.number ?? 0);
  const ids = [...strata.values()].flatMap((stratum) => random.shuffle(stratum));
  if (ids.length === 0) throw new InputError({ cause: "No pending task matches, so there is nothing to sample" });
  const taken = Math.min(size, ids.length);
  const start = random.integer(0, ids.length - 1);
  const sample = range(taken).map((step) => must(ids[Math.floor((start + step * ids.length) / taken)]));
  const sizes = Object.fromEntries([...strata].map(([name, members]) => [name, members.length]));
  storeAudit(workspace, { who: reviewer, strata: sizes }, random.shuffle(sample));
  return must(currentAudit(workspace));
}
