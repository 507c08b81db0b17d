import { join } from "node:path";
import { expect, test } from "vitest";
import { exportTasks } from "../../pipeline/export/index.js";
import { generate } from "../../pipeline/generate.js";
import { verify } from "../../pipeline/verify.js";
import { editWording } from "../../review/edit-wording.js";
import { withWorkspace } from "../../store/workspace.js";
import { scratchFolder } from "../support/scratch.js";

test("verify tells of an unconfirmed question in a workspace, an export and a part of one", async () => {
  const workspace = scratchFolder();
  await generate({ domain: "travel", count: 1, difficulty: "easy", flags: { days: "2" }, workspace, workers: 1 });
  const unconfirmed = async (source) =>
    (await verify({ ...source, workers: 1 })).tasks.flatMap(({ id, findings }) =>
      findings.filter(({ code }) => code === "unconfirmed").map(() => id),
    );
  expect(await unconfirmed({ workspace })).toEqual([]);

  const id = await withWorkspace(workspace, {}, (store) => {
    const task = store.task(store.list()[0].id);
    editWording(store, { id: task.id }, { reviewer: "ana", texts: { en: `Hello. ${task.wording.en.text}` } });
    return task.id;
  });
  const exported = async (options) => {
    const out = join(scratchFolder(), "out");
    await exportTasks({ workspace, out, includeUnreviewed: true, workers: 1, ...options });
    return out;
  };
  expect(await unconfirmed({ workspace })).toEqual([id]);
  expect(await unconfirmed({ path: await exported({ format: "huggingface" }) })).toEqual([`travel/en/${id}`]);
  const path = await exported({ split: { train: 1, test: 0 } });
  expect(await unconfirmed({ path })).toEqual(["train/travel/en/0"]);
  expect(await unconfirmed({ path: join(path, "train/travelplanning") })).toEqual(["travel/en/0"]);
});
