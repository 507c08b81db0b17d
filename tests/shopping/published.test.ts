import { test } from "vitest";
import { describeWithShared } from "../support/shared.js";
import { expectRecordedVerdicts } from "./support/published.js";
import { solving } from "./support/tasks.js";

describeWithShared("the published shopping tasks", () => {
  test("get their recorded verdicts and best totals", () => expectRecordedVerdicts(solving), 120_000);
});
