import { describe, expect, it } from "vitest";
import { range } from "../../model/collections.js";
import { DEFAULT_LIMITS } from "../../model/ilp.js";
import { Random } from "../../model/random.js";
import { notAll, ProgramBuilder, termsOf } from "../../solver/builder.js";
import { findOptimum } from "../../solver/exact.js";
import { loadSolving } from "../../solver/load.js";
import { rankAlone, rankAnswers, rankAround } from "../../solver/rank.js";

const add = (terms, bits) =>
  terms.reduce((sum, [coefficient, variable]) => sum + ((bits >> variable) & 1) * coefficient, 0);

/** Large coefficients, with bounds within one unit of a sum that they can make. */
function nearMissProgram(random) {
  const builder = new ProgramBuilder();
  const variables = range(random.integer(1, 9)).map(() => builder.variable());
  const scale = random.pick([1, 100, 30_000, 500_000]);
  const draw = () => variables.map((variable) => [random.integer(-2, 6) * scale + random.integer(-1, 1), variable]);
  for (const _ of range(random.integer(1, 3))) {
    const terms = draw();
    const edge = add(terms, random.integer(0, 511)) + random.integer(-1, 1);
    builder.row(
      random.pick([
        { terms, max: edge },
        { terms, min: edge },
        { terms, min: edge, max: edge + scale },
      ]),
    );
  }
  return builder.minimize(draw());
}

function exhaustiveObjectives({ variableCount, rows, objective }) {
  return range(2 ** variableCount)
    .filter((bits) =>
      rows.every(({ terms, min = -Infinity, max = Infinity }) => add(terms, bits) >= min && add(terms, bits) <= max),
    )
    .map((bits) => add(objective, bits))
    .sort((left, right) => left - right);
}

function everySolutionAnAnswer(program) {
  const variables = range(program.variableCount);
  return {
    program,
    decode: (solution) => solution,
    cutOff: (solution) => [
      notAll(
        variables.filter((v) => solution[v]),
        variables.filter((v) => !solution[v]),
      ),
    ],
  };
}

const RUNS = Number(process.env.PLANFORGE_SOLVER_RUNS ?? 120);

describe.each(["glpk", "highs"])("%s", (name) => {
  it("ranks the best three solutions as exhaustive search does", async () => {
    const solving = await loadSolving(name);
    const wrong = range(RUNS).flatMap((run) => {
      const program = nearMissProgram(new Random("near misses", run));
      const { answers, end } = rankAnswers(everySolutionAnAnswer(program), solving, { count: 3 });
      const found = answers.map(({ objective }) => objective);
      const expected = exhaustiveObjectives(program).slice(0, 3);
      return String(found) === String(expected) ? [] : [{ run, found, expected, end }];
    });
    expect(wrong).toEqual([]);
  });

  it("is unproven when time runs out", async () => {
    // A market-split program, on which branching has to try nearly everything.
    const random = new Random("market split");
    const builder = new ProgramBuilder();
    const variables = range(60).map(() => builder.variable());
    for (const _ of range(5)) {
      const terms = variables.map((variable) => [random.integer(1, 99), variable]);
      builder.exactly(terms, Math.floor(terms.reduce((sum, [coefficient]) => sum + coefficient, 0) / 2));
    }
    const outcome = findOptimum(builder.minimize(), await loadSolving(name, { seconds: 0.05 }));
    expect(outcome).toMatchObject({ status: "unproven", limit: expect.stringContaining("--time-limit") });
  });
});

it("finds the solutions that glpk calls infeasible", async () => {
  const solving = await loadSolving("glpk");
  for (const run of [17327, 17869, 19860, 24207, 31718, 33270, 36191]) {
    const program = nearMissProgram(new Random("near misses", run));
    const { answers } = rankAnswers(everySolutionAnAnswer(program), solving, { count: 3 });
    expect(answers.map(({ objective }) => objective)).toEqual(exhaustiveObjectives(program).slice(0, 3));
  }
});

