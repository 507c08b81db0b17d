import { expect, test } from "vitest";
import { meaningsOf } from "../../model/meaning.js";
import { addDays } from "../../model/time.js";
import { domainNamed } from "../../pipeline/domains.js";
import { confirmMeaning } from "../../review/confirm.js";
import { decide, flagTask } from "../../review/decisions.js";
import { editLogic } from "../../review/edit-logic.js";
import { editWording } from "../../review/edit-wording.js";
import { mergeRequests } from "../../review/page/edit/merge-requests.js";
import { amended } from "../../review/request-edits.js";
import revise from "../../review/revise.js";
import { StaleError } from "../../review/stale.js";
import { requestOf, tableView, taskView } from "../../review/views.js";
import { loadSolving } from "../../solver/load.js";
import { queuePage } from "../../store/queue.js";
import { sampleTasks, workspaceWith } from "./workspace.js";

const reviewer = "first";
const approve = (workspace, { id }) => decide(workspace, [id], { status: "approved", reviewer, decided: "opened" });
const changed = (task, amendments) => ({ reviewer, request: amended(task.domain, requestOf(task), amendments) });

test("new wording sends an approved task back, and the same wording changes nothing", async () => {
  const { trip } = await sampleTasks();
  const workspace = workspaceWith(trip);
  approve(workspace, trip);
  const { text } = trip.wording.zh;
  expect(editWording(workspace, trip, { reviewer, texts: { zh: `${text.replaceAll("\n", "\r\n")}\r\n` } })).toBe(false);
  expect(workspace.summary(trip.id).status).toBe("approved");
  editWording(workspace, trip, { reviewer, texts: { zh: `你好！${text}` } });
  expect(workspace.summary(trip.id).status).toBe("pending");
  expect(workspace.task(trip.id).wording).toEqual({
    en: trip.wording.en,
    zh: { text: `你好！${text}`, source: "person" },
  });
  expect(workspace.history(trip.id).at(-1).detail.changes).toEqual([
    { what: "Question (zh)", from: text, to: `你好！${text}` },
  ]);
});

test("wording that fails the check needs a reason, and is flagged until it passes", async () => {
  const { trip, cart } = await sampleTasks();
  const workspace = workspaceWith(trip, cart);
  const { text } = trip.wording.en;
  const texts = { en: text.replaceAll(trip.facets.theme, "the city") };
  for (const override of [undefined, " "]) {
    expect(() => editWording(workspace, trip, { reviewer, texts, override })).toThrow(trip.facets.theme);
  }
  editWording(workspace, trip, { reviewer, texts, override: "On purpose" });
  expect(workspace.summary(trip.id).flag).toMatch(/On purpose/);
  editWording(workspace, trip, { reviewer, texts: { en: text } });
  expect(workspace.summary(trip.id).flag).toBeNull();
  for (const beyondExcuse of [{ en: " " }, { en: "a".repeat(10_001) }, { zh: "你好" }]) {
    expect(() => editWording(workspace, cart, { reviewer, texts: beyondExcuse, override: "Please" })).toThrow(
      /the question in/,
    );
  }
});

test("when a trip moves by a week, both questions, the timetable and the pictures follow", async () => {
  const { trip } = await sampleTasks();
  const workspace = workspaceWith(trip);
  editWording(workspace, trip, { reviewer, texts: { en: `Hello. ${trip.wording.en.text}` } });
  approve(workspace, trip);
  const date = addDays(trip.problem.trip.departDate, 7);
  await editLogic(workspace, trip, changed(trip, { set: [`depart_date=${date}`] }));

  const { summary, questions, pictures, history } = taskView(workspace, trip.id);
  const task = workspace.task(trip.id);
  const [, month, day] = date.split("-").map(Number);
  expect(summary).toMatchObject({ status: "pending", verdict: "unique" });
  expect(questions[0].text).toContain(
    new Date(date).toLocaleDateString("en-US", { month: "long", day: "numeric", timeZone: "UTC" }),
  );
  expect(questions[1].text).toMatch(new RegExp(`${month}月${day}[日号]`));
  expect(pictures.days[0].title).toContain(date.slice(5));
  expect(tableView(task, { name: "trains", search: trip.problem.trip.departDate, offset: 0 }).matching).toBe(0);
  expect(history.at(-1).detail.changes.find(({ what }) => what === "Question (en)").from).toMatch(/^Hello\./);
  const [travel, solving] = [domainNamed("travel"), await loadSolving()];
  for (const taskCase of travel.cases(task))
    expect(travel.verify(taskCase, solving)).toMatchObject({ verdict: "unique", findings: [] });
});

