import { compareText, countBy, distinct, groupBy, sumOf } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { FAILURE_CAUSES, type FailureCause } from "../../model/player.js";
import type { RuleSet, Score } from "../../model/score.js";
import { domainNamed } from "../../pipeline/domains.js";
import type { Attempt } from "../running/attempt.js";
import { trajectoryPath } from "../running/run-folder.js";
import type { Tally } from "../running/runner.js";
import { type Estimate, estimate } from "./interval.js";

export interface Slice {
  readonly name: string;
  readonly tasks: number;
  readonly metrics: Readonly<Record<string, Estimate>>;
}

export interface Spread {
  readonly mean: number;
  readonly median: number;
  readonly most: number;
}

export interface DomainReport extends Slice {
  readonly episodes: number;
  readonly failed: number;
  /** By level, or by days. */
  readonly byGroup: readonly Slice[];
  readonly byLanguage: readonly Slice[];
  /** Of the tasks that have a constraint of the kind. The hardest first. */
  readonly byKind: readonly Slice[];
  /** For one episode. */
  readonly effort: Readonly<Record<"calls" | "turns" | "inputTokens" | "outputTokens", Spread>>;
  /** Episodes by their number of tool calls, from `from` up to and including `to`. */
  readonly callCounts: readonly { from: number; to: number; passed: number; failed: number }[];
  readonly hitCap: number;
  readonly endings: Readonly<Record<string, number>>;
  /** Failed episodes by cause. One may have several. */
  readonly causes: Readonly<Record<FailureCause, number>>;
  readonly failedChecks: Readonly<Record<string, number>>;
  /** Episodes by how far their answer is from the optimum, in a domain that measures it. */
  readonly gaps?: Readonly<Record<string, number>>;
}

export interface CaseReport {
  readonly id: string;
  readonly runs: number;
  readonly passes: number;
  /** The mean over its runs. */
  readonly score: number;
  readonly causes: readonly FailureCause[];
  /** Its first failed run. */
  readonly example?: { readonly question: string; readonly failures: Score["failures"]; readonly trajectory: string };
}

export interface Heading {
  readonly model: string;
  readonly rules: RuleSet;
  readonly runs: number;
  readonly maxCalls: number;
  /** Each way in which the run differed from what was asked. */
  readonly changes: readonly string[];
}

export interface Report extends Heading, Pick<Tally, "left" | "unavailable" | "invalid"> {
  /** `accuracy` is the mean of the domains' case accuracies, and null when nothing was played. */
  readonly summary: { tasks: number; episodes: number; passed: number; accuracy: number | null };
  readonly domains: readonly DomainReport[];
  readonly tasks: readonly CaseReport[];
}

/** A task's languages ask the same, so they are one task. */
const taskOf = ({ id, language }: Attempt): string => id.replace(`/${language}/`, "/");
const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
const passesIn = (attempts: readonly Attempt[]): number => attempts.filter(({ score }) => score.passed).length;

export const accuracyOf = ({ metrics }: Slice): Estimate => must(metrics.case_accuracy, "a case accuracy");

function sliceOf(name: string, attempts: readonly Attempt[]): Slice {
  const { scoring } = domainNamed(must(attempts[0]).domain);
  const summarize = (some: readonly Attempt[]): Record<string, number> =>
    scoring.summarize(some.map(({ score }) => score));
  const byTask = [...groupBy(attempts, taskOf).values()].map(summarize);
  const figuresOf = (metric: string): number[] => byTask.map((figures) => must(figures[metric]));
  const metrics = Object.entries(summarize(attempts)).map(([metric, value]) => [
    metric,
    estimate(value, figuresOf(metric)),
  ]);
  return { name, tasks: byTask.length, metrics: Object.fromEntries(metrics) };
}

function slicesBy(attempts: readonly Attempt[], namesOf: (attempt: Attempt) => readonly string[]): Slice[] {
  const having = (name: string): Attempt[] => attempts.filter((attempt) => namesOf(attempt).includes(name));
  return distinct(attempts.flatMap(namesOf))
    .sort(inNaturalOrder)
    .map((name) => sliceOf(name, having(name)));
}

function spreadOf(attempts: readonly Attempt[], figureOf: (attempt: Attempt) => number): Spread {
  const sorted = attempts.map(figureOf).sort((left, right) => left - right);
  const median = (must(sorted[sorted.length >> 1]) + must(sorted[(sorted.length - 1) >> 1])) / 2;
  return { mean: sumOf(attempts, figureOf) / attempts.length, median, most: must(sorted.at(-1)) };
}

const MOST_BINS = 16;
const BIN_WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100];

