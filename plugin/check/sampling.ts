import { range } from "../../model/collections.js";
import type { Program, Solving, Term } from "../../model/ilp.js";
import type { Random } from "../../model/random.js";
import { propose, type Solution } from "../../solver/exact.js";
import type { BuiltModel } from "../domain/model.js";
import type { AnyAnswer } from "../domain/parts.js";
import type { Problem } from "../types/problem.js";

/** An unproven solution will do here, since the plain check judges whatever comes of it. */
export function anySolution(program: Program, solving: Solving): Solution | undefined {
  const outcome = propose(program, solving);
  return outcome.status === "optimal" ? outcome.solution : undefined;
}

/** Solutions from all over the model, each the best by a random objective. */
export function scattered({ program, ilp }: BuiltModel, count: number, random: Random, solving: Solving): Solution[] {
  return range(count).flatMap(() => {
    const objective = ilp.choices.map(({ variable }): Term => [random.pick([-1, 1]) * random.integer(1, 50), variable]);
    const solution = anySolution({ ...program, objective }, solving);
    return solution ? [solution] : [];
  });
}

/** Every value that one small change makes of this one. `others` gives what a text may be swapped for. */
function changesOf(value: unknown, others: (text: string) => string[]): unknown[] {
  if (typeof value === "string") return others(value);
  if (typeof value === "number") return [value - 1, value + 1];
  if (typeof value === "boolean") return [!value];
  if (Array.isArray(value)) {
    return value.flatMap((each, index) => [
      value.toSpliced(index, 1),
      value.toSpliced(index, 0, each),
      ...changesOf(each, others).map((changed) => value.with(index, changed)),
    ]);
  }
  return Object.entries(value ?? {}).flatMap(([name, inner]) => {
    const { [name]: _, ...rest } = Object(value);
    return [
      rest,
      ...others(name).map((other) => ({ ...rest, [other]: inner })),
      ...changesOf(inner, others).map((changed) => ({ ...rest, [name]: changed })),
    ];
  });
}

/** Answers one step from this one, found without the model: an id swapped for another or a false one, a part left out. */
export function neighboursOf(answer: AnyAnswer, { tables }: Problem): unknown[] {
  const idLists = Object.values(tables).map((records) => records.map(({ id }) => id));
  const others = (text: string): string[] =>
    idLists.flatMap((ids) => (ids.includes(text) ? [...ids.filter((id) => id !== text), "no-such-id"] : []));
  return changesOf(answer, others);
}
