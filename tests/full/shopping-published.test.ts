import { join } from "node:path";
import { expect, it } from "vitest";
import { fixTasks } from "../../pipeline/fix.js";
import { scratchFolder } from "../support/scratch.js";
import { describeWithShared, publishedTasks } from "../support/shared.js";

describeWithShared("the published shopping tasks", () => {
  it("are all unique once the 25 faulty ones are repaired", async () => {
    const { fixes, summary } = await fixTasks({
      path: join(publishedTasks(), "shoppingplanning"),
      out: scratchFolder(),
    });
    expect([fixes.length, summary.unique]).toEqual([25, 81]);
  });
});
