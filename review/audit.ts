import { range, sumOf } from "../model/collections.js";
import { InputError, must } from "../model/errors.js";
import { Random } from "../model/random.js";
import { auditNames, type StoredAudit, storeAudit, storedAudit, strataOf } from "../store/audits.js";
import type { TaskFilter } from "../store/record.js";
import type { Workspace } from "../store/workspace.js";
import { faultRateBound } from "./bound.js";

export const LARGEST_SAMPLE = 10_000;

export interface AuditCounts {
  /** Pending tasks that the sample was drawn from. */
  readonly population: number;
  readonly size: number;
  /** A fault, or opened and approved. An approval in bulk judges nothing. */
  readonly judged: number;
  /** Rejected, or edited. */
  readonly faults: number;
}

export interface Audit extends AuditCounts, Pick<StoredAudit, "number" | "at" | "who" | "filter"> {
  /** With 95% confidence, no more than this share of the population is faulty. */
  readonly bound: number;
  readonly strata: readonly (AuditCounts & { readonly name: string })[];
}

function countsOf(population: number, sample: StoredAudit["sample"]): AuditCounts {
  const faults = sample.filter(({ status, edited }) => status === "rejected" || edited);
  const judged = sample.filter((task) => task.decided === "opened" || task.status === "rejected" || task.edited);
  return { population, size: sample.length, judged: judged.length, faults: faults.length };
}

/** A sample by its number; without one, the reviewer's latest, or else anyone's. */
export interface WhichAudit {
  readonly number?: number | undefined;
  readonly reviewer?: string | undefined;
}

/** A sample, and what the decisions on it show so far. */
export function currentAudit(workspace: Workspace, { number, reviewer }: WhichAudit = {}): Audit | undefined {
  const names = auditNames(workspace);
  const stored = storedAudit(workspace, number ?? (names.find(({ who }) => who === reviewer) ?? names[0])?.number ?? 0);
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
  const random = new Random("audit", auditNames(workspace)[0]?.number ?? 0);
  const ids = [...strata.values()].flatMap((stratum) => random.shuffle(stratum));
  if (ids.length === 0) throw new InputError({ cause: "No pending task matches, so there is nothing to sample" });
  const taken = Math.min(size, ids.length);
  const start = random.integer(0, ids.length - 1);
  const sample = range(taken).map((step) => must(ids[Math.floor((start + step * ids.length) / taken)]));
  const number = storeAudit(workspace, { who: reviewer, filter, strata }, random.shuffle(sample));
  return must(currentAudit(workspace, { number }));
}
