import { isSetback, type Setback } from "../../generator/core/retry.js";
import { distinct, sumOf } from "../../model/collections.js";
import type { Spec } from "../../model/domain.js";
import type { Hardness } from "../../model/hardness.js";
import type { Row, Solving } from "../../model/ilp.js";
import { describeIssues } from "../../model/issues.js";
import type { Language } from "../../model/language.js";
import type { Draft, EnvironmentConstraint } from "../../model/task.js";
import type { AnswerLine } from "../../model/verdict.js";
import { termsOf } from "../../solver/builder.js";
import { PluginError } from "../error.js";
import type { Finished, Start } from "../types/domain.js";
import type { Drawing } from "../types/kind.js";
import type { Problem, Solved } from "../types/problem.js";
import { drawConstraints } from "./constrain.js";
import { ProblemEditor } from "./editor.js";
import { formatTotal, linesBeyond, linesOf, validTotal } from "./judge.js";
import { type Found, modelOf } from "./model.js";
import { type AnyAnswer, localized, type Parts, type Reference } from "./parts.js";
import { prune } from "./prune.js";
import { problemSchema } from "./shape.js";
import { bestAnswer, bestAnswers, LimitReached, solverFor } from "./solve.js";
import { judgeKey, rankTwo } from "./verify.js";

export type CoreDraft = Draft<Problem, AnyAnswer, Reference>;
type Pruned = Omit<Finished, "environment">;

const NO_ANSWER = "the constraints leave no valid answer";

/** Thrown by `best()` through a plug-in's own code. */
class NoAnswer extends Error {}

/** The problem as it will be stored: plain JSON that fits the schemas. */
function conformed(parts: Parts, problem: Problem): Problem {
  const { data, error } = problemSchema(parts).safeParse(JSON.parse(JSON.stringify(problem)));
  if (data) return data;
  const cause = `${parts.name} drew a problem that does not fit its schemas (${describeIssues(error)})`;
  throw new PluginError(cause, "Mend the `draw` that makes it, or the schema.");
}

export function factsOf(parts: Parts, task: Pruned): EnvironmentConstraint[] {
  if (parts.environment) return parts.environment(task);
  const { problem, key, solve } = task;
  return (parts.facts ?? []).flatMap(({ kind, describe, ignore }) => {
    const fact = describe(problem);
    if (!fact) return [];
    const believed = ignore(problem);
    const best = solve(believed);
    if (!best || best.total === validTotal(parts, key.answer, believed)) return [{ kind, fact }];
    const [mistaken, right] = [linesOf(parts, best.answer, believed), linesOf(parts, key.answer, problem)];
    const beyond = (lines: AnswerLine[], others: AnswerLine[]): string =>
      lines
        .flatMap(({ slot, label }) =>
          others.some((other) => other.slot === slot && other.label === label) ? [] : label,
        )
        .join("; ");
    const wrong = beyond(mistaken, right) || `The key without: ${beyond(right, mistaken)}`;
    return [{ kind, fact, wrongAnswer: `${wrong} (${formatTotal(parts, problem, best.total)})` }];
  });
}

export function hardnessOf(parts: Parts, task: Finished): Hardness {
  if (parts.hardness) return parts.hardness(task);
  const { problem, key, solve } = task;
  const { groupSizes, choices } = modelOf(parts, problem).ilp;
  const sizes = groupSizes.length > 0 ? groupSizes : choices.map(() => 2);
  const free = solve({ ...problem, constraints: [] }) ?? key;
  return {
    searchDigits: Math.round(10 * sumOf(sizes, Math.log10)) / 10,
    greedyDistance: linesBeyond(parts, problem, key.answer, free.answer).length,
  };
}

/** The best answer that uses every record that a spec's `key` names, by id or by name. */
function wantedAnswer(parts: Parts, problem: Problem, wanted: Spec["key"], solving: Solving): Found | Setback {
  const model = modelOf(parts, problem);
  const rows = Object.values(wanted).map((name): Row => {
    const isNamed = (table: string, id: string): boolean =>
      [id, problem.tables[table]?.find((record) => record.id === id)?.name].some(
        (known) => String(known).toLowerCase() === name.toLowerCase(),
      );
    const choices = model.ilp.choices.filter(({ records }) => records.some(({ table, id }) => isNamed(table, id)));
    return { terms: termsOf(choices.map(({ variable }) => variable)), min: 1 };
  });
  const setback = `no valid answer uses ${Object.values(wanted).join(" and ")}`;
  return bestAnswers(model, rows, 1, solving)[0]?.answer ?? { setback };
}

