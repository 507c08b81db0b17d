import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ModelClient } from "../../llm/client.js";
import { generate } from "../../pipeline/generate.js";
import { subjectOf } from "../../pipeline/read-back/checker.js";
import { withWorkspace } from "../../store/workspace.js";
import { readingSchema } from "../../wording/read-back.js";
import { planforge } from "../support/cli.js";
import { startRealModel } from "../support/real-model.js";
import { scratchFolder } from "../support/scratch.js";
import { CARTS, faultsOf, TRIPS } from "../wording/fixtures.js";

describe("paraphrase with a real model", () => {
  let server = null;
  beforeAll(async () => {
    server = await startRealModel({ maxTokens: 200 });
  });
  afterAll(() => server?.stop());

  it("stores a draft only if it passed both checks, and keeps the others", async () => {
    const workspace = scratchFolder();
    await generate({
      domain: "travel",
      count: 2,
      workspace,
      workers: 1,
      difficulty: "easy",
      flags: { days: "2", lang: "en" },
    });
    const args = [
      "--model",
      server.model,
      "--base-url",
      server.baseUrl,
      "--workspace",
      workspace,
      "--attempts",
      1,
      "--concurrency",
      1,
    ];
    // This model fails the reader's trial, and the drafts are what is tested here.
    const { code, json } = await planforge(["paraphrase", ...args, "--no-try-reader", "--timeout", 280, "--json"], {
      env: { OPENAI_API_KEY: "" },
    });
    console.log("Drafts:", json.drafts);
    expect(json).toMatchObject({ questions: 2, left: 0, usage: { uncounted: 0 } });
    expect(json.usage.outputTokens).toBeGreaterThan(0);
    expect(code).toBe(json.reworded === 2 ? 0 : 1);
    await withWorkspace(workspace, {}, (store) => {
      for (const { id, flag } of store.list()) {
        const task = store.task(id);
        const [{ verdict }] = store.history(id).at(-1).detail.drafts;
        expect([task.wording.en.source, flag !== null]).toEqual(
          verdict === "accepted" ? ["model", false] : ["template", true],
        );
        expect(faultsOf({ ...subjectOf(task, "en"), text: task.wording.en.text })).toEqual([]);
      }
    });
  });

  it.each([TRIPS[0], CARTS[0]])("has the server take a read-back schema (%#)", async ({ vocabulary }) => {
    const client = new ModelClient({ baseUrl: server.baseUrl, apiKey: "" });
    const messages = [{ role: "user", content: "Hello" }];
    const { text } = await client.chat({
      model: server.model,
      messages,
      schema: readingSchema(vocabulary),
      temperature: 0,
      maxTokens: 20,
    });
    // Only the schema can have told the model this word.
    expect(text).toMatch(/\{\s*"skeleton"/);
  });
});
