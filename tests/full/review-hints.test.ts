import { expect, test } from "vitest";
import { withWorkspace } from "../../store/workspace.js";
import { planforge } from "../support/cli.js";
import { storedWorkspace } from "../support/released.js";
import { scratchFolder } from "../support/scratch.js";

test("a terminal tells a reviewer what is unconfirmed, and whose decision an undo takes back", async () => {
  const workspace = storedWorkspace(scratchFolder());
  const { id, wording } = await withWorkspace(workspace, {}, (store) =>
    store.task(store.list().find(({ domain }) => domain === "shopping").id),
  );
  const as = async (reviewer, ...args) =>
    (await planforge(["review", ...args, "--reviewer", reviewer, "--workspace", workspace])).stdout;
  await as("first", "edit", id, "--text", `${wording.en.text} Thank you.`, "--override", "Only thanks were added");
  expect(await as("first", "approve", id)).toContain(`planforge review confirm ${id}`);
  expect(await as("second", "reject", id)).toContain("planforge review undo --reviewer second");
  expect(await as("first", "undo")).toContain("will not try this decision again");
}, 60_000);
