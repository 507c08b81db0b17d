import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { run } from "../../agents/run.js";
import { meaningsOf } from "../../model/meaning.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { generate } from "../../pipeline/generate.js";
import { checkPack } from "../../pipeline/pack/check.js";
import { score } from "../../pipeline/score.js";
import { verify } from "../../pipeline/verify.js";
import { currentAudit, drawAudit } from "../../review/audit.js";
import { undo } from "../../review/decisions.js";
import { DATABASE_FILE } from "../../store/connect.js";
import { queuePage } from "../../store/queue.js";
import { Workspace, withWorkspace } from "../../store/workspace.js";
import { jsonIn } from "../support/folders.js";
import { FORMAT_1, storedFolder, storedWorkspace } from "../support/released.js";
import { scratchFolder } from "../support/scratch.js";

describe("a workspace of format 1", () => {
  it("keeps its decisions, history, pass rates, audit and search", async () => {
    await withWorkspace(storedWorkspace(scratchFolder()), {}, (store) => {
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

  it("gives each question the meaning status that follows from who wrote it", async () => {
    const folder = storedWorkspace(scratchFolder());
    const old = new Database(join(folder, DATABASE_FILE));
    const wording = { en: { text: "Mine", source: "person" }, zh: { text: "模型写的", source: "model" } };
    const seq = "(SELECT seq FROM tasks WHERE theme = 'Guiyang')";
    old.prepare(`UPDATE wordings SET wording = ? WHERE seq = ${seq}`).run(JSON.stringify(wording));
    old.close();
    await withWorkspace(folder, {}, (store) => {
      expect(queuePage(store, {})[0]).toMatchObject({
        theme: "Guiyang",
        meaning: { en: "unconfirmed", zh: "read-back" },
      });
      for (const { id, meaning } of store.list()) expect(meaning).toEqual(meaningsOf(store.task(id).wording));
    });
  });

  it("takes new samples beside its own, and keeps its undo", async () => {
    await withWorkspace(storedWorkspace(scratchFolder()), {}, (store) => {
      const old = currentAudit(store);
      const { number } = drawAudit(store, { size: 1, reviewer: "another" });
      expect(currentAudit(store, { reviewer: old.who })).toEqual({ ...old, filter: undefined });
      expect(store.list({ population: number }).map(({ theme }) => theme)).toEqual(["Barcelona"]);
      expect(undo(store, store.list()[0].reviewer).ids).toHaveLength(1);
    });
  });

  it.each(["", "S"])("is refused, and left alone, when its file has been cut down to %j", (left) => {
    const folder = scratchFolder();
    const file = join(folder, DATABASE_FILE);
    writeFileSync(file, left);
    utimesSync(file, 0, 0);
    for (const create of [false, true]) expect(() => new Workspace(folder, { create })).toThrow(/is empty.*backup/s);
    expect(readFileSync(file, "utf8")).toBe(left);
  });

  it("exports tasks that are still unique", async () => {
    const out = join(scratchFolder(), "out");
    await exportTasks({ workspace: storedWorkspace(scratchFolder()), out, includeUnreviewed: true });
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

it.each(["huggingface-export", "deepplanning-export"])(
  "a %s of format 1 verifies, and can be exported over",
  async (name) => {
    const out = storedFolder(name, scratchFolder());
    const { tasks } = await verify({ path: out });
    expect(tasks.map(({ verdict, findings }) => [verdict, findings])).toEqual(Array(3).fill(["unique", []]));
    expect((await exportTasks({ workspace: storedWorkspace(scratchFolder()), out })).exported).toBe(2);
  },
);

it("a run folder of version 0.1.0 goes on without playing again, and its answers score as they did", async () => {
  const folder = scratchFolder();
  const [path, out] = [
    storedFolder("deepplanning-export", join(folder, "set")),
    storedFolder("run", join(folder, "run")),
  ];
  const before = jsonIn(out, "report.json");
  const again = await run({ path, out, model: "careful", workspace: storedWorkspace(folder) });
  expect(again).toMatchObject({ resumed: 3, summary: before.summary });
  const scored = await score({ path, answers: join(out, "answers/run-1") });
  expect(scored.tasks.map(({ passed }) => passed)).toEqual([true, true, true]);
});
