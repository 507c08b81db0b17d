import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { storedFolder } from "../support/released.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";

test("a program that compiled against the released types still compiles", () => {
  const folder = storedFolder("types", scratchFolder());
  const current = JSON.stringify(join(ROOT, "dist/index.js"));
  // A list of choices may grow, and this one has.
  const task = join(folder, "model/task.d.ts");
  writeFileSync(task, readFileSync(task, "utf8").replace(/(type Difficulty =).*/, `$1 import(${current}).Difficulty;`));
  // Two copies of a class with private members never match, and programs only receive this one.
  writeFileSync(
    join(folder, "model/random.d.ts"),
    `export * from ${JSON.stringify(join(ROOT, "dist/model/random.js"))};`,
  );

  const names = [...readFileSync(join(folder, "index.d.ts"), "utf8").matchAll(/export (?:type )?\{([^}]*)\}/g)]
    .flatMap(([, list]) => list.split(",").map((name) => name.replace("type ", "").trim()))
    .filter(Boolean);
  const given = [
    ...names.filter((name) => name.endsWith("Options")),
    "Domain",
    "Task",
    "Solving",
    "Spec",
    "TaskFilter",
  ];
  const taken = [...names.filter((name) => name.endsWith("Result")), "Domain", "Task", "Stats", "TaskSummary", "Score"];
  const program = [
    `import type * as Then from "./index.js"; import type * as Now from ${current};`,
    `export type { ${names.join(", ")} } from ${current};`,
    ...given.map((name) => `export const give${name} = (value: Then.${name}): Now.${name} => value;`),
    ...taken.map((name) => `export const take${name} = (value: Now.${name}): Then.${name} => value;`),
  ];
  writeFileSync(join(folder, "program.ts"), program.join("\n"));
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const flags = "--noEmit --strict --skipLibCheck --module nodenext --types node program.ts".split(" ");
  const { stdout, status } = spawnSync(join(ROOT, "node_modules/.bin/tsc"), flags, { cwd: folder, encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
  expect(given.length).toBeGreaterThan(15);
});
