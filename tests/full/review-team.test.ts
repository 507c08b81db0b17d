import { expect, test } from "vitest";
import { eventually, openTask, project, seriousViolations, withBrowser } from "./review-browser.js";

const open = withBrowser();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const row = (page, id) => page.locator(`li[data-task="${id}"]`);
const listed = (page) => page.locator("li[data-task]").evaluateAll((rows) => rows.map(({ dataset }) => dataset.task));
const question = (page, language) => page.getByLabel(`Question in ${language}`);

/** A served workspace, and a way to join it in a browser of one's own. */
async function team(...generation) {
  const tools = project();
  await tools.run("generate", ...generation, "--workers", 1);
  const server = await tools.serve("--token", "a-token-for-this-test");
  const join = async (name, address = "") => {
    const page = await open(server.url + address);
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await openTask(page);
    return page;
  };
  const list = async (...filters) => (await tools.run("review", "list", ...filters)).tasks;
  return { ...tools, server, join, list };
}

async function writeNote(page, key, note) {
  await page.keyboard.press(key);
  await page.keyboard.type(note);
  await page.keyboard.press("Enter");
}

test("two reviewers who start on one task share out the queue, and neither overturns the other unasked", async () => {
  const { run, join, list } = await team("shopping", "--count", 6, "--level", 1);
  const first = await join("first");
  const ids = await listed(first);
  const second = await join("second", `#status=pending&task=${ids[0]}`);
  await second.getByText("first has this task open too").waitFor();

  await writeNote(first, "r", "Too plain");
  expect(await openTask(first, ids[0])).toBe(ids[1]);
  await first.keyboard.press("a");
  expect(await openTask(first, ids[1])).toBe(ids[2]);
  await run("review", "edit", ids[5], "--text", "Anything", "--override", "Look at this");
  await eventually(() => listed(second)).toEqual([ids[5], ids[0], ids[2], ids[3], ids[4]]);
  await row(second, ids[2]).getByText("Open with first").waitFor();
  await second.locator("main").getByText("Rejected by first").waitFor();

  await second.keyboard.press("a");
  await second
    .getByRole("dialog")
    .getByText(/first had rejected .*Too plain/)
    .waitFor();
  expect(await seriousViolations(second)).toEqual([]);
  await second.keyboard.press("Escape");
  await second.getByRole("dialog").waitFor({ state: "detached" });
  expect(await list("--status", "rejected")).toMatchObject([{ id: ids[0], reviewer: "first" }]);
  await second.keyboard.press("a");
  await button(second, "Approve anyway").click();
  expect(await openTask(second, ids[0])).toBe(ids[3]);

  // Undo is the reviewer's, wherever they ask for it.
  await first.keyboard.press("a");
  expect(await openTask(first, ids[2])).toBe(ids[4]);
  expect((await run("review", "undo", "--reviewer", "first")).tasks).toEqual([{ id: ids[2], status: "pending" }]);
  await first.keyboard.press("u");
  expect(await openTask(first, ids[4])).toBe(ids[1]);
  await first.close();
  await row(second, ids[1]).waitFor();
  await eventually(() => second.getByText("Open with").count()).toBe(0);

  await second.keyboard.press("b");
  await second.keyboard.press("Enter");
  await second.getByText(/is flagged: .*Look at this/).waitFor();
  expect(await list("--status", "pending")).toHaveLength(5);
  await second.keyboard.press("Enter");
  await second.getByText("All decided").waitFor();
});

