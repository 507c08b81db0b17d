import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { DATABASE_FILE } from "../../store/connect.js";
import { recordOf } from "../../store/record.js";
import { MIGRATIONS, migrate } from "../../store/schema.js";
import { Workspace, withWorkspace } from "../../store/workspace.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";

function task(id, problem = {}) {
  return {
    id,
    domain: "shopping",
    origin: { version: "0", packs: [], settings: {}, seed: "0", index: 0 },
    facets: { group: "level1", difficulty: "easy", languages: ["en"], theme: "Hiking", kinds: ["brand"] },
    problem,
    environment: [],
    key: { products: [] },
    verification: { verdict: "unique", summary: "", details: [], findings: [] },
    edits: [],
    wording: { en: { text: "'); DROP TABLE tasks; -- 两间", source: "template" } },
  };
}

describe("a workspace", () => {
  it("gives back what was stored, once, and keeps a long text once", () => {
    const roads = "a road,".repeat(9000);
    const tasks = [task("aa11", { roads, rows: [1, "x"] }), task("aa22", { nested: { roads } })];
    const workspace = new Workspace(":memory:");
    const records = tasks.map((each) => recordOf(each, each.id));
    expect([workspace.add(records), workspace.add(records)]).toEqual([2, 0]);
    expect(tasks.map(({ id }) => workspace.task(id))).toEqual(tasks);
    expect(workspace.statement("SELECT count(*) FROM long_texts").pluck().get()).toBe(1);
    expect(workspace.resolve("AA2")).toBe("aa22");
    expect(() => workspace.resolve("aa")).toThrow("more than one");
    expect(() => workspace.resolve("b")).toThrow("no task");
  });

  it("stores all 400 when two processes each run 200 read-then-write transactions", async () => {
    const folder = scratchFolder();
    await withWorkspace(folder, { create: true }, (workspace) => workspace.add([recordOf(task("aa11"), "")]));
    const script = `
      import { Workspace } from ${JSON.stringify(pathToFileURL(join(ROOT, "dist/index.js")).href)};
      const workspace = new Workspace(process.argv[1]);
      await new Promise((go) => setTimeout(go, process.argv[2] - Date.now()));
      for (let step = 0; step < 200; step++) {
        workspace.transaction(() => {
          const { runs } = workspace.summary("aa11");
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
          workspace.setRuns("aa11", { runs: runs + 1, passes: 0 });
        });
      }`;
    const args = ["--input-type=module", "-e", script, folder, String(Date.now() + 600)];
    await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, args)));
    expect(await withWorkspace(folder, {}, (workspace) => workspace.summary("aa11").runs)).toBe(400);
  });
});

describe("the schema", () => {
  async function storedDatabase() {
    const folder = scratchFolder();
    await withWorkspace(folder, { create: true }, (workspace) => workspace.add([recordOf(task("aa11"), "")]));
    return { folder, database: new Database(join(folder, DATABASE_FILE)) };
  }

  it("takes only the steps that a workspace lacks, and an older planforge then refuses it", async () => {
    const { folder, database } = await storedDatabase();
    migrate(database, [...MIGRATIONS, "ALTER TABLE tasks ADD COLUMN added TEXT DEFAULT 'new'"]);
    expect(database.prepare("SELECT id, added FROM tasks").all()).toEqual([{ id: "aa11", added: "new" }]);
    database.close();
    expect(() => new Workspace(folder)).toThrow(/has format \d+.*Upgrade planforge/);
  });

  it("is left as it was when a step fails", async () => {
    const { folder, database } = await storedDatabase();
    expect(() => migrate(database, [...MIGRATIONS, "UPDATE tasks SET theme = 'lost'", "NOT SQL"])).toThrow();
    database.close();
    expect(await withWorkspace(folder, {}, (workspace) => workspace.summary("aa11").theme)).toBe("Hiking");
  });

  it("is never written into another program's file", () => {
    const [text, foreign] = [scratchFolder(), join(scratchFolder(), "other")];
    writeFileSync(join(text, DATABASE_FILE), "my notes, which are not a database");
    expect(() => new Workspace(text, { create: true })).toThrow("can't be opened");
    mkdirSync(foreign);
    new Database(join(foreign, DATABASE_FILE)).exec("CREATE TABLE mine (x)").close();
    const before = readFileSync(join(foreign, DATABASE_FILE));
    expect(() => new Workspace(foreign, { create: true })).toThrow("not a planforge workspace");
    expect(readFileSync(join(foreign, DATABASE_FILE))).toEqual(before);
  });
});
