import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { survey } from "../released/survey.js";
import { FORMAT_1 } from "../support/released.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";

test("every released library name, kind, command, flag, JSON field and route is still there", async () => {
  // The same survey, of version 0.1.0.
  const released = readFileSync(join(FORMAT_1, "interfaces.txt"), "utf8").trim().split("\n");
  const current = new Set(await survey(ROOT, scratchFolder()));
  expect(released.filter((fact) => !current.has(fact))).toEqual([]);
});
