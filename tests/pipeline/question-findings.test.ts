import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { exportTasks } from "../../pipeline/export/index.js";
import { generate } from "../../pipeline/generate.js";
import { verify } from "../../pipeline/verify.js";
import { scratchFolder } from "../support/scratch.js";

it("verify tells of a question that has drifted from its constraints, or from its copy", async () => {
  const [workspace, out] = [scratchFolder(), join(scratchFolder(), "out")];
  await generate({ domain: "shopping", count: 1, flags: { level: 2 }, workspace });
  await exportTasks({ workspace, out, includeUnreviewed: true });
  const findings = async () => (await verify({ path: out })).tasks[0].findings;
  expect(await findings()).toEqual([]);

  const list = join(out, "shoppingplanning/data/level_2_query_meta.json");
  writeFileSync(list, readFileSync(list, "utf8").replace(/¥[\d,]+/g, "¥7,777"));
  expect((await findings()).slice(0, 2)).toEqual([
    { code: "question-mismatch", message: expect.stringContaining("differs from the one in validation_cases.json") },
    { code: "question-mismatch", message: expect.stringContaining("does not state the number") },
  ]);
});
