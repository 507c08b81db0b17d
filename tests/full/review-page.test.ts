import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/shared.js";
import { eventually, openTask, project, seriousViolations, withBrowser } from "./review-browser.js";

const open = withBrowser();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const english = (page) => page.getByLabel("Question in English");

async function prepend(page, text) {
  await page.keyboard.press("e");
  await page.keyboard.press("Control+Home");
  await page.keyboard.type(text);
}

async function save(page) {
  await page.keyboard.press("Control+Enter");
  await page.locator(".editing").waitFor({ state: "detached" });
}

test("a task is edited and approved by keyboard alone, and only it is exported", async () => {
  const { cwd, run, serve } = project();
  await run("generate", "shopping", "--count", 3);
  const page = await open((await serve("--reviewer", "first")).url);
  const skipped = await openTask(page);
  await page.keyboard.press("s");
  const id = await openTask(page, skipped);
  await prepend(page, "Good morning, just a short list. ");
  await save(page);
  await page.keyboard.press("a");

  const third = await openTask(page, id);
  await page.keyboard.press("r");
  await page.keyboard.type("A dull list");
  await page.keyboard.press("Enter");
  expect(await openTask(page, third)).toBe(skipped);
  const rejected = async () => (await run("review", "list", "--status", "rejected")).tasks;
  expect(await rejected()).toMatchObject([{ id: third, reason: "A dull list" }]);
  await page.keyboard.press("u");
  expect(await openTask(page, skipped)).toBe(third);
  expect(await rejected()).toEqual([]);

  await run("export", "--out", "out");
  const read = (path) => JSON.parse(readFileSync(join(cwd, "out", path), "utf8"));
  const { tasks } = read("manifest.json");
  expect(tasks).toMatchObject([{ id, review: { status: "approved", decided: "opened", reviewer: "first" } }]);
  const [{ query }] = read(`shoppingplanning/data/level_${tasks[0].group.at(-1)}_query_meta.json`);
  expect(query).toMatch(/^Good morning, just a short list\. /);
});

test("a constraint lights up its words, and one that is typed away stands out and needs a reason", async () => {
  const { run, serve, task } = project();
  await run("generate", "travel", "--count", 1);
  const page = await open((await serve()).url);
  const id = await openTask(page);
  const { trip } = (await task(id)).problem;
  await page.locator(".wishes button").first().hover();
  await eventually(() => page.locator("[lang=en] mark.lit").allTextContents().then(String)).toContain(trip.destination);
  expect(await page.locator("[lang=zh-Hans] mark.lit").count()).toBeGreaterThan(0);

  await page.keyboard.press("e");
  await english(page).fill((await english(page).inputValue()).replaceAll(trip.destination, "the city"));
  expect(await page.locator(".wishes .missing").first().textContent()).toMatch(/Missing or changed in English/);
  await page.keyboard.press("Control+Enter");
  expect((await task(id)).wording.en.source).toBe("template");
  await page.keyboard.type("The agent should ask");
  await save(page);
  expect((await run("review", "list", "--flagged")).tasks[0].flag).toMatch(/The agent should ask/);
});

test("a logic edit that makes a tie blocks approval, and pruning repairs it", async () => {
  const { run, serve } = project();
  await run("generate", "travel", "--count", 1, "--days", 3, "--kinds", "hotel_cheapest_star");
  await run("review", "approve", "--all");
  const page = await open(`${(await serve()).url}/#task=`);
  const id = await openTask(page);
  const verdict = () => page.locator(".outcome .badge").allTextContents();
  await page.keyboard.press("l");
  await page.getByRole("button", { name: /Remove .*Hotel cheapest star/ }).click();
  await page.getByLabel("Kind of constraint to add").selectOption("hotel_price_range");
  await button(page, "Add").click();
  await page.getByLabel("Min price").fill("1");
  await page.getByLabel("Max price").fill("9000");
  await eventually(verdict).toEqual(["ambiguous"]);
  expect(await page.locator(".outcome .differs th").allTextContents()).toContain("Hotel");
  expect(await seriousViolations(page)).toEqual([]);
  await save(page);
  await page.keyboard.press("a");
  await page.getByText("Only a unique one can be approved").waitFor();
  expect((await run("review", "list")).tasks).toMatchObject([{ id, status: "pending", verdict: "ambiguous" }]);

  await page.keyboard.press("l");
  await button(page, "Prune again").click();
  await eventually(verdict).toEqual(["Proven unique"]);
  await save(page);
  await page.keyboard.press("a");
  await page.getByText("Approved by").waitFor();
  await run("export", "--out", "out");
  expect((await run("verify", "out")).tasks).toMatchObject([{ verdict: "unique" }, { verdict: "unique" }]);
});

