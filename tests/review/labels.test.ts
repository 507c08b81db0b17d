import { join } from "node:path";
import { expect, test } from "vitest";
import { showTask } from "../../cli/show.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { generate } from "../../pipeline/generate.js";
import { stats } from "../../pipeline/stats.js";
import { verify } from "../../pipeline/verify.js";
import { decide } from "../../review/decisions.js";
import { difficultyAfter } from "../../review/difficulty.js";
import { editLogic } from "../../review/edit-logic.js";
import { amended } from "../../review/request-edits.js";
import revise from "../../review/revise.js";
import { requestOf, taskView } from "../../review/views.js";
import { withWorkspace } from "../../store/workspace.js";
import { scratchFolder } from "../support/scratch.js";
import { sampleTasks, unfairCart, workspaceWith } from "./workspace.js";

const reviewer = "first";

test("a hard trip that loses a defining trap is standard, and hard again once the edit is taken back", async () => {
  const folder = scratchFolder();
  await generate({ workspace: folder, domain: "travel", count: 1, workers: 1, difficulty: "hard", flags: { days: 3 } });
  await withWorkspace(folder, {}, async (workspace) => {
    const trip = workspace.task(workspace.list()[0].id);
    const request = requestOf(trip);
    const constraints = request.constraints.filter(({ kind }) => !kind.startsWith("attraction"));
    const { task } = await editLogic(workspace, trip, { reviewer, request: { ...request, constraints } });
    expect(task.environment.filter(({ kind, wrongAnswer }) => kind === "closed_days" && wrongAnswer)).toEqual([]);
    expect(workspace.summary(trip.id).difficulty).toBe("standard");
    expect(workspace.history(trip.id)[0].detail.changes).toContainEqual({
      what: "Difficulty",
      from: "hard",
      to: "standard",
    });
    await editLogic(workspace, trip, { reviewer, request });
    expect(workspace.summary(trip.id).difficulty).toBe("hard");
  });
});

test("an edit gives the highest label that is met, and none above the one that the task was made with", async () => {
  const { cart } = await sampleTasks();
  const labelAfter = (difficulty, traps) => {
    const before = { ...cart, facets: { ...cart.facets, difficulty }, origin: { settings: {} } };
    const environment = Array(traps).fill({ kind: "stock", fact: "", wrongAnswer: "Another" });
    return difficultyAfter(before, { ...cart, problem: { ...cart.problem, rules: [], items: [] }, environment });
  };
  expect([3, 2, 0].map((traps) => labelAfter("hard", traps))).toEqual(["hard", "standard", "easy"]);
  expect([labelAfter("expert", 3), labelAfter("standard", 3), labelAfter("easy", 1)]).toEqual([
    "hard",
    "standard",
    "standard",
  ]);
});

test("a trip whose constraints single out nothing is not unique", async () => {
  const { trip } = await sampleTasks();
  for (const constraints of [[], [{ kind: "budget_constraint", params: { max_budget: 90_000 } }]]) {
    const { task } = await revise({ task: trip, request: { ...requestOf(trip), constraints }, prune: false });
    expect(task.verification).toMatchObject({ verdict: "invalid", summary: expect.stringMatching(/no answer key/) });
    const { tasks } = await verify({ workspace: workspaceWith(task).folder, workers: 1 });
    expect(tasks).toMatchObject([{ verdict: "invalid" }]);
  }
});

test("an item that the cart lacks is a mistake, unless it has the next number", async () => {
  const { cart } = await sampleTasks();
  const count = cart.problem.items.length;
  const adding = (typed) =>
    revise({ task: cart, request: amended("shopping", requestOf(cart), { add: [typed] }), prune: false });
  const stock = (item) => `stock item=${item} operator=greater_than value=999999`;
  const refused = { mistakes: [{ cause: `the cart has no item ${count + 2}` }] };
  expect(await adding(stock(count + 2))).toMatchObject(refused);
  expect(await adding(`same_attribute attribute=brand items=1;${count + 2}`)).toMatchObject(refused);
  expect((await adding(stock(count + 1))).task.problem.items).toHaveLength(count + 1);
});

test("an unfair cart is named as such when it is approved, exported and verified", async () => {
  const cart = await unfairCart();
  const workspace = workspaceWith((await sampleTasks()).cart);
  await editLogic(workspace, cart, { reviewer, request: requestOf(cart) }, async () => ({ task: cart }));
  const { concerns } = decide(workspace, [cart.id], { status: "approved", reviewer, decided: "opened" });
  expect(concerns).toEqual([expect.stringMatching(/unfair/)]);
  const out = join(scratchFolder(), "out");
  expect((await exportTasks({ workspace: workspace.folder, out, workers: 1 })).warnings.join()).toMatch(/unfair/);
  expect((await verify({ path: out, workers: 1 })).tasks[0].findings).toMatchObject([{ code: "unfair" }]);
});

test("a task's hardness reaches its summary, the page, the terminal and the statistics, if it has any", async () => {
  const { cart, trip } = await sampleTasks();
  const hardness = { searchDigits: 7.25, greedyDistance: 3 };
  const [counted, old] = [
    { ...cart, hardness },
    { ...trip, hardness: undefined },
  ];
  const workspace = workspaceWith(counted, old);
  expect(workspace.list().map((task) => task.hardness)).toEqual([hardness, null]);
  expect(taskView(workspace, cart.id).hardness).toEqual(hardness);
  expect(showTask(counted)).toMatch(/Hardness.*10\^7\.3 +answers.*3 +non-greedy/s);
  expect(showTask(old)).not.toMatch(/Hardness/);
  const { measures } = await stats({ workspace: workspace.folder });
  expect(measures.greedyDistance).toEqual({ tasks: 1, min: 3, median: 3, max: 3 });
});