function attemptOnce(
  parts: Parts,
  start: Start<Parts["schemas"], unknown, Record<string, unknown>>,
  group: string,
  solving: Solving,
): CoreDraft | Setback {
  const { difficulty, random, spec, given, languages } = start;
  const drawn = parts.draw({ ...start, random: random.fork("sandbox") });
  if (isSetback(drawn)) return drawn;
  const lost = Object.keys(given).find(
    (field) => String(given[field]).toLowerCase() !== String(drawn.skeleton[field]).toLowerCase(),
  );
  if (lost) return { setback: `${parts.name} did not keep the ${lost} that the spec gives` };
  const { skeleton, tables, constraints = [] } = drawn;
  const editor = new ProblemEditor(conformed(parts, { skeleton, constraints, tables }), "personal");
  const solve = solverFor(parts, solving);
  const best = (): Solved => {
    const found = solve(editor.problem);
    if (!found) throw new NoAnswer();
    return found;
  };
  const drawing = (...name: (string | number)[]): Drawing => ({
    problem: editor.problem,
    difficulty,
    random: random.fork(...name),
    edit: editor,
    best,
    solve,
  });

  const unmet = drawn.constraints ? undefined : drawConstraints(parts, start, drawn, editor, drawing);
  if (unmet) return unmet;
  editor.log.stage = "environment";
  for (const name of distinct([
    ...(drawn.facts ?? (parts.facts ?? []).map(({ kind }) => kind)),
    ...(spec?.traps ?? []),
  ]))
    parts.facts?.find(({ kind }) => kind === name)?.place?.(drawing("fact", name));

  const isAuthored = spec !== undefined;
  const flaw = parts.screen?.({ problem: editor.problem, key: best(), difficulty, isAuthored, solve });
  if (flaw) return { setback: flaw };

  editor.log.stage = "prune";
  const key =
    spec && Object.keys(spec.key).length > 0
      ? wantedAnswer(parts, editor.problem, spec.key, solving)
      : (bestAnswer(parts, editor.problem, solving, parts.shortcut && best().total) ?? { setback: NO_ANSWER });
  if (isSetback(key)) return key;
  const stuck = prune(parts, editor, key, solving);
  if (stuck) return stuck;

  const [language = "en"]: readonly Language[] = languages;
  const problem = conformed(parts, localized(parts, editor.problem, language));
  const pruned = { problem, key, difficulty, isAuthored, solve };
  const environment = factsOf(parts, pruned);
  const idle = spec?.traps.find((trap) => !environment.some(({ kind, wrongAnswer }) => kind === trap && wrongAnswer));
  const objection = idle ? `${idle} does not change the answer` : parts.reject?.({ ...pruned, environment });
  if (objection) return { setback: objection };

  const ranking = rankTwo(parts, problem, solving);
  const verification = judgeKey(parts, problem, key.answer, ranking, solving);
  const { verdict, summary, details, findings } = verification;
  if (verdict !== "unique") return { setback: [summary, ...details].join(" "), isFinal: verdict === "unproven" };
  if (findings[0]) return { setback: findings[0].message };
  const runnerUp = ranking.answers[1]?.answer.answer;
  const kinds = distinct(problem.constraints.map(({ kind }) => kind));
  return {
    facets: { group: drawn.group ?? group, difficulty, languages, theme: drawn.theme ?? parts.name, kinds },
    problem,
    environment,
    key: key.answer,
    reference: { key: key.answer, ...(runnerUp && { runnerUp }) },
    verification,
    edits: editor.log.edits,
    hardness: hardnessOf(parts, { ...pruned, environment }),
  };
}

/** One go at a task: the sandbox, the personal constraints, the environment, the prune and the proof. */
export const attempt: typeof attemptOnce = (...args) => {
  try {
    return attemptOnce(...args);
  } catch (error) {
    if (error instanceof NoAnswer) return { setback: NO_ANSWER };
    if (error instanceof LimitReached) return { setback: error.message, isFinal: true };
    throw error;
  }
};
