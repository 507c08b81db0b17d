import { expect, test } from "vitest";
import { recordFor } from "../../pipeline/task.js";
import { decide, decideAll, flagTask, undo } from "../../review/decisions.js";
import { editWording } from "../../review/edit-wording.js";
import { StaleError } from "../../review/stale.js";
import { newestTask } from "../../store/queue.js";
import { copiesOf, sampleTasks, workspaceWith } from "./workspace.js";

const approval = { status: "approved", reviewer: "first", decided: "opened" };
const rejection = { status: "rejected", reviewer: "second", decided: "opened", reason: "Stilted" };
const statuses = (workspace, tasks) => tasks.map(({ id }) => workspace.summary(id).status);

test("a task that is not unique can't be approved, by id or in bulk", async () => {
  const { cart, trip } = await sampleTasks();
  const tied = { ...trip, verification: { ...trip.verification, verdict: "ambiguous" } };
  const workspace = workspaceWith(cart, tied);
  expect(() => decide(workspace, [cart.id, tied.id], approval)).toThrow(/is ambiguous/);
  expect(statuses(workspace, [cart, tied])).toEqual(["pending", "pending"]);
  expect(decideAll(workspace, {}, approval)).toMatchObject({ ids: [cart.id], notUnique: 1 });
  expect(decide(workspace, [tied.id], rejection).ids).toEqual([tied.id]);
});

test("a decision in bulk leaves alone what was decided, and what came after the reviewer looked", async () => {
  const { cart, trip } = await sampleTasks();
  const tasks = copiesOf(cart, 2);
  const workspace = workspaceWith(...tasks);
  decide(workspace, [tasks[0].id], rejection);
  const upTo = newestTask(workspace);
  workspace.add([recordFor(trip)]);
  decideAll(workspace, { upTo }, approval);
  expect(statuses(workspace, [...tasks, trip])).toEqual(["rejected", "approved", "pending"]);
});

test("opening a task that was approved in bulk counts, and bulk never takes that back", async () => {
  const { cart } = await sampleTasks();
  const workspace = workspaceWith(cart);
  decideAll(workspace, {}, approval);
  expect(workspace.summary(cart.id).decided).toBe("bulk");
  decide(workspace, [cart.id], approval);
  decide(workspace, [cart.id], { ...approval, decided: "bulk" });
  expect(workspace.summary(cart.id).decided).toBe("opened");
});

test("a decision on a task that has changed is refused, and names the change", async () => {
  const { cart } = await sampleTasks();
  const workspace = workspaceWith(cart);
  const seen = workspace.summary(cart.id);
  decide(workspace, [seen], rejection);
  expect(() => decide(workspace, [seen], approval)).toThrow(StaleError);
  expect(() => decide(workspace, [seen], approval)).toThrow(/rejected by second/);
});

test("undo goes back decision by decision, to the very state before each", async () => {
  const { cart } = await sampleTasks();
  const workspace = workspaceWith(cart);
  decide(workspace, [cart.id], { ...rejection, reviewer: "first" });
  decide(workspace, [cart.id], approval);
  flagTask(workspace, cart, "second", "Look again");
  undo(workspace, "first");
  expect(workspace.summary(cart.id)).toMatchObject({ status: "rejected", reason: "Stilted", flag: "Look again" });
  undo(workspace, "first");
  expect(workspace.summary(cart.id)).toMatchObject({ status: "pending", decided: null, reviewer: null, reason: null });
  expect(() => undo(workspace, "first")).toThrow(/no decision/);
  const actions = workspace.history(cart.id).map(({ action }) => action);
  expect(actions).toEqual(["rejected", "approved", "flagged", "undone", "undone"]);
});

test("undo never overrules a later decision, nor brings back an approval from before an edit", async () => {
  const { cart } = await sampleTasks();
  const tasks = copiesOf(cart, 3);
  const workspace = workspaceWith(...tasks);
  const ids = tasks.map(({ id }) => id);
  decide(workspace, ids, approval);
  decide(workspace, ids, rejection);
  decide(workspace, [ids[0]], approval);
  editWording(workspace, tasks[1], { reviewer: "first", texts: { en: `Hello. ${cart.wording.en.text}` } });
  expect(undo(workspace, "second")).toEqual({ ids: [ids[2]], kept: 2 });
  expect(statuses(workspace, tasks)).toEqual(["approved", "pending", "approved"]);
});

test("a decision that repeats the status is stored with its reason, and is the one that undo takes back", async () => {
  const tasks = copiesOf((await sampleTasks()).cart, 2);
  const workspace = workspaceWith(...tasks);
  decide(workspace, [tasks[0].id], { ...rejection, reviewer: "first", reason: "Dull" });
  decide(workspace, [tasks[1].id], rejection);
  decide(workspace, [tasks[0].id], rejection);
  expect(workspace.summary(tasks[0].id)).toMatchObject({ reviewer: "second", reason: "Stilted" });
  expect(undo(workspace, "second").ids).toEqual([tasks[0].id]);
  expect(workspace.list()).toMatchObject([
    { status: "rejected", reviewer: "first", reason: "Dull" },
    { status: "rejected", reviewer: "second" },
  ]);
});

test("overturning someone, or approving a flag in bulk, is refused to a careful caller and told to any other", async () => {
  const tasks = copiesOf((await sampleTasks()).cart, 2);
  const workspace = workspaceWith(...tasks);
  decide(workspace, [tasks[0].id], rejection);
  flagTask(workspace, tasks[1], "second", "Look again");
  const careful = { ...approval, accepted: [] };
  expect(() => decide(workspace, [tasks[0].id], careful)).toThrow(/second had rejected .*Stilted/);
  expect(() => decideAll(workspace, {}, careful)).toThrow(/is flagged: Look again/);
  expect(statuses(workspace, tasks)).toEqual(["rejected", "pending"]);

  const { concerns } = decide(workspace, [tasks[0].id], approval);
  undo(workspace, "first");
  decide(workspace, [tasks[0].id], { ...approval, accepted: concerns });
  decide(workspace, [tasks[1].id], careful);
  decide(workspace, [tasks[1].id], { ...careful, status: "rejected" });
  expect(statuses(workspace, tasks)).toEqual(["approved", "rejected"]);
});
