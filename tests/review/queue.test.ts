import { expect, onTestFinished, test, vi } from "vitest";
import { countBy } from "../../model/collections.js";
import { currentAudit, drawAudit } from "../../review/audit.js";
import { faultRateBound } from "../../review/bound.js";
import { decide, decideAll, flagTask } from "../../review/decisions.js";
import { editWording } from "../../review/edit-wording.js";
import { takeNext } from "../../review/team.js";
import { queueView } from "../../review/views.js";
import { copiesOf, sampleTasks, workspaceWith } from "./workspace.js";

const reviewer = "first";
const light = (task) => ({ ...task, problem: { ...task.problem, products: [] } });

test("pages hold every task once, the flagged ones first", async () => {
  const tasks = copiesOf(light((await sampleTasks()).cart), 120);
  const workspace = workspaceWith(...tasks);
  const flagged = [tasks[70], tasks[110]];
  for (const task of flagged) flagTask(workspace, task, reviewer, "Look");
  const seen = [];
  for (let more = true; more; ) {
    const page = queueView(workspace, {}, seen.at(-1)?.place);
    seen.push(...page.tasks);
    more = page.more;
  }
  const expected = [...flagged, ...tasks.filter((task) => !flagged.includes(task))];
  expect(seen.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
  decide(workspace, [tasks[70].id], { status: "rejected", reviewer, decided: "opened" });
  for (const filter of [
    {},
    { flagged: false },
    { statuses: ["rejected"] },
    { groups: ["level3"], search: "coupons" },
  ]) {
    const pending = workspace.list(filter).filter(({ status }) => status === "pending").length;
    expect(queueView(workspace, filter)).toMatchObject({ matching: workspace.list(filter).length, pending });
  }
  expect(queueView(workspace, { flagged: true })).toMatchObject({
    matching: 2,
    tallies: [
      { status: "pending", count: 119, flagged: 1 },
      { status: "rejected", count: 1, flagged: 1 },
    ],
  });
});

test("search finds English, Chinese, the key and ids, and follows an edit", async () => {
  const { cart, trip } = await sampleTasks();
  const workspace = workspaceWith(cart, trip);
  const wording = (en, zh) => ({ en: { text: en, source: "person" }, zh: { text: zh, source: "person" } });
  const found = (search) => workspace.list({ search }).map(({ id }) => id);
  workspace.setWording(trip.id, wording("A Café by the quayside, under ¥91,234.", "想吃麻辣豆腐，坐G77回来"));
  const train = trip.verification.key.lines[0].label;
  const hits = [
    "QUAYSIDE",
    "cafe quays",
    "91234",
    "91,234",
    "豆腐",
    "麻辣豆",
    "腐",
    "辣",
    "ｇ７７",
    "坐G77",
    train,
    trip.id.slice(0, 7),
  ];
  for (const search of hits) expect(found(search), search).toEqual([trip.id]);
  for (const search of ["quayside zebra", "豆辣", "腐坐", '"', "*", "quayside OR zebra"])
    expect(found(search), search).toEqual([]);
  workspace.setWording(trip.id, wording("By the harbourside.", "想吃面"));
  expect(["quayside", "豆腐", "harbourside"].map(found)).toEqual([[], [], [trip.id]]);
});

test("the bound agrees with the quantiles of the beta distribution", () => {
  // scipy.stats.beta.ppf(0.95, faults + 1, judged - faults)
  const known = [
    [0, 59, 0.04950761],
    [1, 100, 0.046559811],
    [2, 10, 0.506901301],
    [37, 120, 0.38491855],
    [3000, 10000, 0.307630126],
  ];
  for (const [faults, judged, bound] of known) expect(faultRateBound(faults, judged)).toBeCloseTo(bound, 7);
  expect([faultRateBound(0, 0), faultRateBound(4, 4)]).toEqual([1, 1]);
});

test("a sample gives each stratum its share, and only tasks that were opened count as judged", async () => {
  const { cart } = await sampleTasks();
  const groupAt = (index) => ({ group: index < 60 ? "level1" : index < 90 ? "level2" : "level3" });
  const workspace = workspaceWith(...copiesOf(light(cart), 100, groupAt));
  const { number } = drawAudit(workspace, { size: 20, reviewer });
  const sample = queueView(workspace, { audit: number }).tasks;
  expect(countBy(sample, ({ group }) => group)).toEqual({ level1: 12, level2: 6, level3: 2 });
  expect(sample.map(({ group }) => group)).not.toEqual(sample.map(({ group }) => group).sort());

  editWording(workspace, sample[0], { reviewer, texts: { en: "Mended" }, override: "For the test" });
  const ids = sample.map(({ id }) => id);
  decide(workspace, ids.slice(0, 9), { status: "approved", reviewer, decided: "opened" });
  decide(workspace, [ids[9]], { status: "rejected", reviewer, decided: "opened" });
  decideAll(workspace, {}, { status: "approved", reviewer });
  const bound = faultRateBound(2, 10);
  expect(currentAudit(workspace)).toMatchObject({ population: 100, size: 20, judged: 10, faults: 2, bound });
  expect(() => drawAudit(workspace, { size: 5, reviewer })).toThrow(/nothing to sample/);
});

test("every sample is kept with its population, and a rejection in bulk is a fault", async () => {
  const groupAt = (index) => ({ group: `level${1 + (index % 2)}` });
  const workspace = workspaceWith(...copiesOf(light((await sampleTasks()).cart), 12, groupAt));
  const filter = { groups: ["level2"] };
  const { number } = drawAudit(workspace, { size: 4, reviewer, filter });
  drawAudit(workspace, { size: 2, reviewer: "second" });
  const ids = workspace.list({ audit: number }).map(({ id }) => id);
  decide(workspace, ids.slice(1), { status: "rejected", reviewer, decided: "bulk" });
  decideAll(workspace, {}, { status: "approved", reviewer });
  expect(currentAudit(workspace, { reviewer })).toMatchObject({ number, filter, judged: 3, faults: 3 });
  expect(currentAudit(workspace).who).toBe("second");
  expect(workspace.list({ population: number })).toEqual(workspace.list(filter));
  expect(takeNext(workspace, { tab: "a", reviewer, filter: { audit: number }, wraps: true }).next.id).toBe(ids[0]);
});

test("the next task is pending and open in no other tab, until that tab has been silent for long", async () => {
  const tasks = copiesOf(light((await sampleTasks()).cart), 3);
  const workspace = workspaceWith(...tasks);
  const next = (tab) => takeNext(workspace, { tab, reviewer: tab, filter: {}, wraps: true });
  decide(workspace, [tasks[1].id], { status: "approved", reviewer, decided: "opened" });
  expect(["a", "b", "c"].map(next)).toMatchObject([
    { next: { id: tasks[0].id } },
    { next: { id: tasks[2].id } },
    { next: undefined, busy: ["a", "b"] },
  ]);
  vi.setSystemTime(Date.now() + 91_000);
  onTestFinished(() => vi.useRealTimers());
  expect(next("c").next.id).toBe(tasks[0].id);
});