test("of two reviewers, the second is refused and shown the change, and their text survives everything", async () => {
  const { run, serve, task } = project();
  await run("generate", "travel", "--count", 1);
  const token = ["--token", "a-token-for-this-test"];
  const server = await serve(...token);
  const [{ id }] = (await run("review", "list")).tasks;
  const join = async (name) => {
    const page = await open(server.url);
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await page.evaluate((task) => (location.hash = `task=${task}`), id);
    await openTask(page);
    return page;
  };
  const [first, second, third] = [await join("first"), await join("second"), await join("third")];
  await prepend(second, "Good evening. ");
  await prepend(first, "Hello there. ");
  await save(first);
  await second.keyboard.press("Control+Enter");
  await third.keyboard.press("a");
  await third.getByText("Nothing was stored").waitFor();
  for (const late of [second, third]) {
    expect(await late.getByRole("alert").textContent()).toMatch(/first reworded/);
    expect(await late.locator("[role=alert] ins").textContent()).toMatch(/Hello there/);
  }
  expect(await task(id)).toMatchObject({
    status: "pending",
    wording: { en: { text: expect.stringMatching(/^Hello/) } },
  });
  expect(await seriousViolations(second)).toEqual([]);

  expect((await server.stop()).code).toBe(0);
  await second.keyboard.press("Control+Enter");
  await second.getByRole("status").getByText("can't be reached").waitFor();
  await serve(...token, "--port", server.port);
  await second.reload();
  expect(await english(second).inputValue()).toMatch(/^Good evening\. /);
  await button(second, "Keep my edit").click();
  await save(second);
  expect((await task(id)).wording.en.text).toMatch(/^Good evening\. /);
});

test("markup in a product's name is shown as text", async () => {
  const markup = "<img src=x onerror=document.title=1>";
  const { cwd, run, serve } = project();
  const catalog = readFileSync(join(ROOT, "examples/electronics/products.csv"), "utf8");
  writeFileSync(join(cwd, "products.csv"), catalog.replace(/\n(?=.)/g, `\n${markup} `));
  await run("pack", "import", "products.csv", "--out", "pack");
  await run("generate", "shopping", "--pack", "pack", "--count", 1, "--level", 3);
  const page = await open((await serve()).url);
  const showsAsText = async (selector) => {
    await page.locator(selector).getByText(markup).first().waitFor();
    expect([await page.locator("img").count(), await page.title()]).toEqual([0, "planforge review"]);
  };
  await showsAsText(".key");
  await showsAsText(".ledger");
  await page.keyboard.press("2");
  await showsAsText(".grid");
  await prepend(page, `${markup} Spend at most 98765. `);
  await page.getByLabel("say why it is right").fill(markup);
  await save(page);
  await showsAsText(".question");
  await page.keyboard.press("4");
  await showsAsText(".history");
});

test("the queue is searched, audited and decided in bulk, beside a running generate", async () => {
  const { run, serve } = project();
  await run("generate", "travel", "--count", 2);
  const page = await open((await serve()).url);
  await openTask(page);
  await run("generate", "shopping", "--count", 60);
  await page.getByText("0 of 62 decided").waitFor();
  await page.keyboard.press("/");
  await page.keyboard.insertText("房");
  await page.getByText("2 tasks", { exact: true }).waitFor();
  await page.getByLabel("Search").fill("");

  await button(page, "Draw an audit sample").click();
  await page.getByLabel("Tasks to read").fill("3");
  await page.keyboard.press("Enter");
  await page.getByText("3 sampled tasks").waitFor();
  const generating = run("generate", "shopping", "--count", 90);
  for (let judged = 0, id = ""; judged < 3; judged++) {
    id = await openTask(page, id);
    await page.keyboard.press("a");
  }
  await page.getByText("Fault rate at most 63.2%").waitFor();
  await generating;

  await button(page, "Whole queue").click();
  await page.getByText("89 tasks", { exact: true }).waitFor();
  await page.keyboard.press("b");
  await button(page, "Approve 89 pending tasks").click();
  await page.getByText("92 of 92 decided").waitFor();
  await page.keyboard.press("u");
  await page.getByText("3 of 92 decided").waitFor();
});

test("axe finds nothing serious, and nothing overflows, in either scheme at either width", async () => {
  const { run, serve } = project();
  await run("generate", "travel", "--count", 1, "--days", 4, "--difficulty", "hard");
  await run("generate", "shopping", "--count", 1, "--level", 3, "--difficulty", "hard");
  const { url } = await serve();
  const views = {
    2: ".grid",
    3: "[aria-selected=true]:has-text('Pruning')",
    e: ".typing",
    l: ".outcome .badge",
    "?": "dialog",
    r: "dialog",
  };
  for (const [colorScheme, width] of ["light", "dark"].flatMap((scheme) =>
    [1280, 1920].map((size) => [scheme, size]),
  )) {
    const page = await open(url, { colorScheme, viewport: { width, height: 1000 } });
    const trip = await openTask(page);
    const isSound = async (where) => {
      expect(await seriousViolations(page), `${colorScheme} ${width} ${where}`).toEqual([]);
      expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    };
    await page.keyboard.press("c");
    await isSound("trip");
    for (const [key, selector] of width === 1280 ? Object.entries(views) : []) {
      await page.keyboard.press(key);
      await page.locator(selector).first().waitFor();
      await isSound(key);
      await page.keyboard.press("Escape");
    }
    await page.keyboard.press("j");
    await openTask(page, trip);
    await isSound("cart");
    // Or the next page would be kept away from the task that this one has open.
    await page.goto("about:blank");
  }
});
