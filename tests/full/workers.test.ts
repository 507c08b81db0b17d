import { join } from "node:path";
import { expect, it } from "vitest";
import { planforge } from "../support/cli.js";
import { hashesIn } from "../support/folders.js";
import { scratchFolder } from "../support/scratch.js";

it("generate gives the same bytes with one worker and with four", async () => {
  const [one, four] = await Promise.all(
    [1, 4].map(async (workers) => {
      const cwd = scratchFolder();
      const run = (...args) => planforge([...args, "--workers", workers], { cwd });
      await run("generate", "shopping", "--count", 15, "--seed", 41);
      await run("generate", "travel", "--count", 2, "--days", "2-3", "--seed", 41);
      expect((await run("export", "--out", "out", "--include-unreviewed", "--json")).json.exported).toBe(17);
      return hashesIn(join(cwd, "out"));
    }),
  );
  expect(four).toEqual(one);
});