test("an edit that makes a tie is stored but can't be approved, until it is pruned", async () => {
  const { trip } = await sampleTasks();
  const workspace = workspaceWith(trip);
  const stars = requestOf(trip).constraints.findIndex(({ kind }) => kind === "hotel_cheapest_star") + 1;
  const edit = changed(trip, { remove: [String(stars)], add: ["hotel_price_range min_price=1 max_price=9000"] });
  expect((await editLogic(workspace, trip, { ...edit, dryRun: true })).task.verification.verdict).toBe("ambiguous");
  expect(workspace.summary(trip.id)).toMatchObject({ verdict: "unique", revision: 1 });
  await editLogic(workspace, trip, edit);
  expect(() => approve(workspace, trip)).toThrow(/ambiguous/);

  const text = `Hello. ${workspace.task(trip.id).wording.en.text}`;
  editWording(workspace, trip, { reviewer, texts: { en: text } });
  await editLogic(workspace, trip, { ...edit, prune: true });
  expect(approve(workspace, trip).ids).toEqual([trip.id]);
  expect(workspace.task(trip.id).wording.en.text).toBe(text);
});

test("a cart that nothing can fill is still shown, without pictures", async () => {
  const { cart } = await sampleTasks();
  const workspace = workspaceWith(cart);
  await editLogic(workspace, cart, changed(cart, { add: ["stock item=1 operator=greater_than value=999999"] }));
  expect(taskView(workspace, cart.id)).toMatchObject({ summary: { verdict: "infeasible" }, pictures: { ledgers: [] } });
});

test("a change that lands while the solver runs makes the edit stale", async () => {
  const { cart } = await sampleTasks();
  const workspace = workspaceWith(cart);
  const overtaken = (job) => {
    approve(workspace, cart);
    return revise(job);
  };
  await expect(editLogic(workspace, cart, changed(cart, { remove: ["2"] }), overtaken)).rejects.toThrow(StaleError);
  expect(workspace.task(cart.id)).toEqual(cart);
});

test("mistakes in an edit are named by their place", async () => {
  const { trip } = await sampleTasks();
  expect(() => changed(trip, { set: ["peple=2"] })).toThrow(/nearest is "people"/);
  expect(() => changed(trip, { remove: ["9"] })).toThrow(/no constraint "9"/);
  expect(() => changed(trip, { add: ["hotel_cheapest_stra"] })).toThrow(/nearest is "hotel_cheapest_star"/);
  await expect(editLogic(workspaceWith(trip), trip, changed(trip, { set: ["people=many"] }))).rejects.toThrow(
    /^skeleton\.people:/,
  );
});

test("a kept edit takes in a colleague's changes, even to constraints that they renumbered or removed", () => {
  const request = (people, ...constraints) => ({
    skeleton: { people },
    constraints: constraints.map(([kind, item, value]) => ({ kind, fields: { item, value }, stored: {} })),
  });
  const base = request("2", ["brand", "1", "A"], ["brand", "2", "B"], ["color", "2", "Red"], ["size", "2", "M"]);
  const mine = request("2", ["brand", "1", "A"], ["brand", "2", "C"], ["color", "2", "Red"], ["stock", "1", "9"]);
  const theirs = request("3", ["brand", "1", "B"], ["color", "1", "Red"], ["size", "1", "M"]);
  const merged = request("3", ["brand", "1", "C"], ["color", "1", "Red"], ["stock", "1", "9"]);
  expect(mergeRequests(base, mine, theirs)).toEqual(merged);
  expect(mergeRequests(base, base, theirs)).toEqual(theirs);
  expect(mergeRequests(base, mine, base)).toEqual(mine);
});

test("a person's text is unconfirmed and first in the queue, and no confirmation outlives an edit", async () => {
  const { trip, cart } = await sampleTasks();
  const workspace = workspaceWith(cart, trip);
  const seen = { id: trip.id };
  const meaning = () => workspace.summary(trip.id).meaning;
  const type = (lead) => editWording(workspace, seen, { reviewer, texts: { en: `${lead} ${trip.wording.en.text}` } });
  const confirm = (at = seen) => confirmMeaning(workspace, at, { reviewer, language: "en" });
  const first = () => queuePage(workspace, {})[0].id;
  flagTask(workspace, { id: cart.id }, reviewer, "Odd");

  type("Hello.");
  expect([meaning(), first()]).toEqual([{ en: "unconfirmed", zh: "template" }, trip.id]);
  const { revision } = workspace.summary(trip.id);
  confirm();
  expect([meaning().en, first()]).toEqual(["confirmed", cart.id]);
  type("Hi.");
  expect(() => confirm({ id: trip.id, revision })).toThrow(/has changed/);
  expect(meaning().en).toBe("unconfirmed");

  confirm();
  const { task } = await revise({ task: workspace.task(trip.id), request: requestOf(trip), prune: false });
  expect(meaningsOf(task.wording)).toEqual({ en: "unconfirmed", zh: "template" });
});
