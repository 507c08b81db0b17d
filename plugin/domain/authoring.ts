import { isDeepStrictEqual } from "node:util";
import { distinct } from "../../model/collections.js";
import type { Authoring, CaseLocation, Failure, Mistake, Repair } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import { suggest } from "../../model/nearest.js";
import type { Request } from "../../model/request.js";
import type { SandboxEdit } from "../../model/task.js";
import type { Finding } from "../../model/verdict.js";
import { mistakesIn } from "../parameters.js";
import type { Problem } from "../types/problem.js";
import { type CoreDraft, factsOf, hardnessOf } from "./attempt.js";
import { ProblemEditor } from "./editor.js";
import { drawTask, generationOf, languagesFor } from "./generation.js";
import { linesBeyond, signatureOf, validTotal } from "./judge.js";
import { jsonFile, KEY_FILE, layoutOf, SANDBOX_FILE } from "./layout.js";
import { type Found, modelOf } from "./model.js";
import type { AnyAnswer, Parts, Reference } from "./parts.js";
import { prune } from "./prune.js";
import { problemSchema } from "./shape.js";
import { bestAnswer, bestAnswers, LimitReached, solverFor } from "./solve.js";
import { statementOf } from "./statement.js";
import { judgeKey, rankTwo } from "./verify.js";

/** How many of the best answers are looked through for the old key. */
const TIES_COMPARED = 8;

const under = (path: Mistake["path"], mistakes: readonly Mistake[]): Mistake[] =>
  mistakes.map((mistake) => ({ ...mistake, path: [...path, ...mistake.path] }));

function mistakesInRequest(parts: Parts, { skeleton, constraints }: Request, partial: boolean): Mistake[] {
  const names = parts.kinds.map(({ kind }) => kind);
  return [
    ...under(["skeleton"], mistakesIn(parts.schemas.skeleton.shape, skeleton, partial)),
    ...constraints.flatMap(({ kind: name, params }, position) => {
      const kind = parts.kinds.find((each) => each.kind === name);
      if (kind) return under(["constraints", position, "params"], mistakesIn(kind.params, params, partial));
      return [
        { path: ["constraints", position], cause: `"${name}" is not a constraint kind`, fix: suggest(name, names) },
      ];
    }),
  ];
}

/** Prunes for the old key if it is among the best, or else for the best. A limit or a tie is left for the verdict to tell. */
function pruneAgain(parts: Parts, editor: ProblemEditor, key: AnyAnswer, solving: Solving): void {
  const { problem } = editor;
  try {
    let target: Found | undefined = bestAnswer(parts, problem, solving);
    if (!target) return;
    const model = modelOf(parts, problem);
    const ceiling = { terms: model.program.objective, max: target.total - model.constant };
    for (const { answer } of bestAnswers(model, [ceiling], TIES_COMPARED, solving))
      if (signatureOf(parts, answer.answer, problem) === signatureOf(parts, key, problem)) target = answer;
    prune(parts, editor, target, solving);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
  }
}

/** Solves the editor's problem, and keeps the old key while it is a best answer. */
function solveAgain(parts: Parts, { problem }: ProblemEditor, old: AnyAnswer, solving: Solving) {
  const ranking = rankTwo(parts, problem, solving);
  const [best, second] = ranking.answers.map(({ answer }) => answer);
  const key = best && (validTotal(parts, old, problem) === best.total ? { ...best, answer: old } : best);
  return { key, second, verification: judgeKey(parts, problem, key?.answer ?? old, ranking, solving) };
}

/** An edit keeps the tables, so a model that reads only what `draw` copied there would answer the old question. */
function unheededEdit(parts: Parts, before: Problem, after: Problem): Finding[] {
  const unread = new Set(
    Object.keys(parts.schemas.skeleton.shape).filter(
      (field) => !isDeepStrictEqual(before.skeleton[field], after.skeleton[field]),
    ),
  );
  if (unread.size === 0) return [];
  const skeleton = new Proxy(after.skeleton, {
    get(fields, field) {
      unread.delete(String(field));
      return Reflect.get(fields, field);
    },
  });
  modelOf(parts, { ...after, skeleton });
  if (unread.size === 0) return [];
  const message = `The model of ${parts.name} does not read ${[...unread].join(" or ")}, so the key may not answer the new question. An edit changes the skeleton and keeps the tables.`;
  return [{ code: "unheeded-edit", message }];
}

