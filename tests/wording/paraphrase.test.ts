import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { generate } from "../../pipeline/generate.js";
import { estimateParaphrase, paraphrase } from "../../pipeline/paraphrase/index.js";
import { subjectOf } from "../../pipeline/read-back/checker.js";
import { Workspace } from "../../store/workspace.js";
import { completion, failure, mockModel } from "../support/mock-llm.js";
import { scratchFolder } from "../support/scratch.js";

const KEY = "sk-made-up-0123456789";
const EMPTY_ACCOUNT = failure(429, `No quota for ${KEY}`, { code: "insufficient_quota" });
const original = mkdtempSync(join(tmpdir(), "planforge-"));

beforeAll(async () => {
  await generate({
    domain: "shopping",
    count: 1,
    workspace: original,
    workers: 1,
    difficulty: "easy",
    flags: { level: "1" },
  });
  await generate({
    domain: "travel",
    count: 1,
    workspace: original,
    workers: 1,
    difficulty: "easy",
    flags: { days: "2" },
  });
});
afterAll(() => rmSync(original, { recursive: true }));

/** A workspace with three questions, and a model that is faithful except where `misbehave` gives another reply. */
async function setUp(misbehave = () => undefined) {
  const folder = scratchFolder();
  cpSync(original, folder, { recursive: true });
  const workspace = new Workspace(folder);
  onTestFinished(() => workspace.close());
  const questions = workspace.list().flatMap(({ id, languages }) =>
    languages.map((language) => {
      const task = workspace.task(id);
      const template = task.wording[language].text;
      return {
        id,
        ...subjectOf(task, language),
        template,
        draft: `${language === "zh" ? "打扰啦！" : "Hey there! "}${template}`,
      };
    }),
  );
  const server = await mockModel((body, index) => {
    const isReading = body.messages[0].content.includes("JSON");
    const { content } = body.messages[1];
    const question = questions.find((it) =>
      isReading ? content.includes(it.template) : content.includes(it.wishes[0].sentence),
    );
    const reading = { ...question?.request, others: [], confirmed: [1, 2, 3, 4] };
    return (
      misbehave({ isReading, question, reading, index, body, workspace }) ??
      (isReading ? JSON.stringify(reading) : question.draft)
    );
  });
  const run = (options) =>
    paraphrase({
      workspace: folder,
      model: "writer",
      baseUrl: server.baseUrl,
      apiKey: KEY,
      wait: async () => {},
      tryReader: false,
      ...options,
    });
  const sources = () => questions.map(({ id, language }) => workspace.task(id).wording[language].source);
  return { ...server, folder, workspace, questions, run, sources, cart: questions[0].id };
}
const CART = { filter: { domains: ["shopping"] } };

