import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { findCases } from "../../../input/shopping/find-cases.js";
import { readCase } from "../../../input/shopping/read-case.js";
import { verifyCase } from "../../../solver/shopping/verify.js";
import { publishedTasks, SHARED } from "../../support/shared.js";

export function recordedVerdicts() {
  const all = JSON.parse(readFileSync(join(SHARED, "published/verdicts.json"), "utf8"));
  return Object.fromEntries(
    Object.entries(all)
      .filter(([id]) => id.startsWith("shopping/"))
      .map(([id, { verdict, best_total }]) => [id, { verdict, best_total }]),
  );
}

export function expectRecordedVerdicts(solving) {
  const found = findCases(publishedTasks()).map((location) => {
    const { verdict, best } = verifyCase(readCase(location), solving);
    return [location.id, { verdict, best_total: best?.total }];
  });
  expect(Object.fromEntries(found)).toEqual(recordedVerdicts());
}
