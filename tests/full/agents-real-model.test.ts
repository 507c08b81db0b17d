import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { taskSet } from "../agents/support.js";
import { planforge } from "../support/cli.js";
import { startRealModel } from "../support/real-model.js";

const { folder, workspace, carts } = await taskSet({ shopping: 1 });

test("a small real model takes a task to its end", async () => {
  const { baseUrl, model, stop } = await startRealModel({ maxTokens: 120 });
  onTestFinished(stop);
  const out = join(folder, "run");
  const server = ["--model", model, "--base-url", baseUrl, "--temperature", 0];
  const { code, json } = await planforge(
    ["run", "--workspace", workspace, ...server, "--runs", 1, "--max-calls", 3, "--out", out, "--json"],
    { env: { OPENAI_API_KEY: "" } },
  );
  expect([code, json.left, json.summary.episodes]).toEqual([0, 0, 1]);
  const trajectory = JSON.parse(readFileSync(join(out, "trajectories", carts[0].cases[0].id, "run-1.json"), "utf8"));
  console.info(trajectory.ending, trajectory.calls, trajectory.tokens, trajectory.messages[2]);
  expect(trajectory.messages[2].role).toBe("assistant");
  expect(trajectory.tokens.output).toBeGreaterThan(0);
}, 1_200_000);