describe("paraphrase", () => {
  it("stores faithful drafts with their history, and pays nothing the second time", async () => {
    const { run, workspace, questions, requests, load, cart } = await setUp(({ isReading, question }) =>
      isReading ? undefined : `<think>Hm, 99?</think>\nHere is the message:\n\n${question.draft}`,
    );
    const result = await run({ checkModel: "reader", concurrency: 1 });
    expect(result).toMatchObject({
      questions: 3,
      reworded: 3,
      left: 0,
      usage: { calls: 6, inputTokens: 60, outputTokens: 30 },
    });
    for (const { id, language, draft } of questions)
      expect(workspace.task(id).wording[language]).toEqual({ text: draft, source: "model" });
    expect(workspace.history(cart).at(-1).detail).toMatchObject({
      model: "writer",
      checkModel: "reader",
      drafts: [{ verdict: "accepted" }],
    });
    expect([requests[1].body.model, requests[1].body.messages[1].content, load.most]).toEqual([
      "reader",
      questions[0].draft,
      1,
    ]);
    expect(await run()).toMatchObject({ questions: 0, skipped: { reworded: 2 }, usage: { calls: 0 } });
  });

  it.each([
    [0, 4],
    [1, 5],
    [2, undefined],
  ])("first tries the reader on templates, of which it misreads %i", async (misread, calls) => {
    const { run, requests, questions, workspace } = await setUp(({ isReading, index }) => {
      const { skeleton, constraints } = questions[0].request;
      const reading = { skeleton, constraints: constraints.slice(index < misread ? 1 : 0), others: [] };
      return isReading ? JSON.stringify({ ...reading, confirmed: [1, 2, 3, 4] }) : undefined;
    });
    const result = run({ ...CART, checkModel: "reader", tryReader: undefined });
    if (calls) expect(await result).toMatchObject({ reworded: 1, usage: { calls } });
    else {
      await expect(result).rejects.toThrow(/"reader" misread 2 of 2 template questions/);
      expect([requests.map(({ body }) => body.model), workspace.count({ flagged: true })]).toEqual([
        ["reader", "reader"],
        0,
      ]);
    }
  });

  it("never shows the model a secret, even one that it has guessed", async () => {
    const { run, requests, questions } = await setUp(({ question }) => `${question.draft} ${question.secrets[0].text}`);
    expect((await run()).drafts["failed-rules"]).toBe(9);
    const sent = JSON.stringify(requests.map(({ body }) => body));
    for (const { text } of questions.flatMap(({ secrets }) => secrets)) expect(sent).not.toContain(text);
  });

  it("retries with the reasons", async () => {
    const { run, requests } = await setUp(({ index, question }) =>
      index === 0 ? `${question.draft} Allow ¥987 for gifts.` : undefined,
    );
    expect(await run(CART)).toMatchObject({ reworded: 1, drafts: { "failed-rules": 1, accepted: 1 } });
    expect(requests[1].body.messages.at(-1).content).toContain('"987"');
  });

  it.each([
    [[1, 2, 3, 4], "accepted"],
    [[1], "failed-read-back"],
    [undefined, "failed-read-back"],
  ])("asks the reader about the house rules: %j", async (confirmed, verdict) => {
    const draft = ({ wishes }) =>
      `${wishes
        .slice(0, -1)
        .map(({ sentence }) => sentence)
        .join(" ")} That'll do.`;
    const { run, requests, questions } = await setUp(({ isReading, question }) =>
      isReading ? JSON.stringify({ ...questions[0].request, others: [], confirmed }) : draft(question),
    );
    expect((await run({ ...CART, attempts: 1 })).drafts[verdict]).toBe(1);
    expect(requests[1].body.messages[0].content).toContain(`3. ${questions[0].wishes.at(-1).sentence}`);
  });

  it("refuses the list of wishes handed back, but not a customer's own list", async () => {
    const asList = (lines) => lines.map((line) => `- ${line}`).join("\n");
    const { run, questions } = await setUp(({ index, question, isReading }) => {
      if (isReading) return JSON.stringify({ ...questions[0].request, others: [], confirmed: [1, 2, 3] });
      return asList(
        index === 0 ? question.wishes.map(({ sentence }) => sentence) : question.template.split(/(?<=\.)\s+/),
      );
    });
    expect((await run(CART)).drafts).toMatchObject({ "failed-rules": 1, accepted: 1 });
  });

  const drafting =
    (reply) =>
    ({ isReading }) =>
      isReading ? undefined : reply;
  const reading = (replyTo) => (turn) => (turn.isReading ? replyTo(turn.reading) : undefined);
  it.each([
    ["reasoning and no content", "no-draft", 3, drafting(completion({ content: null, reasoning_content: "Hm" }))],
    ["no choices", "no-draft", 3, drafting({ status: 200, body: { choices: [] } })],
    [
      "a draft that is cut off",
      "no-draft",
      3,
      ({ question }) => completion(question.draft, { finishReason: "length" }),
    ],
    [
      "a reading that is cut off",
      "unchecked",
      4,
      reading((it) => completion(JSON.stringify(it).slice(0, -9), { finishReason: "length" })),
    ],
    ["prose for a reading", "unchecked", 4, reading(() => "It looks faithful to me.")],
    [
      "a reading that lacks a field",
      "unchecked",
      4,
      reading(({ skeleton }) => JSON.stringify({ skeleton, others: [] })),
    ],
    [
      "a reading that lacks a wish",
      "failed-read-back",
      6,
      reading((it) => JSON.stringify({ ...it, constraints: it.constraints.slice(1) })),
    ],
  ])("keeps the template and flags the task after %s", async (_, verdict, calls, misbehave) => {
    const { run, workspace, requests, questions, cart } = await setUp(misbehave);
    expect(await run(CART)).toMatchObject({ reworded: 0, failed: [{ id: cart }] });
    expect(requests).toHaveLength(calls);
    expect(workspace.task(cart).wording.en).toEqual({ text: questions[0].template, source: "template" });
    expect(workspace.summary(cart).flag).toMatch(/No faithful rewording/);
    expect(workspace.history(cart).at(-1).detail.drafts.at(-1).verdict).toBe(verdict);
  });

  it("stores a draft without what the model says about it", async () => {
    const { run, workspace, questions, cart } = await setUp(({ isReading, question }) =>
      isReading
        ? undefined
        : `You're right, I apologize for the mistake. Here is the corrected text:\n\n${question.draft}\n\nLet me know if you'd like me to adjust the tone!`,
    );
    await run(CART);
    expect(workspace.task(cart).wording.en.text).toBe(questions[0].draft);
  });

  it.each([
    [
      "a web page",
      () => ({ status: 200, body: "<!doctype html>", headers: { "content-type": "text/html" } }),
      /web page/,
    ],
    ["a refusal of every draft", () => failure(400, "Model unloaded"), /Model unloaded/],
    ["a refusal of every reading", reading(() => failure(400, "Model unloaded")), /Model unloaded/],
  ])("blames the server, and flags no task, for %s", async (_, misbehave, cause) => {
    const { run, workspace } = await setUp(misbehave);
    expect(await run()).toMatchObject({ left: 3, failed: [], unavailable: expect.stringMatching(cause) });
    expect(workspace.count({ flagged: true })).toBe(0);
  });

  it("takes its own flag off after a later success, and leaves a reviewer's", async () => {
    const { run, workspace, cart } = await setUp(({ index }) => (index === 0 ? "Hello." : undefined));
    workspace.setReview(cart, { flag: "Odd price" });
    await run({ ...CART, attempts: 1 });
    expect(workspace.summary(cart).flag).toMatch(/^Odd price \| No faithful/);
    await run(CART);
    expect(workspace.summary(cart).flag).toBe("Odd price");
  });

  it("finishes after two 429s, on a server without JSON output", async () => {
    const { run } = await setUp(({ index, body }) =>
      index < 2 ? EMPTY_ACCOUNT : body.response_format && failure(400, "Unknown field"),
    );
    expect(await run()).toMatchObject({ reworded: 3, left: 0 });
  });

  it("stops soon on an empty account, keeps finished work, and stores no key", async () => {
    const { run, requests, sources, workspace, folder } = await setUp(({ index }) =>
      index >= 2 && index < 7 ? EMPTY_ACCOUNT : undefined,
    );
    const result = await run({ concurrency: 1 });
    expect(result).toMatchObject({
      reworded: 1,
      left: 2,
      failed: [],
      unavailable: expect.stringMatching(/out of credit/),
    });
    expect([requests.length, sources(), workspace.count({ flagged: true })]).toEqual([
      7,
      ["model", "template", "template"],
      0,
    ]);
    expect(await run()).toMatchObject({ reworded: 2, usage: { calls: 4 } });
    const stored = readdirSync(folder).map((file) => readFileSync(join(folder, file), "latin1"));
    expect([...stored, JSON.stringify(result)].some((text) => text.includes(KEY))).toBe(false);
  });

  it("leaves approved tasks and people's wordings alone unless asked", async () => {
    const { run, workspace, questions, cart } = await setUp();
    workspace.setWording(cart, { en: { text: questions[0].template, source: "person" } });
    workspace.setReview(questions[1].id, { status: "approved" });
    expect(await run()).toMatchObject({ questions: 0, skipped: { edited: 1, approved: 1 } });
    expect(await run({ includeApproved: true, includeEdited: true })).toMatchObject({ reworded: 3 });
    expect(workspace.summary(questions[1].id).status).toBe("pending");
  });

  it("gives way to a reviewer who saves meanwhile", async () => {
    const mine = { en: { text: "Mine", source: "person" } };
    const { run, workspace, cart } = await setUp((turn) =>
      turn.isReading ? turn.workspace.setWording(turn.question.id, mine) : undefined,
    );
    expect(await run(CART)).toMatchObject({ reworded: 0, changed: 1 });
    expect(workspace.task(cart).wording).toEqual(mine);
  });

  it("estimates for the chosen questions", async () => {
    const { folder } = await setUp();
    const estimate = (options) => estimateParaphrase({ workspace: folder, ...options });
    expect(await estimate({})).toMatchObject({ questions: 3, least: { calls: 6 }, most: { calls: 18 } });
    expect(await estimate({ filter: { language: "zh" } })).toMatchObject({ questions: 1 });
    expect(await estimate({ limit: 1 })).toMatchObject({ tasks: 1 });
  });
});