function callCountsOf(attempts: readonly Attempt[], most: number): DomainReport["callCounts"] {
  const width = BIN_WIDTHS.find((candidate) => most < candidate * MOST_BINS) ?? Math.ceil((most + 1) / MOST_BINS);
  const bins = groupBy(attempts, ({ calls }) => Math.floor(calls / width));
  return Array.from({ length: Math.floor(most / width) + 1 }, (_, bin) => {
    const inside = bins.get(bin) ?? [];
    const passed = passesIn(inside);
    return { from: bin * width, to: (bin + 1) * width - 1, passed, failed: inside.length - passed };
  });
}

/** Each with the widest gap that it holds. */
const GAP_BINS = Object.entries({
  optimal: 0,
  "up to 1%": 0.01,
  "1 to 2%": 0.02,
  "2 to 5%": 0.05,
  "5 to 10%": 0.1,
  "over 10%": Infinity,
});
const NO_GAP = "invalid or none";

function gapsOf(attempts: readonly Attempt[]): Pick<DomainReport, "gaps"> {
  if (!attempts.some(({ score }) => "valid" in score.metrics)) return {};
  const counts = countBy(attempts, ({ score: { metrics } }) =>
    metrics.gap === undefined ? NO_GAP : must(GAP_BINS.find(([, widest]) => must(metrics.gap) <= widest))[0],
  );
  return {
    gaps: Object.fromEntries([...GAP_BINS.map(([name]) => name), NO_GAP].map((name) => [name, counts[name] ?? 0])),
  };
}

function commonestFirst(names: readonly string[]): Record<string, number> {
  const counts = Object.entries(countBy(names, String));
  return Object.fromEntries(counts.sort(([a, left], [b, right]) => right - left || compareText(a, b)));
}

function domainReport(name: string, attempts: readonly Attempt[]): DomainReport {
  const calls = spreadOf(attempts, (attempt) => attempt.calls);
  const withCause = (cause: FailureCause): number => attempts.filter(({ causes }) => causes.includes(cause)).length;
  const failedChecks = ({ score: { checks, failures } }: Attempt): string[] =>
    failures[0]?.check === "answer" ? ["answer"] : Object.keys(checks).filter((check) => !checks[check]);
  return {
    ...sliceOf(name, attempts),
    episodes: attempts.length,
    failed: attempts.length - passesIn(attempts),
    byGroup: slicesBy(attempts, ({ group }) => [group]),
    byLanguage: slicesBy(attempts, ({ language }) => [language]),
    byKind: slicesBy(attempts, ({ kinds }) => kinds).sort(
      (a, b) => accuracyOf(a).value - accuracyOf(b).value || b.tasks - a.tasks,
    ),
    effort: {
      calls,
      turns: spreadOf(attempts, ({ turns }) => turns),
      inputTokens: spreadOf(attempts, ({ tokens }) => tokens.input),
      outputTokens: spreadOf(attempts, ({ tokens }) => tokens.output),
    },
    callCounts: callCountsOf(attempts, calls.most),
    hitCap: attempts.filter(({ hitCap }) => hitCap).length,
    endings: commonestFirst(attempts.map(({ ending }) => ending)),
    causes: Object.fromEntries(FAILURE_CAUSES.map((cause) => [cause, withCause(cause)])) as DomainReport["causes"],
    failedChecks: commonestFirst(attempts.flatMap(failedChecks)),
    ...gapsOf(attempts),
  };
}

function caseReport(id: string, attempts: readonly Attempt[]): CaseReport {
  const failed = attempts.find(({ score }) => !score.passed);
  return {
    id,
    runs: attempts.length,
    passes: passesIn(attempts),
    score: sumOf(attempts, ({ score }) => score.score) / attempts.length,
    causes: distinct(attempts.flatMap(({ causes }) => causes)),
    ...(failed && {
      example: { question: failed.question ?? "", failures: failed.score.failures, trajectory: trajectoryPath(failed) },
    }),
  };
}

/** The same for any order in which the episodes ended. */
export function reportOf(heading: Heading, { attempts: unordered, left, unavailable, invalid }: Tally): Report {
  const attempts = unordered.toSorted((a, b) => inNaturalOrder(a.id, b.id) || a.run - b.run);
  const domains = [...groupBy(attempts, ({ domain }) => domain)].map(([name, own]) => domainReport(name, own));
  return {
    ...heading,
    summary: {
      tasks: sumOf(domains, ({ tasks }) => tasks),
      episodes: attempts.length,
      passed: passesIn(attempts),
      accuracy: domains.length > 0 ? sumOf(domains, (domain) => accuracyOf(domain).value) / domains.length : null,
    },
    left,
    ...(unavailable !== undefined && { unavailable }),
    invalid,
    domains,
    tasks: [...groupBy(attempts, ({ id }) => id)].map(([id, own]) => caseReport(id, own)),
  };
}
