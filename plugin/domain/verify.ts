import { minimalConflict } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { hashOf } from "../../model/hash.js";
import type { Solving, Variable } from "../../model/ilp.js";
import type { Finding, Verification } from "../../model/verdict.js";
import { notAll } from "../../solver/builder.js";
import { findOptimum, propose, provenBy, type Unproven, withRows } from "../../solver/exact.js";
import { type Ranked, type Ranking, rankAnswers } from "../../solver/rank.js";
import { PluginError } from "../error.js";
import type { Problem } from "../types/problem.js";
import { formatTotal, judge, linesBeyond, measureOf, signatureOf, viewOf } from "./judge.js";
import { type BuiltModel, type Found, modelOf } from "./model.js";
import type { AnyAnswer, Parts } from "./parts.js";
import { reachOf } from "./reach.js";
import { sentenceOf } from "./statement.js";

/** An answer is cut off by its choices, so a rival that differed only in helper variables would go unseen. */
function refuseHiddenRivals(
  parts: Parts,
  model: BuiltModel,
  best: Ranked<Found>,
  solving: Solving,
): Unproven | undefined {
  const read = [...best.answer.helpersRead];
  if (read.length === 0) return undefined;
  const those = (wanted: boolean): Variable[] =>
    read.flatMap(([variable, value]) => (value === wanted ? variable : []));
  const asGood = { terms: model.program.objective, max: best.objective };
  const rows = [...must(model.fix(best.answer)), asGood, notAll(those(true), those(false))];
  const outcome = findOptimum({ ...withRows(model.program, rows), objective: [] }, solving);
  if (outcome.status !== "optimal") return outcome.status === "unproven" ? outcome : undefined;
  throw new PluginError(
    `\`decode\` of ${parts.name} reads a variable that the choices do not determine`,
    "Make every variable that is part of the answer with `ilp.choice`, not `ilp.variable`.",
  );
}

/**
 * The two best answers, proven. The first needs no proof of its own: once the second is proven to be the best of all
 * the rest and is no better, the first is the best. Only if the back end was wrong is everything proven in turn.
 */
export function rankTwo(parts: Parts, problem: Problem, solving: Solving): Ranking<Found> {
  const model = modelOf(parts, problem);
  const find: typeof findOptimum = (program) => (program === model.program ? propose : findOptimum)(program, solving);
  const quick = rankAnswers(model, solving, { count: 2, find });
  const [first, second] = quick.answers;
  const holds = first && quick.end.status !== "unproven" && (!second || second.objective >= first.objective);
  const ranking = holds ? quick : rankAnswers(model, solving, { count: 2 });
  const limit = ranking.answers[0] && refuseHiddenRivals(parts, model, ranking.answers[0], solving);
  return limit ? { ...ranking, end: limit } : ranking;
}

function conflictIn(parts: Parts, problem: Problem, solving: Solving): string[] {
  return minimalConflict(
    problem.constraints,
    (constraints) => findOptimum(modelOf(parts, { ...problem, constraints }).program, solving).status === "infeasible",
  ).map((constraint) => sentenceOf(parts, constraint, problem, "en"));
}

/** The verdict on a key, given the problem's two best answers. */
export function judgeKey(
  parts: Parts,
  problem: Problem,
  key: AnyAnswer,
  { answers, end }: Ranking<Found>,
  solving: Solving,
): Verification {
  const shown = (total: number): string => formatTotal(parts, problem, total);
  const [best, second] = answers.map(({ answer }) => answer);
  const { total, faults } = judge(parts, key, problem);
  const views = {
    ...(total !== undefined && { key: viewOf(parts, problem, { answer: key, total }) }),
    ...(best && { best: viewOf(parts, problem, best) }),
    findings: [],
  };
  const verdict = (name: Verification["verdict"], summary: string, details: string[] = []): Verification => ({
    verdict: name,
    summary,
    details,
    ...views,
  });
  const unproven = (summary: string): Verification =>
    verdict("unproven", summary, end.status === "unproven" ? [end.limit] : []);
  const missedKey = (): Verification =>
    verdict("unproven", "The model leaves out the key, which the plain check finds valid.", [
      `A row of ${parts.name} is too strict, or its check too lax. Run \`planforge plugin check\`.`,
    ]);

  const isValid = total !== undefined && faults.length === 0;
  if (!best) {
    if (end.status === "unproven") return unproven("The best answer was not found.");
    if (isValid) return missedKey();
    const conflict = conflictIn(parts, problem, solving);
    const summary =
      conflict.length > 0 ? "No answer meets these constraints together." : "The sandbox allows no answer.";
    return verdict("infeasible", summary, conflict);
  }
  if (!isValid) {
    const details = faults.map(({ message }) => message);
    return verdict("wrong-key", `The key is not a valid answer; the best comes to ${shown(best.total)}.`, details);
  }
  if (total > best.total)
    return verdict("wrong-key", `The key comes to ${shown(total)}, and the best answer to ${shown(best.total)}.`);
  if (total < best.total) return missedKey();

  const isKey = ({ answer }: Found): boolean =>
    signatureOf(parts, answer, problem) === signatureOf(parts, key, problem);
  const rival = !isKey(best) ? best : second?.total === total ? second : undefined;
  if (rival) {
    const differences = linesBeyond(parts, problem, rival.answer, key).map(({ slot, label }) => `${slot}: ${label}`);
    return {
      ...verdict("ambiguous", `Another answer also comes to ${shown(total)}.`, differences),
      rival: viewOf(parts, problem, rival),
    };
  }
  if (end.status === "unproven")
    return unproven("The key is a best answer, but the search for a rival did not finish.");

  const reach = reachOf(parts, problem, key);
  const findings: Finding[] =
    "calls" in reach ? [] : reach.outOfReach.map((message) => ({ code: "out-of-reach", message }));
  const summary = second
    ? `The key comes to ${shown(total)}, and the next best answer to ${shown(second.total - total)} more.`
    : `The key comes to ${shown(total)}, and no other answer is valid.`;
  const proof = {
    ...provenBy(solving.solver),
    hash: hashOf(problem),
    funnels: [],
    ruledOut: [],
    ...parts.explain?.(key, problem),
    ...(second && { runnerUp: viewOf(parts, problem, second) }),
    ...(second && !measureOf(parts, problem).unit && { margin: second.total - total }),
    ...("calls" in reach && { toolCalls: reach.calls }),
  };
  return { ...verdict("unique", summary), proof, findings };
}
