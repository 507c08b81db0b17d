import { execFile } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { planforge } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";

it.each(["glpk", "highs"])(
  "memory levels off while %s verifies 2,000 tasks, and the process exits by itself",
  async (solver) => {
    const workspace = scratchFolder();
    await planforge(["generate", "shopping", "--count", 100, "--items", 3, "--products", 50, "--workspace", workspace]);
    const script = `
    import { verify } from ${JSON.stringify(pathToFileURL(join(ROOT, "dist/index.js")).href)};
    const rounds = [];
    for (let round = 0; round < 20; round++) {
      const { summary } = await verify({ workspace: process.argv[1], solver: process.argv[2], workers: 1 });
      gc();
      gc();
      const { heapUsed, external } = process.memoryUsage();
      rounds.push({ unique: summary.unique, megabytes: (heapUsed + external) / 2 ** 20 });
    }
    console.log(JSON.stringify(rounds));`;
    const { stdout } = await promisify(execFile)(process.execPath, [
      "--expose-gc",
      "--input-type=module",
      "-e",
      script,
      workspace,
      solver,
    ]);
    const rounds = JSON.parse(stdout);
    expect(rounds.map(({ unique }) => unique)).toEqual(Array(20).fill(100));
    // WebAssembly memory counts as external.
    expect(rounds.at(-1).megabytes - rounds[4].megabytes).toBeLessThan(5);
  },
);
