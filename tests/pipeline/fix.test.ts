import { join } from "node:path";
import { expect, it } from "vitest";
import { fixTasks } from "../../pipeline/fix.js";
import { hashesIn, jsonIn } from "../support/folders.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";

it("repairs faulty tasks into a copy, and leaves the original alone", async () => {
  const [path, out] = [join(ROOT, "tests/fixtures/shopping-cases/shoppingplanning/database_level3"), scratchFolder()];
  const before = hashesIn(path);
  const { fixes, summary } = await fixTasks({ path, out });
  expect(fixes.map(({ id, was }) => `${id} ${was}`)).toEqual([
    "shopping/level3/2 wrong-key",
    "shopping/level3/5 wrong-key",
    "shopping/level3/6 ambiguous",
  ]);
  expect(summary.unique).toBe(7);
  expect(jsonIn(out, "fixes.json")).toEqual(fixes);
  expect(hashesIn(path)).toEqual(before);
  await expect(fixTasks({ path, out })).rejects.toThrow("holds files");
});
