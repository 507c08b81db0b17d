import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../../pipeline/generate.js";
import { paraphrase } from "../../pipeline/paraphrase/index.js";
import { subjectOf } from "../../pipeline/read-back/checker.js";
import { withWorkspace } from "../../store/workspace.js";
import { planforge, startPlanforge } from "../support/cli.js";
import { mockModel } from "../support/mock-llm.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";
import { eventually, openTask, project, seriousViolations, withBrowser } from "./review-browser.js";

const open = withBrowser();
const ALL_RULES = [1, 2, 3, 4, 5];

const EN =
  "Three people are going from Shanghai to Nanjing on Friday, April 9, 2027, back on April 11, in one room, the same hotel throughout. Book the cheapest 4-star hotel. Take the cheapest direct train on both journeys. Keep the total to at most ¥17,200. Plan one meal at the restaurant near ATTRACTION that costs the least, and one near OTHER with outdoor seating.";
const ZH =
  "我们3个人2027年4月9日（周五）从上海去南京，4月11日返回，订1间房，全程住同一家酒店。请住最便宜的4星级酒店。往返都坐最便宜的直达火车。总预算不超过17200元。";

/** Each changes the meaning, and no figure, name or date. */
const CHANGES = [
  ["en", "the cheapest 4-star", "anything but the cheapest 4-star"],
  ["zh", "请住最便宜的", "别住最便宜的"],
  ["en", "¥17,200", "¥17,200 per person"],
  ["en", "both journeys", "the outbound journey"],
  ["en", "with outdoor seating", "without outdoor seating"],
  ["en", "costs the least", "costs the most"],
];

const CONSTRAINTS = [
  "hotel_cheapest_star: 4",
  "train_cheapest_direct: {direction: both}",
  "budget_constraint: 17200",
  "restaurant_cheapest_nearby_attraction",
  "restaurant_specific_tag_nearby: {required_tag: Outdoor Seating}",
];

function writeSpec(cwd, constraints, more) {
  const skeleton = "{origin: Shanghai, destination: Nanjing, days: 3, people: 3, rooms: 1, depart_date: 2027-04-09}";
  const list = constraints.map((line) => `  - ${line}`).join("\n");
  writeFileSync(join(cwd, "spec.yaml"), `domain: travel\nskeleton: ${skeleton}\nconstraints:\n${list}\n${more}\n`);
}

const stored = (cwd, read) => withWorkspace(join(cwd, ".planforge"), {}, read);
const manifestOf = (cwd) => JSON.parse(readFileSync(join(cwd, "out/manifest.json"), "utf8"));

/** A model that reads the one task's constraints in any text, and also the wish that `extra` finds in it. */
function readerOf(cwd, extra) {
  return mockModel(async ({ messages: [, { content }] }) => {
    const task = await stored(cwd, (store) => store.task(store.list()[0].id));
    const { request } = subjectOf(task, /[\u4e00-\u9fff]/.test(content) ? "zh" : "en");
    return JSON.stringify({ ...request, others: content.match(extra) ?? [], confirmed: ALL_RULES });
  });
}

test("no typed change of meaning shows as established, until a person or a model confirms the text", async () => {
  const { cwd, run, serve } = project();
  writeSpec(cwd, CONSTRAINTS, "closed: true");
  const [{ id }] = (await run("author", "spec.yaml")).tasks;
  const task = await stored(cwd, (store) => store.task(id));
  const places = (language) =>
    subjectOf(task, language).request.constraints.flatMap((it) => it.params.attraction_name ?? []);
  const [[en, enOther], [zh, zhOther]] = [places("en"), places("zh")];
  const faithful = {
    en: EN.replace("ATTRACTION", en).replace("OTHER", enOther),
    zh: `${ZH}在${zh}附近人均最低的餐厅吃一顿，再在${zhOther}附近有户外座位的餐厅吃一顿。`,
  };
  const server = await serve("--reviewer", "first");
  let page = await open(server.url);
  await openTask(page);
  const shown = (language) => page.locator(`main [data-language=${language}] .meaning`).textContent();
  const meaning = () => stored(cwd, (store) => store.summary(id).meaning);
  const type = async (language, text) => {
    await page.keyboard.press("e");
    await page.locator(`[data-language=${language}] textarea`).fill(text);
    await eventually(() => shown(language)).toBe("Meaning: unconfirmed");
    await page.keyboard.press("Control+Enter");
    await page.locator(".editing").waitFor({ state: "detached" });
  };
  const confirm = async (language) => {
    await page.keyboard.press("m");
    for (const { sentence } of subjectOf(task, language).wishes) {
      await eventually(() => page.locator(".ask b").textContent()).toBe(sentence);
      await page.keyboard.press("y");
    }
    await page.getByText("Is that all").waitFor();
    expect((await meaning())[language]).toBe("unconfirmed");
    await page.keyboard.press("y");
    await eventually(() => shown(language)).toBe("Meaning: confirmed");
  };

  for (const [language, from, to] of CHANGES) {
    expect(faithful[language]).toContain(from);
    await type(language, faithful[language].replace(from, to));
    expect([await shown(language), (await meaning())[language]]).toEqual(["Meaning: unconfirmed", "unconfirmed"]);
    expect(await page.locator(".question").textContent()).not.toMatch(/✓|passed/);
    // So that the next change has a confirmation to undo.
    await type(language, faithful[language]);
    await confirm(language);
  }
  expect(await run("review", "list", "--flagged")).toEqual({ tasks: [] });

  const dearest = faithful.en.replace("costs the least", "costs the most");
  await type("en", dearest);
  await page.keyboard.press("m");
  await page.keyboard.press("y");
  await page.locator(".confirming mark.lit").first().waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await page.keyboard.press("n");
  await page.locator(".editing").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".editing").waitFor({ state: "detached" });
  await page.keyboard.press("a");
  await page.getByText("approved, with its meaning unconfirmed").waitFor();
  const exported = await run("export", "--out", "out");
  expect(exported.warnings).toContainEqual(expect.stringMatching(/unconfirmed.*\(1 of 1 tasks\)/));
  expect(manifestOf(cwd).tasks[0].meaning).toEqual({ en: "unconfirmed", zh: "confirmed" });
  expect(await run("export", "--out", "none", "--confirmed-only")).toMatchObject({
    exported: 0,
    leftOut: { unconfirmed: 1 },
  });

  const { baseUrl } = await readerOf(cwd, /costs the most/);
  page = await open(
    `${(await serve("--reviewer", "first", "--check-model", "reader", "--base-url", baseUrl)).url}/#task=${id}`,
  );
  await page.locator(".problems").getByText("not on the list: costs the most").waitFor();
  expect(await shown("en")).toBe("Meaning: unconfirmed");
  await type("en", faithful.en);
  await eventually(() => shown("en")).toBe("Meaning: read-back");
});

