import { expect, it } from "vitest";
import { generate } from "../../pipeline/generate.js";
import { planforge } from "../support/cli.js";
import { mockModel } from "../support/mock-llm.js";
import { scratchFolder } from "../support/scratch.js";

it("exits with 1 when a question fails, and with 2 for a weak reader or no server", async () => {
  const workspace = scratchFolder();
  await generate({ domain: "shopping", count: 1, workspace, workers: 1, difficulty: "easy" });
  const { baseUrl } = await mockModel(() => "Hello.");
  const args = ["paraphrase", "--model", "writer", "--workspace", workspace];
  const env = { OPENAI_API_KEY: "", OPENAI_BASE_URL: "" };
  const served = { env: { ...env, OPENAI_BASE_URL: baseUrl } };
  expect(await planforge(args, served)).toMatchObject({ code: 2, stderr: expect.stringMatching(/misread 2 of 2/) });
  expect(await planforge([...args, "--no-try-reader"], served)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/flagged/),
  });
  expect(await planforge(args, { env })).toMatchObject({ code: 2, stderr: expect.stringMatching(/No model server/) });
});
