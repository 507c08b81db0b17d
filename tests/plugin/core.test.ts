import { describe, expect, it } from "vitest";
import { Random } from "../../model/random.js";
import { infoOf } from "../../model/request.js";
import { contractOf } from "../../pipeline/plugins/contract.js";
import { assembleTask, streamsFor } from "../../pipeline/task.js";
import { withAddedKind } from "../../plugin/define-kind.js";
import { sumOf, termsOf, z } from "../../plugin/index.js";
import { loadSolving } from "../../solver/load.js";
import { crewWith } from "./crew.js";

const solving = await loadSolving();
const crew = crewWith();

function taskOf(index, domain = crew) {
  const [{ settings }] = domain.generation.variants({ difficulty: "easy", flags: {} });
  const draft = domain.generation.draw({ settings, ...streamsFor("test", index) }, undefined, solving);
  return assembleTask(domain, { version: "0", packs: [], settings, seed: "0", index }, draft);
}

/** Every valid crew, cheapest first, without the model. */
function allCrews({ tables: { sailors }, constraints }) {
  const years = constraints[0]?.params.years ?? 0;
  return sailors
    .flatMap((a, i) => sailors.slice(i + 1).flatMap((b, j) => sailors.slice(i + j + 2).map((c) => [a, b, c])))
    .filter((hired) => sumOf(hired, (sailor) => sailor.years) >= years)
    .map((hired) => ({ sailors: hired.map(({ id }) => id), total: 100 * sumOf(hired, ({ wage }) => wage) }))
    .sort((left, right) => left.total - right.total);
}

const task = taskOf(0);
const [taskCase] = crew.cases(task);

it("prunes to a key that an exhaustive search finds alone within the margin, and logs each drop", () => {
  const tasks = [1, 2, 3, 4, 5].map((index) => taskOf(index));
  for (const { problem, key, edits, verification } of tasks) {
    const [best, second] = allCrews(problem);
    expect(key.sailors).toEqual(best.sailors);
    expect((second?.total ?? Infinity) - best.total).toBeGreaterThanOrEqual(200);
    expect(verification.proof.margin).toBe(second && second.total - best.total);
    expect(edits.length).toBe(12 - problem.tables.sailors.length);
  }
  expect(tasks.flatMap(({ edits }) => edits).length).toBeGreaterThan(0);
});

it("tells a wrong key, a tie and an impossible wish", () => {
  const verdictOf = (changes) => crew.verify({ ...taskCase, ...changes }, solving).verdict;
  const { problem } = task;
  const { sailors } = problem.tables;
  const cheapest = sailors.toSorted((left, right) => left.wage - right.wage).slice(0, 3);
  const withTwin = { ...problem, constraints: [], tables: { sailors: [...sailors, { ...cheapest[2], id: "twin" }] } };
  expect(verdictOf({ key: { sailors: allCrews(problem)[1].sailors } })).toBe("wrong-key");
  expect(verdictOf({ problem: withTwin, key: { sailors: cheapest.map(({ id }) => id) } })).toBe("ambiguous");
  const constraints = [{ kind: "experience", params: { years: 99 } }];
  expect(verdictOf({ problem: { ...problem, constraints } })).toBe("infeasible");
});

it("scores a valid, dearer answer by its gap, and an invalid one as nothing", () => {
  const [best, second] = allCrews(task.problem);
  const score = (answer) => crew.scoring.score(taskCase, answer, "strict");
  expect(score({ text: `Here: ${JSON.stringify({ sailors: best.sailors.toReversed() })}` }).passed).toBe(true);
  const dearer = score({ json: { sailors: second.sailors } });
  expect(dearer).toMatchObject({ passed: false, metrics: { valid: 1, gap: (second.total - best.total) / best.total } });
  expect(crew.playing.nearness(dearer)).toBeGreaterThan(0);
  for (const json of [{ sailors: ["nobody"] }, { sailors: 3 }, null]) {
    expect(score({ json })).toMatchObject({ passed: false, score: 0, metrics: { valid: 0 } });
    expect(crew.playing.nearness(score({ json }))).toBe(0);
  }
});

it("pages, filters and sorts a search, and keeps a hidden field for the look-up", () => {
  const domain = crewWith({ search: { sailors: { shows: ["wage"], pageSize: 2 } } });
  const session = domain.environment.open(taskCase, "strict");
  const read = (tool, args) => JSON.parse(session.call(tool, args).text);
  const wanted = task.problem.tables.sailors.filter(({ wage }) => wage >= 12).sort((a, b) => a.wage - b.wage);
  expect(read("search_sailors", { min_wage: "12", sort_by: "wage", page: 2 })).toEqual({
    total: wanted.length,
    page: 2,
    pages: Math.ceil(wanted.length / 2),
    results: wanted.slice(2, 4).map(({ id, wage }) => ({ id, wage })),
  });
  expect(session.call("search_sailors", { min_years: 3 }).misuse).toBe(true);
  expect(read("get_sailors", { id: wanted[0].id })).toEqual(wanted[0]);
});

it("meets a spec's skeleton, constraint and key", () => {
  const spec = {
    skeleton: { size: 2 },
    constraints: [{ kind: "experience", params: { years: 4 } }],
    closed: true,
    traps: [],
  };
  const draft = crew.authoring.author({ ...spec, key: { captain: "s7" } }, streamsFor("spec", 0), undefined, solving);
  expect(draft).toMatchObject({
    problem: { skeleton: spec.skeleton, constraints: spec.constraints },
    verification: { verdict: "unique" },
  });
  expect(draft.key.sailors).toContain("S7");
});