function revised(parts: Parts, draft: CoreDraft, request: Request, wantsPrune: boolean, solving: Solving): CoreDraft {
  const editor = new ProblemEditor(problemSchema(parts).parse({ ...request, tables: draft.problem.tables }), "prune");
  const unheeded = unheededEdit(parts, draft.problem, editor.problem);
  if (wantsPrune) pruneAgain(parts, editor, draft.key, solving);
  const { problem } = editor;
  const { key, second, verification: solved } = solveAgain(parts, editor, draft.key, solving);
  const verification = { ...solved, findings: [...solved.findings, ...unheeded] };
  const facets = { ...draft.facets, kinds: distinct(problem.constraints.map(({ kind }) => kind)) };
  const common = { facets, problem, verification, edits: [...draft.edits, ...editor.log.edits] };
  if (!key || verification.verdict !== "unique") {
    const environment = draft.environment.map(({ kind, fact }) => ({ kind, fact }));
    return { ...common, environment, key: key?.answer ?? draft.key, ...(key && { reference: { key: key.answer } }) };
  }
  const task = { problem, key, difficulty: facets.difficulty, isAuthored: true, solve: solverFor(parts, solving) };
  const environment = factsOf(parts, task);
  return {
    ...common,
    environment,
    key: key.answer,
    reference: { key: key.answer, ...(second && { runnerUp: second.answer }) },
    hardness: hardnessOf(parts, { ...task, environment }),
  };
}

function repair(parts: Parts, location: CaseLocation, solving: Solving): Repair | Failure {
  const { problem: before, key: old } = layoutOf(parts).read(location);
  const editor = new ProblemEditor(before, "fix");
  pruneAgain(parts, editor, old, solving);
  const { key, verification } = solveAgain(parts, editor, old, solving);
  if (!key || verification.verdict !== "unique")
    return { failed: verification.summary, wayOut: verification.details.join(" ") };
  const { tables, ...request } = editor.problem;
  const edits: SandboxEdit[] = [...editor.log.edits];
  if (key.answer !== old) {
    const own = (answer: AnyAnswer, other: AnyAnswer): string =>
      linesBeyond(parts, before, answer, other)
        .map(({ label }) => label)
        .join("; ");
    const change = { field: "key", from: own(old, key.answer), to: own(key.answer, old) };
    edits.unshift({
      stage: "fix",
      action: "set",
      table: "key",
      record: KEY_FILE,
      change,
      reason: "It was not the best answer.",
    });
  }
  return { edits, files: [jsonFile(SANDBOX_FILE, tables), jsonFile(KEY_FILE, { ...request, key: key.answer })] };
}

export function authoringOf(parts: Parts): Authoring<Problem, AnyAnswer, Reference, unknown> {
  return {
    skeleton: statementOf(parts).skeleton,
    traps: parts.traps ?? Object.fromEntries((parts.facts ?? []).map(({ kind, summary }) => [kind, summary])),
    difficulties: parts.difficulties,
    check(spec, pack) {
      const mistakes = mistakesInRequest(parts, spec, true);
      if (mistakes.length > 0) return mistakes;
      const possible = languagesFor(
        parts,
        spec.constraints.map(({ kind }) => kind),
        pack,
      );
      const lacking = spec.languages?.find((language) => !possible.includes(language));
      if (lacking)
        return [
          {
            path: ["languages"],
            cause: `these kinds and this pack have no "${lacking}"`,
            fix: `Use ${possible.join(" or ")}.`,
          },
        ];
      return under(["skeleton"], parts.checkSpec?.(spec.skeleton, pack) ?? []);
    },
    author(spec, order, pack, solving) {
      const own = parts.kinds.filter(({ isAdded }) => !isAdded).map(({ kind }) => kind);
      const kinds = distinct([...own, ...spec.constraints.map(({ kind }) => kind)]);
      const options = { difficulty: spec.difficulty ?? "standard", kinds, flags: { lang: spec.languages?.join() } };
      const { settings } = must(generationOf(parts).variants(options, pack)[0]);
      const draft = drawTask(parts, { ...order, settings }, pack, solving, spec);
      if ("failed" in draft || options.difficulty !== "standard" || parts.difficulties?.standard?.(draft) !== false)
        return draft;
      return { ...draft, facets: { ...draft.facets, difficulty: "easy" } };
    },
    revise(draft, request, options, solving) {
      const mistakes = mistakesInRequest(parts, request, false);
      return mistakes.length > 0 ? { mistakes } : revised(parts, draft, request, options.prune, solving);
    },
    repair: (location, solving) => repair(parts, location, solving),
  };
}
