import type { Program, Row, Solving } from "../model/ilp.js";
import { findingAhead, findOptimum, propose, type Solution, type Unproven, withRows } from "./exact.js";

/** A program whose solutions stand for answers. Several solutions may stand for the same answer. */
export interface AnswerModel<Answer> {
  readonly program: Program;
  decode(solution: Solution): Answer;
  /** Rows that remove every solution standing for this answer, and no other solution. */
  cutOff(answer: Answer): readonly Row[];
}

export interface Ranked<Answer> {
  readonly answer: Answer;
  readonly objective: number;
}

export interface Ranking<Answer> {
  /** Best first. Each is proven to be the best of those that the earlier ones leave. */
  readonly answers: readonly Ranked<Answer>[];
  /** Why the list ends: as many as were asked for, no more exist, or a limit. */
  readonly end: { readonly status: "enough" | "exhausted" } | Unproven;
}

/**
 * The proof loop: solve, cut the best answer off, solve again, until there are `count` answers or none is left.
 * With `within`, answers that are dearer than the best by more than that are not looked for. With another `find`, the
 * ranking is only as sure as that is.
 */
export function rankAnswers<Answer>(
  model: AnswerModel<Answer>,
  solving: Solving,
  { count, within, find = findOptimum }: { count: number; within?: number; find?: typeof findOptimum },
): Ranking<Answer> {
  const answers: Ranked<Answer>[] = [];
  let { program } = model;
  while (answers.length < count) {
    const outcome = find(program, solving);
    if (outcome.status === "unproven") return { answers, end: outcome };
    if (outcome.status === "infeasible") return { answers, end: { status: "exhausted" } };
    const answer = model.decode(outcome.solution);
    const isFirst = answers.length === 0;
    const ceiling =
      isFirst && within !== undefined ? [{ terms: program.objective, max: outcome.objective + within }] : [];
    answers.push({ answer, objective: outcome.objective });
    program = withRows(program, [...model.cutOff(answer), ...ceiling]);
  }
  return { answers, end: { status: "enough" } };
}

/**
 * The same ranking by the exact search alone, which finds all the answers in about the time that a back end takes for
 * one. Only the order of ties may differ.
 */
export function rankAlone<Answer>(
  model: AnswerModel<Answer>,
  solving: Solving,
  wanted: { count: number; within?: number },
): Ranking<Answer> {
  return rankAnswers(model, solving, { ...wanted, find: findingAhead(wanted) });
}

/**
 * The two best answers where the best is expected to be known, in half the calls. The back end proposes the best of the
 * others, and one exact search finds all that is cheaper than that, the expected answer included. A proposal under
 * `rivalsBelow`, which must be above the expected objective, is returned alone and at once: it holds in integers, which
 * is all that a rival needs.
 */
export function rankAround<Answer>(
  model: AnswerModel<Answer>,
  solving: Solving,
  { expected, rivalsBelow }: { expected: Answer; rivalsBelow: number },
): Ranking<Answer> {
  const { program } = model;
  const proposed = propose(withRows(program, model.cutOff(expected)), solving);
  if (proposed.status === "unproven") return { answers: [], end: proposed };
  if (proposed.status === "infeasible") return rankAlone(model, solving, { count: 2 });
  const other = { answer: model.decode(proposed.solution), objective: proposed.objective };
  if (other.objective < rivalsBelow) return { answers: [other], end: { status: "enough" } };
  const cheaper = withRows(program, [{ terms: program.objective, max: other.objective - 1 }]);
  const found = rankAlone({ ...model, program: cheaper }, solving, { count: 2 });
  return found.end.status === "exhausted" ? { answers: [...found.answers, other], end: { status: "enough" } } : found;
}
