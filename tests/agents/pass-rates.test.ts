import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../agents/run.js";
import { filterOf } from "../../cli/options.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { stats } from "../../pipeline/stats.js";
import { withWorkspace } from "../../store/workspace.js";
import { scratchFolder } from "../support/scratch.js";
import { taskSet } from "./support.js";

const { workspace, carts } = await taskSet({ shopping: 3 });
const [a, b, c] = carts.map(({ task }) => task.id);
const ODD = 'org/q"wen3.5:8b=x';

await withWorkspace(workspace, {}, (store) => {
  store.setRuns(a, { model: ODD, runs: 4, passes: 4 });
  store.setRuns(a, { model: ODD, runs: 8, passes: 0 });
  store.setRuns(b, { model: ODD, runs: 4, passes: 1 });
});
const chosen = (...passRate) =>
  withWorkspace(workspace, {}, (store) => store.list(filterOf({ passRate })).map(({ id }) => id));

test("a second model's run leaves the first one's rates, and a filter combines them", async () => {
  await run({ workspace, model: "careful", out: scratchFolder() });
  expect(await chosen(`${ODD}=0,careful=1`)).toEqual([a]);
  expect(await chosen(`${ODD}=0-0.25`, "careful=0.5-1")).toEqual([a, b]);
  expect(await chosen(`${ODD}=0`, "careful=0")).toEqual([]);
  expect(await chosen("1")).toEqual([a, b, c]);
  expect((await stats({ workspace })).measures[`passRate of ${ODD}`]).toMatchObject({ tasks: 2, min: 0, max: 0.25 });
});

test.each([
  ["carefull=1", /no task has a pass rate for "carefull".*careful/s],
  ["careful=2", /not a range/],
  ["0,1", /more than one range/],
])("--pass-rate %s is refused", (value, message) => expect(chosen(value)).rejects.toThrow(message));

test("rows and the manifest carry the rates, until a task is reworded", async () => {
  const out = join(scratchFolder(), "set");
  await withWorkspace(workspace, {}, (store) => store.setWording(b, { en: { text: "Other.", source: "person" } }));
  await exportTasks({ workspace, out, format: "huggingface", includeUnreviewed: true, workers: 1 });
  const rows = readFileSync(join(out, "data/shopping/train.jsonl"), "utf8").trim().split("\n");
  const careful = { runs: 1, passes: 1 };
  const expected = [{ [ODD]: { runs: 8, passes: 0 }, careful }, {}, { careful }];
  expect(rows.map((row) => JSON.parse(JSON.parse(row).pass_rates))).toEqual(expected);
  const { tasks } = JSON.parse(readFileSync(join(out, "manifest.json"), "utf8"));
  expect(tasks.map(({ passRates = {} }) => passRates)).toEqual(expected);
});
