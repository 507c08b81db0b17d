import { distinct, range } from "../../model/collections.js";
import type { Domain } from "../../model/domain.js";
import { CALL_LIMIT } from "../../model/environment.js";
import { describeProblem, InputError, must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import { Random } from "../../model/random.js";
import type { Difficulty, Task } from "../../model/task.js";
import { VERSION } from "../../model/version.js";
import {
  kindsSeenToFail,
  refuseLaxModel,
  refuseStrictModel,
  type Sample,
} from "../../plugin/check/model-against-check.js";
import { type DefinedDomain, isDefined } from "../../plugin/define-domain.js";
import { checkText } from "../faithfulness.js";
import { assembleTask, seriesHash, streamsFor } from "../task.js";
import { domainOfTask } from "./missing.js";

/** One part of the contract. It throws `InputError` with the mistake, or returns what it could not show. */
export type Clause = readonly [name: string, test: (() => string | undefined) | (() => void)];

export interface Trial {
  readonly domain: Domain;
  /** The kinds that the plug-in gives this domain. */
  readonly kinds: readonly string[];
  /** The domain is the plug-in's too. */
  readonly isOwn: boolean;
  readonly count: number;
  readonly difficulty: Difficulty;
  readonly packs: readonly string[];
  readonly solving: Solving;
}

function refuse(cause: string, fix: string): never {
  throw new InputError({ cause, fix });
}

function drawSamples({ domain, kinds, isOwn, count, difficulty, packs, solving }: Trial): Task[] {
  const pack = domain.packs.open(packs);
  const draw = (index: number, kind?: string): Task => {
    const variants = domain.generation.variants({ difficulty, kinds: kind ? [kind] : undefined, flags: {} }, pack.data);
    const { settings } = must(variants[0]);
    const series = { version: VERSION, packs: pack.credits, settings, seed: "check" };
    const order = { settings, ...streamsFor(seriesHash(domain.name, series), index) };
    const draft = domain.generation.draw(order, pack.data, solving);
    if (!("failed" in draft)) return assembleTask(domain, { ...series, index }, draft);
    const cause = `no task${kind ? ` with ${kind}` : ""} could be made: ${describeProblem({ cause: draft.failed })}`;
    return refuse(cause, draft.wayOut ?? "Loosen what `draw` makes, or raise `attempts`.");
  };
  const usual = isOwn ? range(count).map((index) => draw(index)) : [];
  const unseen = kinds.filter((kind) => !usual.some(({ facets }) => facets.kinds.includes(kind)));
  return [...usual, ...unseen.flatMap((kind) => range(isOwn ? 1 : count).map((index) => draw(index, kind)))];
}

function refuseUnfaithful(task: Task): void {
  for (const language of task.facets.languages) {
    const { text } = must(task.wording[language]);
    const { problems, doubts } = checkText(task, language, text);
    // A person may give a small count in other words, but a kind's template must show what its literals promise.
    const wishes = domainOfTask(task).statement.wishes(task.problem, language);
    const [problem] = [...problems, ...doubts.filter(({ wish = -1 }) => wishes[wish]?.constraint !== undefined)];
    if (problem)
      refuse(
        `the wording rules have a problem with the question. ${problem.message}`,
        `Mend its wording or its \`literals\`. The question is: ${text}`,
      );
  }
}

function refuseOutOfReach(domain: Domain, task: Task, solving: Solving): void {
  for (const taskCase of domain.cases(task)) {
    const { verdict, summary, findings } = domain.verify(taskCase, solving);
    if (verdict !== "unique")
      refuse(
        `${taskCase.id} is ${verdict} when it is read back. ${summary}`,
        "Look at `localize`, and at what does not survive JSON.",
      );
    if (findings[0]) refuse(findings[0].message, "Show the fact in a tool.");
    if (!isDefined(domain)) continue;
    const session = domain.environment.open(taskCase, "strict");
    let calls = 0;
    const call: typeof session.call = (tool, args) => {
      calls++;
      return session.call(tool, args);
    };
    const message = domain.playing.agents.careful(domain.playing.wishesOf(taskCase.problem), { call }, solving);
    const [failure] = domain.scoring.score(taskCase, session.answer(message), "strict").failures;
    const fix = "Let `search` or `explore` reach every record and field that `model` reads.";
    if (failure) refuse(`an agent that solves what the tools show it fails. ${failure.message}`, fix);
    if (calls > CALL_LIMIT)
      refuse(`the tools need ${calls} calls, and an agent has ${CALL_LIMIT}`, "Raise `pageSize`.");
  }
}

/** For shopping and travel, whose kinds have no rows of their own: those without which a task has another answer. */
function kindsThatDecide({ domain, kinds, solving }: Trial, task: Task): string[] {
  const request = domain.statement.request(task.problem, must(task.facets.languages[0]));
  const labelsOf = ({ verification: { verdict, key } }: Pick<Task, "verification">): string =>
    JSON.stringify([verdict, key?.lines.map(({ label }) => label)]);
  return kinds.filter((kind) => {
    if (!task.facets.kinds.includes(kind)) return false;
    const constraints = request.constraints.filter((constraint) => constraint.kind !== kind);
    const options = { prune: false, random: new Random("check") };
    const without = domain.authoring.revise(task, { ...request, constraints }, options, solving);
    return !("mistakes" in without) && labelsOf(without) !== labelsOf(task);
  });
}

const sampleOf = ({ problem, key }: Task): Sample => ({ problem, key }) as Sample;

function modelClauses({ parts }: DefinedDomain, tasks: readonly Task[], solving: Solving): Clause[] {
  const onEach = (test: typeof refuseLaxModel) => (): void => {
    for (const task of tasks) test(parts, sampleOf(task), new Random("check", task.id), solving);
  };
  return [
    ["the model allows only what the check accepts", onEach(refuseLaxModel)],
    ["the check accepts no rival that the model leaves out", onEach(refuseStrictModel)],
  ];
}

/** The clauses in order. The first draws the tasks that the others look at, and they end with it if it fails. */
export function* contractOf(trial: Trial): Generator<Clause> {
  const { domain, kinds, solving } = trial;
  let tasks: Task[] = [];
  yield [
    "it makes proven tasks",
    () => {
      tasks = drawSamples(trial);
    },
  ];
  if (tasks.length === 0) return;
  yield [
    "a seed gives the same bytes twice",
    () => {
      if (JSON.stringify(drawSamples(trial)) === JSON.stringify(tasks)) return;
      const fix = "Take all chance from `random`: no Math.random, no Date, and nothing kept between tasks.";
      refuse("the same seed gave two different tasks", fix);
    },
  ];
  if (isDefined(domain)) yield* modelClauses(domain, tasks, solving);
  yield [
    "each kind can fail",
    () => {
      const failing = tasks.flatMap((task) =>
        isDefined(domain)
          ? kindsSeenToFail(domain.parts, sampleOf(task), new Random("check", task.id), solving)
          : kindsThatDecide(trial, task),
      );
      const drawn = distinct(tasks.flatMap(({ facets }) => facets.kinds));
      const idle = kinds.filter((kind) => drawn.includes(kind) && !failing.includes(kind));
      if (idle.length > 0 && isDefined(domain))
        refuse(
          `no answer that was tried breaks ${idle.join(" or ")}`,
          "Draw it so that the best answer so far breaks it, and see that its `check` can return a fault.",
        );
      const unshown = kinds.filter((kind) => !failing.includes(kind));
      return unshown.length > 0
        ? `${unshown.join(", ")} decided none of these tasks. Try a higher --count.`
        : undefined;
    },
  ];
  yield ["the question holds every figure, name and date", () => tasks.forEach(refuseUnfaithful)];
  yield [
    "every fact is within the tools' reach",
    () => {
      for (const task of tasks) refuseOutOfReach(domain, task, solving);
    },
  ];
}
