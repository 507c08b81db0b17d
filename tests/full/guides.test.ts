import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { CLI } from "../support/cli.js";
import { crewSource } from "../support/crew.js";
import { madeUpTown, pbfOf } from "../support/maps.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";

it.each(["README.md", "docs/write-a-task.md", "docs/plugins.md", "docs/add-a-city-or-a-catalog.md"])(
  "the commands of %s run in order",
  (page) => {
    const [cwd, bin] = [scratchFolder(), scratchFolder()];
    cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
    writeFileSync(join(cwd, "crew.ts"), crewSource());
    writeFileSync(join(cwd, "helsinki.osm.pbf"), pbfOf(madeUpTown("Helsinki", 60.17, 24.94)));
    symlinkSync(CLI, join(bin, "planforge"));
    const commands = [...readFileSync(join(ROOT, page), "utf8").matchAll(/```sh\n([^`]+)```/g)]
      .flatMap(([, block]) => block.replaceAll("\\\n", " ").split("\n"))
      // `review` by itself serves a page until it is stopped.
      .filter((line) => line.startsWith("planforge ") && !/^planforge review\s*(#|$)/.test(line));
    expect(commands.length).toBeGreaterThan(2);
    for (const command of commands) {
      const env = { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` };
      const { status, stdout, stderr } = spawnSync("bash", ["-c", command], { cwd, env, encoding: "utf8" });
      expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
    }
  },
);