it("solves an edit again, and names the place of a bad parameter", () => {
  const revise = (constraints) =>
    crew.authoring.revise(task, { skeleton: { size: 3 }, constraints }, { prune: true, random: new Random() }, solving);
  const { problem, key, verification } = revise([]);
  expect([verification.verdict, key.sailors]).toEqual(["unique", allCrews(problem)[0].sailors]);
  expect(revise([{ kind: "experience", params: { years: 0 } }]).mistakes).toMatchObject([
    { path: ["constraints", 0, "params", "years"] },
  ]);
});

it("warns of an edit of the skeleton that the model does not heed", () => {
  const findingsOf = (domain, size) =>
    domain.authoring.revise(
      task,
      { skeleton: { size }, constraints: task.problem.constraints },
      { prune: false, random: new Random() },
      solving,
    ).verification.findings;
  const ofThree = (problem) => ({ ...problem, skeleton: { size: 3 } });
  const deaf = crewWith({
    model: (problem, ilp) => crew.parts.model(ofThree(problem), ilp),
    check: (answer, problem) => crew.parts.check(answer, ofThree(problem)),
  });
  expect(findingsOf(deaf, 4)).toMatchObject([{ message: expect.stringMatching(/does not read size/) }]);
  expect([...findingsOf(deaf, 3), ...findingsOf(crew, 4)]).toEqual([]);
});

it("lists a domain's own kinds as drawn by default, and another plug-in's as not", () => {
  const { statement } = withAddedKind(crew, { ...crew.parts.kinds[0], kind: "seniority" });
  expect(statement.kinds.map((kind) => infoOf(kind).byDefault)).toEqual([true, undefined]);
});

describe("a broken plug-in is told its mistake", () => {
  /** The first failure before the wording, whose check needs the domain to be registered. */
  function mistakeOf(changes, kindChanges) {
    try {
      const domain = crewWith(changes, kindChanges);
      const trial = { domain, kinds: ["experience"], isOwn: true, count: 2, difficulty: "easy", packs: [], solving };
      for (const [name, test] of contractOf(trial)) {
        if (name.includes("question")) return "none";
        test();
      }
    } catch (error) {
      return error.message;
    }
  }
  const { draw, model, check } = crew.parts;
  const modelWith = (change) => ({
    model(problem, ilp) {
      const made = model(problem, ilp);
      return { ...made, ...change(made, ilp) };
    },
  });
  const yearsAtLeast = (more) => ({
    rows: ({ years }, { ilp, variables }) =>
      ilp.atLeast(
        variables.map(({ sailor, on }) => [sailor.years, on]),
        years + more,
      ),
  });
  let draws = 0;

  it.each([
    ["nothing", {}, {}, /^none$/],
    ["no check", { check: undefined }, {}, /crew is not well defined: check: must be a function/],
    [
      "a parameter that no form holds",
      {},
      { params: { years: z.object({}) } },
      /"years" of the kind experience has a type/,
    ],
    [
      "a record that does not fit",
      { draw: () => ({ skeleton: { size: 3 }, tables: { sailors: [{ id: "a" }] } }) },
      {},
      /tables.sailors.0.wage/,
    ],
    [
      "state between tasks",
      { draw: (start) => draw({ ...start, random: new Random(draws++) }) },
      {},
      /same seed gave two/,
    ],
    ["a fraction", modelWith(() => ({ objective: [[0.5, 0]] })), {}, /must be integers.*Count in cents/],
    ["another objective", modelWith(() => ({ constant: 1 })), {}, /the objective of crew is \d+01 /],
    ["a missing row", {}, { rows() {} }, /`rows` of the kind experience allows/],
    ["a row that is one too strict", {}, yearsAtLeast(1), /too strict|forbids an answer/],
    [
      "a row that forbids the cheapest sailor",
      modelWith(({ variables }, ilp) =>
        ilp.atMost(termsOf([variables.toSorted((a, b) => a.sailor.wage - b.sailor.wage)[0].on]), 0),
      ),
      {},
      /accepts an answer .* that its `model` leaves out/,
    ],
    ["a kind that can't fail", {}, { rows() {}, check() {} }, /no answer that was tried breaks experience/],
    [
      "a check that trusts ids",
      {
        check: (answer, problem) =>
          answer.sailors.map((id) => problem.tables.sailors.find((it) => it.id === id).wage) && check(answer, problem),
      },
      {},
      /throws on a wrong answer/,
    ],
    [
      "an answer in a helper variable",
      modelWith(({ decode }, ilp) => {
        const isReversed = ilp.variable();
        return { decode: (isOn) => ({ sailors: decode(isOn).sailors[isOn(isReversed) ? "toReversed" : "slice"]() }) };
      }),
      {},
      /reads a variable that the choices do not determine/,
    ],
    [
      "a table without tools",
      { search: { sailors: false }, attempts: 2 },
      {},
      /tools do not show all that the key needs/,
    ],
  ])("%s", (_, changes, kindChanges, message) => {
    expect(mistakeOf(changes, kindChanges)).toMatch(message);
  });
});