test("no key does what was not meant, and no reason is lost", async () => {
  const { join, list } = await team("shopping", "--count", 3, "--level", 1);
  const page = await join("first");
  const ids = await listed(page);
  let release: () => void;
  const slow = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/tasks/${ids[1]}?*`, (route) => slow.then(() => route.continue()));
  await page.keyboard.press("a");
  await page.keyboard.type("rhas a b");
  await page.getByText("once the task has loaded").waitFor();
  release();
  await openTask(page, ids[0]);
  await page.keyboard.type("ad start");
  await page.keyboard.press("Enter");
  await openTask(page, ids[1]);
  expect(await list("--status", "rejected")).toMatchObject([{ id: ids[1], reason: "has a bad start" }]);

  await page.getByLabel("Difficulty").focus();
  await page.keyboard.press("h");
  await page.keyboard.press("e");
  await question(page, "English").waitFor();
  expect(await page.getByLabel("Difficulty").inputValue()).toBe("");
  await page.keyboard.press("Escape");

  await page.route("**/api/decisions/*", (route) => route.abort(), { times: 1 });
  await page.keyboard.press("b");
  await page.getByLabel("Decision").selectOption("rejected");
  await page.getByLabel("Reason").fill("All alike");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByText("can't be reached").waitFor();
  await page.getByLabel("Decision").focus();
  await page.keyboard.press("Enter");
  await page.getByText("All decided").waitFor();
  expect((await list()).find(({ id }) => id === ids[2]).reason).toBe("All alike");
});

test("each reviewer keeps their sample, finds the rest of it on returning, and draws again with its filters", async () => {
  const { run, join, list } = await team(
    "shopping",
    "--count",
    55,
    "--level",
    1,
    "--items",
    2,
    "--products",
    30,
    "--difficulty",
    "easy",
  );
  await run("generate", "shopping", "--count", 2, "--level", 2, "--workers", 1);
  const draw = async (page, name, size) => {
    await button(page, name).click();
    await page.getByLabel("Tasks to read").fill(String(size));
    await page.keyboard.press("Enter");
    await page.getByText(`${size} sampled tasks`).waitFor();
  };
  const first = await join("first", "#status=pending&group=level1");
  const second = await join("second");
  await draw(first, "Draw an audit sample", 54);
  await draw(second, "Draw again", 2);
  await second.close();
  const sample = (await list("--sample", 1)).map(({ id }) => id);
  await button(first, "Whole queue").click();
  await run("review", "reject", ...sample.slice(0, 51), "--reviewer", "first");
  await first.getByText("51 of 54 judged, 51 faults").waitFor();
  await button(first, "Show sample").click();
  await eventually(() => openTask(first)).toBe(sample[51]);

  await draw(first, "Draw again", 3);
  const audit = await run("review", "audit", "--reviewer", "first");
  expect(audit).toMatchObject({ number: 3, population: 4, filter: { groups: ["level1"] } });
  await first.getByLabel("Sample", { exact: true }).selectOption("1");
  await first.getByRole("link", { name: "55 tasks" }).click();
  await first.locator(".matching").getByText("55 tasks").waitFor();
});

test("a draft survives other tabs, the history and a colleague's edit, and claims no check that was not made", async () => {
  const { run, join, task, server } = await team("travel", "--count", 1, "--days", 2, "--kinds", "budget_constraint");
  const first = await join("first");
  const id = await openTask(first);
  const { wording, problem } = await task(id);
  await run("review", "edit", id, "--text", `Hello. ${wording.en.text}`);
  await button(first, "Dismiss").click();
  const tab = await first.context().newPage();
  await tab.goto(first.url());
  await openTask(tab);
  await first.keyboard.press("e");
  await question(first, "中文").fill(`你好！${wording.zh.text}`);
  await row(tab, id).getByText("Unsaved draft").waitFor();
  await tab.keyboard.press("e");
  await tab.keyboard.press("Escape");
  await tab.keyboard.press("4");
  await button(tab, "Edit from the earlier text").click();
  await eventually(() => question(first, "English").inputValue()).toBe(wording.en.text);
  await tab.close();
  await first.reload();
  expect(await question(first, "中文").inputValue()).toMatch(/^你好！/);
  await button(first, "Discard").click();

  const second = await join("second", `#task=${id}`);
  const type = async (page, label, value) => {
    await page.keyboard.press("l");
    await page.getByLabel(label).fill(String(value));
  };
  const save = async (page) => {
    await page.locator(".outcome:not(.waiting) .badge").first().waitFor();
    await page.keyboard.press("Control+Enter");
    await page.locator(".editing").waitFor({ state: "detached" });
  };
  const rooms = problem.trip.rooms === 1 ? 2 : 1;
  await type(first, "Max budget", 98_765);
  expect(await first.getByLabel("Max budget").evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  await type(second, "People", 2);
  await second.getByLabel("Rooms").fill(String(rooms));
  await eventually(() => second.locator(".outcome.waiting").count()).toBe(0);
  await save(second);
  await button(first, "Keep my edit").click();
  await eventually(() => first.getByLabel("Rooms").inputValue()).toBe(String(rooms));
  await save(first);
  const merged = (await task(id)).problem;
  expect(merged.trip).toMatchObject({ people: 2, rooms });
  expect(merged.constraints.find(({ kind }) => kind === "budget_constraint").params.max_budget).toBe(98_765);

  await first.keyboard.press("l");
  await first.getByLabel("Max budget").fill("1");
  await first.locator(".outcome").getByText("“Budget constraint”").first().waitFor();
  expect(await first.locator("main").innerText()).not.toMatch(/budget_constraint/);
  await button(first, "Discard").click();

  const caption = first.locator("[data-language=en] .caption");
  await first.keyboard.press("e");
  await question(first, "English").fill("Plan a trip.");
  await caption.getByText("problem").waitFor();
  await server.stop();
  await question(first, "English").fill("Plan any trip.");
  await caption.getByText("Not checked").waitFor();
});

test("a wrong token is explained on a page that takes the right one", async () => {
  const { server } = await team("shopping", "--count", 1, "--level", 3, "--difficulty", "hard");
  const page = await open(`${server.url}x`);
  await page.getByRole("heading", { name: "That access token is wrong" }).waitFor();
  await page.getByLabel("Access token").fill(server.token);
  await page.keyboard.press("Enter");
  await openTask(page);
  for (const width of [1280, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    const cut = await page
      .locator(".funnels li > span")
      .evaluateAll((labels) => labels.map((it) => it.scrollWidth > it.clientWidth));
    expect(new Set(cut)).toEqual(new Set([false]));
  }
});
