// Files as each released format stored them. They are never written again: a new format adds a folder of its own.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { exportTasks } from "../../pipeline/export/index.js";
import { generate } from "../../pipeline/generate.js";
import { checkPack } from "../../pipeline/pack/check.js";
import { verify } from "../../pipeline/verify.js";
import { currentAudit } from "../../review/audit.js";
import { DATABASE_FILE } from "../../store/connect.js";
import { withWorkspace } from "../../store/workspace.js";
import { scratchFolder } from "../support/scratch.js";

const FORMAT_1 = join(import.meta.dirname, "../fixtures/format-1");

function storedWorkspace() {
  const folder = scratchFolder();
  writeFileSync(join(folder, DATABASE_FILE), gunzipSync(readFileSync(join(FORMAT_1, "workspace.db.gz"))));
  return folder;
}

describe("a workspace of format 1", () => {
  it("keeps its decisions, history, pass rates, audit and search", async () => {
    await withWorkspace(storedWorkspace(), {}, (store) => {
      const states = store.list().map(({ id, theme, status, reason, passes }) => {
        return [theme, status, reason, passes, store.history(id).map(({ action }) => action)];
      });
      expect(states).toEqual([
        ["Laptops", "rejected", "Too plain", 0, ["rejected"]],
        ["office", "approved", null, 1, ["approved"]],
        ["Guiyang", "approved", null, 2, ["revised", "approved"]],
        ["Barcelona", "pending", null, 1, []],
      ]);
      expect(store.list({ search: "贵阳" }).map(({ theme }) => theme)).toEqual(["Guiyang"]);
      expect(store.list({ audit: currentAudit(store).number })).toHaveLength(2);
    });
  });

  it("exports tasks that are still unique", async () => {
    const out = join(scratchFolder(), "out");
    await exportTasks({ workspace: storedWorkspace(), out, includeUnreviewed: true });
    const { tasks } = await verify({ path: out });
    expect(tasks.map(({ id, verdict, findings }) => [id, verdict, findings])).toEqual([
      ["shopping/level3/1", "unique", []],
      ["travel/en/0", "unique", []],
      ["travel/en/1", "unique", []],
      ["travel/zh/0", "unique", []],
    ]);
    expect(tasks[0].best.total).toBe(1049);
  });
});

it.each([
  ["catalog-pack", "shopping", { level: 1, items: 2 }],
  ["city-pack", "travel", { days: 2 }],
])("a %s of format 1 has no problem, and gives tasks", async (name, domain, flags) => {
  const packs = [join(FORMAT_1, name)];
  expect((await checkPack(packs)).problems).toEqual([]);
  expect((await generate({ domain, packs, flags, count: 1, workspace: ":memory:" })).added).toBe(1);
});
