import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { tour } from "../../domains/tour/index.js";
import { loadSolving } from "../../solver/load.js";
import { passesOf } from "../agents/built-in.js";
import { planforge } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";
import { allTours } from "../tour/exhaustive.js";
import { drawnTour, totalOf } from "../tour/support.js";

async function drawnTours(count, options) {
  const tasks = [];
  for (let index = 0; index < count; index++) tasks.push(await drawnTour(index, options));
  return tasks;
}

function commands() {
  const cwd = scratchFolder();
  const run = async (...args) => {
    const { code, json, stderr } = await planforge([...args, "--json"], { cwd });
    expect(code, stderr + JSON.stringify(json)).toBe(0);
    return json;
  };
  return { cwd, run };
}

it("an exhaustive search agrees on the key and the runner-up of small tours, with every kind and both offers", async () => {
  const tasks = [
    ...(await drawnTours(8, { difficulty: "standard", flags: { cities: "3" } })),
    ...(await drawnTours(4, { difficulty: "hard", flags: { cities: "3" } })),
  ];
  const capped = { kind: "flights_cap", params: { flights: 1 } };
  for (const { task } of tasks) {
    const [best, second] = allTours(task.problem);
    expect([best.answer, best.total]).toEqual([task.key, totalOf(task)]);
    expect(second?.total ?? Infinity).toBeGreaterThanOrEqual(best.total * 1.005);
    const scale = task.problem.skeleton.goal === "cost" ? 100 : 1;
    expect((second?.total ?? 0) / scale).toBe(task.verification.proof.runnerUp?.total ?? 0);
  }
  // Small tours seldom draw a cap on flights.
  for (const { cases } of tasks.slice(0, 6)) {
    const problem = { ...cases[0].problem, constraints: [capped] };
    const { best } = tour.verify({ ...cases[0], problem }, await loadSolving());
    expect(best && totalOf({ problem, verification: { key: best } })).toBe(allTours(problem)[0]?.total);
  }
  const seen = tasks.flatMap(({ task }) => [...task.problem.constraints, ...task.environment].map(({ kind }) => kind));
  const wanted = [...tour.statement.kinds.map(({ kind }) => kind), "chain_refund", "rail_pass"];
  expect([...seen, capped.kind]).toEqual(expect.arrayContaining(wanted));
});

it("only the careful agent finds the key of an expert tour", async () => {
  const tasks = await drawnTours(1, { difficulty: "expert" });
  const [{ task }] = tasks;
  expect(task.problem.skeleton.cities).toHaveLength(5);
  expect(await passesOf("careful", tasks)).toMatchObject({ passed: 1 });
  for (const agent of ["local", "greedy"]) expect(await passesOf(agent, tasks)).toMatchObject({ passed: 0 });
});

it("the European example gives 12 tours, which are unique with both solvers", async () => {
  const { cwd, run } = commands();
  await run("pack", "import", join(ROOT, "examples/european-cities"), "--out", "europe");
  await run("generate", "tour", "--pack", "europe", "--count", 12, "--seed", "europe", "--workers", 1);
  const { tasks } = await run("verify", "--solver", "highs", "--workers", 1);
  expect(tasks.map(({ verdict }) => verdict)).toEqual(Array(12).fill("unique"));
  const refused = await planforge(["generate", "tour", "--pack", "europe", "--difficulty", "expert", "--count", 1], {
    cwd,
  });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("need 5 cities with hotels") });
});

it("specs give tours, in either language, and a constraint's cities are visited", async () => {
  const { cwd, run } = commands();
  writeFileSync(
    join(cwd, "zh.yaml"),
    "domain: tour\nlanguages: [zh]\nskeleton: {home: 上海, nights: 5}\nconstraints:\n  nights_in_city: {city: 武汉, nights: 2}\n",
  );
  await run("author", join(ROOT, "examples/specs/three-city-tour.yaml"), "zh.yaml");
  const { tasks } = await run("verify", "--workers", 1);
  expect(tasks.map(({ verdict }) => verdict)).toEqual(["unique", "unique"]);
  expect(JSON.stringify(tasks)).toMatch(/上海 to .*to 武汉|上海 to 武汉/);
});
