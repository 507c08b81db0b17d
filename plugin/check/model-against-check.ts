import { messageOf } from "../../model/errors.js";
import type { Row, Solving } from "../../model/ilp.js";
import type { Random } from "../../model/random.js";
import { withRows } from "../../solver/exact.js";
import { formatTotal, judge, signatureOf, validTotal } from "../domain/judge.js";
import { modelOf } from "../domain/model.js";
import { type AnyAnswer, openConstraint, type Parts } from "../domain/parts.js";
import { PluginError } from "../error.js";
import type { Problem } from "../types/problem.js";
import { anySolution, neighboursOf, scattered } from "./sampling.js";

const ANSWERS_SAMPLED = 6;
const ROWS_LIFTED = 40;
const KIND_ROWS_TRIED = 2;
const LARGEST_AIMED_AT = 100;
const NEIGHBOURS_TRIED = 2000;

export interface Sample {
  readonly problem: Problem;
  readonly key: AnyAnswer;
}

/** The ways to break a row. */
function breachesOf({ terms, min, max }: Row): Row[] {
  return [
    ...(min === undefined ? [] : [{ terms, max: min - 1 }]),
    ...(max === undefined ? [] : [{ terms, min: max + 1 }]),
  ];
}

/** A sum at a bound or one past it, where a mistake of one shows. Only for small coefficients, where that is easy to hit. */
function edgesOf({ terms, min, max }: Row): Row[] {
  if (terms.some(([coefficient]) => Math.abs(coefficient) > LARGEST_AIMED_AT)) return [];
  const sums = [...(min === undefined ? [] : [min - 1, min]), ...(max === undefined ? [] : [max, max + 1])];
  return sums.map((sum) => ({ terms, min: sum, max: sum }));
}

/** The model must allow nothing that the check refuses, and must count it alike. `decode` throws where it does not. */
export function refuseLaxModel(parts: Parts, { problem }: Sample, random: Random, solving: Solving): void {
  const model = modelOf(parts, problem);
  for (const solution of scattered(model, ANSWERS_SAMPLED, random, solving)) model.decode(solution);
}

/**
 * The key is proven to be the model's only best answer. So any other answer as good that the check accepts is one that
 * the model wrongly leaves out. Such answers are sought next to the key, and by lifting one row at a time.
 */
export function refuseStrictModel(parts: Parts, { problem, key }: Sample, random: Random, solving: Solving): void {
  const best = validTotal(parts, key, problem) ?? -Infinity;
  const refuseIfRival = (candidate: unknown, suspect: string): void => {
    const answer = parts.schemas.answer.safeParse(candidate).data;
    if (!answer) return;
    let total: number | undefined;
    try {
      total = validTotal(parts, answer, problem);
    } catch (error) {
      const fix = `An agent may hand in anything that fits the schema, so return a fault. The answer is ${JSON.stringify(answer)}.`;
      throw new PluginError(`a \`check\` of ${parts.name} throws on a wrong answer: ${messageOf(error)}`, fix);
    }
    if (total === undefined || total > best || signatureOf(parts, answer, problem) === signatureOf(parts, key, problem))
      return;
    throw new PluginError(
      `\`check\` of ${parts.name} accepts an answer of ${formatTotal(parts, problem, total)} that its \`model\` leaves out, so the key of ${formatTotal(parts, problem, best)} is not the only best`,
      `${suspect}, or \`check\` lacks a rule. The answer is ${JSON.stringify(answer)}.`,
    );
  };
  for (const neighbour of random.sample(neighboursOf(key, problem), NEIGHBOURS_TRIED))
    refuseIfRival(neighbour, "A row is too strict, a choice is missing");

  const { program, constant, answerOf } = modelOf(parts, problem);
  const ceiling = { terms: program.objective, max: best - constant };
  for (const row of random.sample(program.rows, ROWS_LIFTED)) {
    const others = program.rows.filter((other) => other !== row);
    for (const breach of breachesOf(row)) {
      const solution = anySolution({ ...program, rows: [...others, breach, ceiling] }, solving);
      let answer: unknown;
      try {
        answer = solution && answerOf(solution);
      } catch {
        // `decode` may rely on the row that was lifted.
      }
      refuseIfRival(answer, `Row ${program.rows.indexOf(row) + 1} (${row.about}) is too strict`);
    }
  }
}

/** Holds each kind's rows against its check, on answers that ignore it. Returns the kinds that one of them breaks. */
export function kindsSeenToFail(parts: Parts, { problem }: Sample, random: Random, solving: Solving): string[] {
  const bare = { ...problem, constraints: [] };
  const free = modelOf(parts, bare);
  const best = anySolution(free.program, solving);
  const solutions = [...(best ? [best] : []), ...scattered(free, ANSWERS_SAMPLED, random, solving)];
  return problem.constraints.flatMap((constraint) => {
    const alone = { ...problem, constraints: [constraint] };
    const model = modelOf(parts, alone);
    const { kind } = openConstraint(parts, constraint).kind;
    // A kind's rows come last. Those without helpers of its own can be broken on purpose, and met at their very edge.
    const own = model.program.rows
      .slice(free.program.rows.length)
      .filter(({ terms }) => terms.every(([, variable]) => variable < free.program.variableCount));
    const aimed = random
      .sample(own, KIND_ROWS_TRIED)
      .flatMap((row) => [...breachesOf(row), row, ...edgesOf(row)])
      .map((row) => anySolution(withRows(free.program, [row]), solving))
      .filter((solution) => solution !== undefined);
    const verdicts = [...solutions, ...aimed].map((solution) => {
      const found = free.decode(solution);
      const [fault] = judge(parts, found.answer, alone).faults;
      const fixing = model.fix(found);
      const isAllowed = !!fixing && !!anySolution({ ...withRows(model.program, fixing), objective: [] }, solving);
      if (isAllowed === !fault) return isAllowed;
      const cause = fault
        ? `\`rows\` of the kind ${kind} allows an answer that its \`check\` refuses: ${fault.message}`
        : `\`rows\` of the kind ${kind} forbids an answer that its \`check\` accepts`;
      const shown = `The parameters are ${JSON.stringify(constraint.params)}, and the answer is ${JSON.stringify(found.answer)}.`;
      throw new PluginError(cause, `Make them agree. ${shown}`);
    });
    return verdicts.includes(false) ? [kind] : [];
  });
}