test("a spec's question with wishes that nothing enforces stays unconfirmed, in every command", async () => {
  const { cwd, run } = project();
  const faithful = `${EN.split(" Take the")[0]}`;
  writeSpec(cwd, CONSTRAINTS.slice(0, 1), `question: ${faithful} Our toddler naps after lunch, so no temples please.`);
  const model = ["--check-model", "reader", "--base-url", (await readerOf(cwd, /no temples/)).baseUrl];
  const [{ id, ...made }] = (await run("author", "spec.yaml", ...model)).tasks;
  expect(made).toMatchObject({ meaning: { en: "unconfirmed" }, readBack: [{ outcome: "differs" }] });

  await run("export", "--out", "out", "--include-unreviewed", "--format", "huggingface");
  expect(JSON.parse(readFileSync(join(cwd, "out/data/travel/train.jsonl"), "utf8")).meaning).toBe("unconfirmed");
  expect(readFileSync(join(cwd, "out/README.md"), "utf8")).toContain("| `unconfirmed` | 1 |");
  expect(await planforge(["verify", "out", ...model], { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/no temples[\s\S]*0 of 1 task read back/),
  });

  const answer = async (answers) => {
    const { child, ended } = startPlanforge(["review", "confirm"], { cwd });
    child.stdin.end(answers);
    return (await ended).code;
  };
  // The route, the party, the one hotel and the constraint are there, but that is not all.
  expect(await answer("y\ny\ny\ny\nn\n")).toBe(1);
  const weak = ["--check-model", "weak", "--base-url", (await readerOf(cwd, /\w+/)).baseUrl];
  expect(await planforge(["review", "confirm", ...weak], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("misread 2 of 2 template questions"),
  });
  expect((await run("review", "edit", id, "--text", faithful, ...model)).meaning).toEqual({ en: "read-back" });
  expect((await run("review", "edit", id, "--text", `Hello. ${faithful}`)).meaning).toEqual({ en: "unconfirmed" });
  expect(await answer("y\n".repeat(5))).toBe(0);
});

test.each([
  ["tour", []],
  ["meals", [join(ROOT, "examples/plugins/meals.ts")]],
])(
  "a model rewords the questions of %s, and is not shown their skeleton when it reads them",
  async (domain, plugins) => {
    const workspace = scratchFolder();
    await generate({ domain, plugins, count: 1, workspace, workers: 1, difficulty: "easy" });
    const task = await withWorkspace(workspace, {}, (store) => store.task(store.list()[0].id));
    const { request } = subjectOf(task, "en");
    const { baseUrl, requests } = await mockModel(({ model }) =>
      model === "reader"
        ? JSON.stringify({ ...request, others: [], confirmed: ALL_RULES })
        : `Hi! ${task.wording.en.text}`,
    );
    const options = { workspace, plugins, baseUrl, apiKey: "", model: "writer", checkModel: "reader" };
    expect(await paraphrase({ ...options, filter: { language: "en" } })).toMatchObject({ reworded: 1, failed: [] });
    expect((await withWorkspace(workspace, {}, (store) => store.summary(task.id))).meaning.en).toBe("read-back");
    const [houseRules] = requests[0].body.messages[0].content.match(/^1\. .*/m);
    expect(houseRules).toContain("…");
    expect(houseRules.slice(3)).not.toMatch(/\d/);
  },
);
