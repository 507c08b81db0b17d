import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { serve } from "../../agents/serve.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { callsFor, planTextOf, taskSet } from "../agents/support.js";
import { PYTHON_BIN } from "../support/python.js";
import { ROOT } from "../support/shared.js";

const { folder, workspace, carts, trips } = await taskSet({ shopping: 3, travel: 1 });
const path = join(folder, "dataset");
await exportTasks({ workspace, out: path, format: "huggingface", includeUnreviewed: true, workers: 1 });
const server = await serve({ path, port: 0, token: "a-token-for-this-test" });
afterAll(server.close);

const cases = [...carts, ...trips].flatMap((drawn) => drawn.cases);
const solutions = Object.fromEntries([
  ...carts.map(({ cases: [{ question, key }] }) => [question, { calls: callsFor(key), answer: "Done." }]),
  ...trips[0].cases.map(({ question, language }) => [
    question,
    { calls: [["recommend_attractions", { city: "any" }]], answer: planTextOf(trips[0].task, language) },
  ]),
]);

test.each([
  ["solves each task", solutions, 1],
  ["does nothing", {}, 0],
])(
  "Inspect scores a model that %s",
  async (_, scripts, score) => {
    const args = [join(ROOT, "examples/inspect"), path, server.url, join(folder, "logs")];
    const python = promisify(execFile)(
      join(PYTHON_BIN, "python"),
      ["-B", join(import.meta.dirname, "inspect-script.py"), ...args],
      { cwd: folder, env: { ...process.env, PLANFORGE_TOKEN: server.token } },
    );
    python.child.stdin.end(JSON.stringify(scripts));
    expect(JSON.parse((await python).stdout)).toEqual(Object.fromEntries(cases.map(({ id }) => [id, score])));
  },
  300_000,
);