it("ranks as exhaustive search does with a back end that calls everything infeasible", () => {
  const solver = { name: "glpk", version: "0", solve: () => ({ status: "infeasible" }) };
  for (const run of range(RUNS * 5)) {
    const program = nearMissProgram(new Random("no help", run));
    const { answers } = rankAnswers(everySolutionAnAnswer(program), { solver, limits: DEFAULT_LIMITS }, { count: 3 });
    expect(
      answers.map(({ objective }) => objective),
      `run ${run}`,
    ).toEqual(exhaustiveObjectives(program).slice(0, 3));
  }
});

it("ranks alone as exhaustive search does, where several solutions stand for one answer", () => {
  for (const run of range(RUNS * 2)) {
    const random = new Random("alone", run);
    const program = nearMissProgram(random);
    // The first variables are the answer, and the others are helpers.
    const shown = random.integer(1, Math.min(4, program.variableCount));
    const { cutOff } = everySolutionAnAnswer({ ...program, variableCount: shown });
    const totals = range(2 ** shown)
      .flatMap((bits) => {
        const fixed = range(shown).map((v) => ({ terms: [[1, v]], min: (bits >> v) & 1, max: (bits >> v) & 1 }));
        return exhaustiveObjectives({ ...program, rows: [...fixed, ...program.rows] }).slice(0, 1);
      })
      .sort((left, right) => left - right);
    const wanted = { count: random.integer(1, 5), within: [undefined, 0, 2, 40_000][run % 4] };
    const { answers } = rankAlone({ program, cutOff, decode: (one) => one }, { limits: DEFAULT_LIMITS }, wanted);
    expect(
      answers.map(({ objective }) => objective),
      `run ${run}`,
    ).toEqual(totals.filter((total) => total <= totals[0] + (wanted.within ?? Infinity)).slice(0, wanted.count));
  }
});

it("ranks around the best answer as exhaustive search does, whatever the back end says", async () => {
  const { solver } = await loadSolving();
  const backEnds = [
    solver.solve,
    () => ({ status: "infeasible" }),
    (program, seconds) => solver.solve({ ...program, objective: program.objective.map(([c, v]) => [-c, v]) }, seconds),
  ];
  let compared = 0;
  for (const run of range(RUNS)) {
    const model = everySolutionAnAnswer(nearMissProgram(new Random("around", run)));
    const solving = { solver: { ...solver, solve: backEnds[run % 3] }, limits: DEFAULT_LIMITS };
    const [best] = rankAlone(model, solving, { count: 1 }).answers;
    if (!best) continue;
    const { answers } = rankAround(model, solving, { expected: best.answer, rivalsBelow: best.objective + 1 });
    const [first, second] = exhaustiveObjectives(model.program);
    const others = answers.filter(({ answer }) => `${answer}` !== `${best.answer}`);
    expect(others[0]?.objective, `run ${run}`).toBe(second);
    if (second !== first) expect(answers[0], `run ${run}`).toEqual(best);
    compared++;
  }
  expect(compared).toBeGreaterThan(RUNS / 2);
});

describe("a back end that is wrong", () => {
  const builder = new ProgramBuilder();
  const [cheap, dear] = [builder.variable(), builder.variable()];
  builder.exactly(termsOf([cheap, dear]), 1);
  const program = builder.minimize([
    [2_000_000, cheap],
    [2_000_050, dear],
  ]);

  async function firstClaiming(values, times = 1) {
    const { solver } = await loadSolving();
    let calls = 0;
    const solve = (...args) => (calls++ < times ? { status: "optimal", values } : solver.solve(...args));
    return { solver: { ...solver, solve }, limits: DEFAULT_LIMITS };
  }

  it("does not get a dearer solution accepted as optimal", async () => {
    expect(findOptimum(program, await firstClaiming([0, 1]))).toMatchObject({ objective: 2_000_000 });
  });

  it("does not get a solution accepted that breaks a row", async () => {
    expect(findOptimum(program, await firstClaiming([0, 0]))).toMatchObject({ objective: 2_000_000 });
  });

  it("leads to unproven if it keeps it up", async () => {
    const outcome = findOptimum(program, await firstClaiming([0, 0], Infinity));
    expect(outcome).toMatchObject({ status: "unproven", limit: expect.stringContaining("--max-rounds") });
  });
});

it("refuses a coefficient that is not an integer", () => {
  expect(() => new ProgramBuilder().minimize([[0.1, 0]])).toThrow("integers");
});
