import { compareText } from "../../model/collections.js";
import { InputError } from "../../model/errors.js";
import type { Row, Solving, Term } from "../../model/ilp.js";
import { oncePer } from "../../model/once.js";
import { Random } from "../../model/random.js";
import { propose, withRows } from "../../solver/exact.js";
import { type Ranked, rankAlone } from "../../solver/rank.js";
import type { Problem, Solve } from "../types/problem.js";
import { type BuiltModel, type Found, modelOf } from "./model.js";
import type { Parts } from "./parts.js";

/** Two tied answers have the same weight about once in this many times. */
const HEAVIEST_TIE_WEIGHT = 100_000;

/** Thrown through a plug-in's own code, which could do nothing about it. */
export class LimitReached extends InputError {}

const namesOf = ({ chosen }: Found): string => chosen.map(({ name }) => name).join();

/** Of the answers with this objective, the lightest by weights that depend only on the names of the choices. */
function breakTie(model: BuiltModel, objective: number, solving: Solving): Ranked<Found>[] {
  const weights = model.ilp.choices.map(
    ({ name, variable }): Term => [new Random(name).integer(1, HEAVIEST_TIE_WEIGHT), variable],
  );
  const tied = withRows(model.program, [{ terms: model.program.objective, max: objective }]);
  const outcome = propose({ ...tied, objective: weights }, solving);
  if (outcome.status === "unproven") throw new LimitReached({ cause: outcome.limit });
  return outcome.status === "optimal" ? [{ answer: model.decode(outcome.solution), objective }] : [];
}

/**
 * Up to `count` of the best answers that meet further rows. Which they are, and their order,
 * does not depend on how the search breaks ties: a tie that the list would end in is left out, or broken by weight.
 */
export function bestAnswers(given: BuiltModel, rows: readonly Row[], count: number, solving: Solving): Ranked<Found>[] {
  const model = { ...given, program: withRows(given.program, rows) };
  const { answers, end } = rankAlone(model, solving, {
    count: count + 1,
    ...(count === 1 && { within: 0 }),
  });
  if (end.status === "unproven") throw new LimitReached({ cause: end.limit });
  const beyond = answers[count]?.objective ?? Infinity;
  const settled = answers
    .filter(({ objective }) => objective < beyond)
    .sort(
      (left, right) => left.objective - right.objective || compareText(namesOf(left.answer), namesOf(right.answer)),
    );
  return settled.length > 0 || answers.length === 0 ? settled : breakTie(model, beyond, solving);
}

/** `reached` is a total that some answer is believed to have. It only makes the search shorter. */
export function bestAnswer(parts: Parts, problem: Problem, solving: Solving, reached?: number): Found | undefined {
  const model = modelOf(parts, problem);
  const among = (...rows: Row[]): Found | undefined => bestAnswers(model, rows, 1, solving)[0]?.answer;
  return (reached !== undefined && among({ terms: model.program.objective, max: reached - model.constant })) || among();
}

/** Solves each problem object once, by the domain's own shortcut where that gives an answer. */
export function solverFor(parts: Parts, solving: Solving): Solve {
  return oncePer((problem: Problem) => parts.shortcut?.(problem) ?? bestAnswer(parts, problem, solving));
}
