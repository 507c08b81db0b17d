import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { run } from "../../agents/run.js";
import { serve } from "../../agents/serve.js";
import { range } from "../../model/collections.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { assignSplits, parseShares } from "../../pipeline/export/splits.js";
import { generate } from "../../pipeline/generate.js";
import { score } from "../../pipeline/score.js";
import { stats } from "../../pipeline/stats.js";
import { recordFor } from "../../pipeline/task.js";
import { verify } from "../../pipeline/verify.js";
import { withWorkspace } from "../../store/workspace.js";
import { hashesIn, jsonIn } from "../support/folders.js";
import { scratchFolder } from "../support/scratch.js";

const SEED = "a-seed-that-nobody-would-guess";
const workspace = mkdtempSync(join(tmpdir(), "planforge-"));
const everything = { workspace, includeUnreviewed: true };
let ids = [];

beforeAll(async () => {
  await generate({ domain: "shopping", count: 6, seed: SEED, workspace });
  await generate({ domain: "travel", count: 1, seed: SEED, workspace, flags: { days: 2 } });
  await withWorkspace(workspace, {}, (store) => {
    ids = store.list().map(({ id }) => id);
    store.setReview(ids[0], { status: "approved", decided: "opened" });
    store.setReview(ids[1], { status: "approved", decided: "bulk" });
    store.setReview(ids[2], { status: "rejected", decided: "opened" });
    const task = store.task(ids[3]);
    store.replace(recordFor({ ...task, verification: { ...task.verification, verdict: "ambiguous" } }));
    const twin = store.task(ids[4]);
    store.add([recordFor({ ...twin, id: "f".repeat(16), origin: { ...twin.origin, index: 99 } })]);
  });
});
afterAll(() => rmSync(workspace, { recursive: true }));

describe("export", () => {
  it("lets only approved tasks leave, and says how each was approved", async () => {
    const out = scratchFolder();
    await exportTasks({ workspace, out });
    const { tasks } = jsonIn(out, "manifest.json");
    expect(tasks.map(({ id, review }) => [id, review.decided])).toEqual([
      [ids[0], "opened"],
      [ids[1], "bulk"],
    ]);
  });

  it("adds pending tasks on request, but none that is rejected, not unique or doubled", async () => {
    const out = scratchFolder();
    expect(await exportTasks({ ...everything, out })).toMatchObject({
      exported: 5,
      leftOut: { rejected: 1, notUnique: 1, duplicates: 1 },
    });
    expect(await stats({ workspace })).toMatchObject({
      tasks: 8,
      duplicates: 1,
      mix: { status: { approved: 2, pending: 5, rejected: 1 } },
    });
    const manifest = jsonIn(out, "manifest.json");
    const { "manifest.json": _itself, ...onDisk } = hashesIn(out);
    expect(Object.assign({}, manifest.files, ...manifest.tasks.map(({ files }) => files))).toEqual(onDisk);
    expect((await verify({ path: out })).summary.unique).toBe(6);
    expect((await score({ path: out, answers: join(out, "reference") })).summary).toMatchObject({
      tasks: 6,
      passed: 6,
    });
  });

  it("gets the same verdicts and findings from verify with proofs and without", async () => {
    const out = scratchFolder();
    await exportTasks({ ...everything, out });
    const file = join(out, "travelplanning/database/database_en/id_0/restaurants/restaurants.csv");
    const rows = parse(readFileSync(file), { columns: true }).map((row) => ({ ...row, query_latitude: "1" }));
    writeFileSync(file, stringify(rows, { header: true }));
    const { tasks } = await verify({ path: out });
    expect(tasks.every(({ proof }) => proof.hash)).toBe(true);
    expect(tasks.flatMap(({ findings }) => findings.map(({ code }) => code))).toContain("out-of-reach");
    expect((await verify({ path: out, proofs: false })).tasks).toEqual(tasks.map(({ proof, ...task }) => task));
  });

  it("replaces an earlier export, and nothing else", async () => {
    const out = scratchFolder();
    await exportTasks({ ...everything, out });
    await exportTasks({ workspace, out });
    expect(existsSync(join(out, "travelplanning"))).toBe(false);

    writeFileSync(join(out, "shoppingplanning/run.py"), "mine");
    const before = hashesIn(out);
    await expect(exportTasks({ workspace, out })).rejects.toThrow("also holds shoppingplanning/run.py");
    expect(hashesIn(out)).toEqual(before);

    const other = scratchFolder();
    writeFileSync(join(other, "manifest.json"), '{"name": "my app"}');
    await expect(exportTasks({ workspace, out: other })).rejects.toThrow("not an earlier export");
  });

  it("leaves the earlier export whole when it is stopped", async () => {
    const parent = scratchFolder();
    const out = join(parent, "out");
    await exportTasks({ workspace, out });
    const before = hashesIn(parent);
    const stop = new AbortController();
    const stopped = exportTasks({
      ...everything,
      out,
      split: { a: 0.5, b: 0.5 },
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    await expect(stopped).rejects.toThrow("aborted");
    expect(hashesIn(parent)).toEqual(before);
  });

  it("clears away what a killed export left", async () => {
    const parent = scratchFolder();
    mkdirSync(join(parent, ".out.planforge-new-4194999"));
    await exportTasks({ workspace, out: join(parent, "out") });
    expect(readdirSync(parent)).toEqual(["out"]);
  });

  it.each(["deepplanning", "huggingface"])(
    "sealed, as %s, holds a canary and no key, proof or seed, and is not scored",
    async (format) => {
      const out = scratchFolder();
      await exportTasks({ ...everything, out, format, sealed: true });
      const paths = Object.keys(hashesIn(out));
      const text = paths
        .filter((path) => !path.endsWith(".csv"))
        .map((path) => readFileSync(join(out, path), "utf8"))
        .join("\n");
      expect(paths.filter((path) => /^(reference|proofs)\//.test(path))).toEqual([]);
      expect(text).toContain(jsonIn(out, "manifest.json").canary);
      expect(text).not.toMatch(new RegExp(`${SEED}|"ground_truth_products": \\[\\s*\\{|"hotel_name"|"target":"\\{`));
      expect((await verify({ path: out })).summary).toMatchObject({ unique: 0, invalid: 6 });

      const parts =
        format === "huggingface" ? ["data/travel"] : ["shoppingplanning", "travelplanning/database/database_zh/id_0"];
      for (const path of [out, ...parts.map((part) => join(out, part))]) {
        const refusal = { name: "InputError", message: expect.stringContaining("this export is sealed") };
        await expect(score({ path, answers: out })).rejects.toMatchObject(refusal);
        await expect(run({ path, model: "greedy", out: scratchFolder() })).rejects.toMatchObject(refusal);
        await expect(serve({ path, port: 0 })).rejects.toMatchObject(refusal);
      }
    },
  );

  it("as a dataset is read by verify, which notices a changed target", async () => {
    const out = scratchFolder();
    await exportTasks({ ...everything, out, format: "huggingface" });
    expect((await verify({ path: out })).summary.unique).toBe(6);
    const file = join(out, "data/shopping/train.jsonl");
    writeFileSync(file, readFileSync(file, "utf8").replace(/\\"quantity\\":\d/, '\\"quantity\\":9'));
    const { tasks, summary } = await verify({ path: file });
    expect(summary).toMatchObject({ unique: 3, invalid: 1 });
    expect(tasks[0].summary).toContain("line 1: the target is not the key");
  });

  it("with splits is verified split by split", async () => {
    const out = scratchFolder();
    const { splits } = await exportTasks({
      ...everything,
      out,
      split: { train: 0.5, test: 0.5 },
      filter: { domains: ["shopping"] },
    });
    const { tasks } = await verify({ path: out });
    expect(tasks.filter(({ id }) => id.startsWith("train/shopping/"))).toHaveLength(splits.train);
    expect(tasks.filter(({ verdict }) => verdict === "unique")).toHaveLength(4);
  });
});

describe("splits", () => {
  const shares = parseShares("train=0.9, test=.1");
  const tasks = range(3000).map((index) => ({
    id: index,
    lineage: `family ${index >> 1}`,
    theme: index % 50 === 0 ? "Dalian" : "Xiamen",
    kinds: [],
  }));

  it("keep their shares, their families, and their members as the set grows", () => {
    const test = assignSplits(tasks, shares, []).get("test");
    expect(test.length / tasks.length).toBeCloseTo(0.1, 1);
    expect(test.filter(({ id }) => !test.some((other) => other.id === (id ^ 1)))).toEqual([]);
    expect(assignSplits(tasks.slice(1000), shares, []).get("test")).toEqual(test.filter(({ id }) => id >= 1000));
  });

  it("hold a city out of all but test, with its tasks' variations", () => {
    const train = assignSplits(tasks, shares, ["dalian"]).get("train");
    expect(train.length).toBeGreaterThan(2400);
    expect(train.filter(({ id }) => id % 50 <= 1)).toEqual([]);
    expect(() => assignSplits(tasks, shares, ["Dalain"])).toThrow('"Dalian"');
  });

  it("are the same in whatever order they are named", () => {
    const assigned = (text) => [...assignSplits(tasks, parseShares(text), ["Dalian"])];
    expect(assigned("test=0.3,train=0.7")).toEqual(assigned("train=0.7,test=0.3"));
    expect(assigned("val=.1,test=.2,dev=.1,train=.6")).toEqual(assigned("train=.6,dev=.1,val=.1,test=.2"));
  });

  it("only add to test as its share grows", () => {
    const testOf = (text) => new Set(assignSplits(tasks, parseShares(text), []).get("test"));
    const [small, large] = [testOf("train=.9,test=.1"), testOf("test=.2,val=.3,train=.5")];
    expect(large.size).toBeGreaterThan(small.size);
    expect([...small].filter((task) => !large.has(task))).toEqual([]);
  });

  it("without a test hold a city out in the only split beside train", () => {
    expect(assignSplits(tasks, { eval: 0, train: 1 }, ["Dalian"]).get("eval")).toHaveLength(120);
    expect(() => assignSplits(tasks, { a: 0.5, b: 0.5 }, ["Dalian"])).toThrow('Name one split "test"');
  });

  it.each([
    [{ train: 0.9, test: 0.2 }, "add up to 1.1"],
    [{ "../up": 1 }, "can't name a split"],
    [{ all: 1 }, "can't name a split"],
  ])("%j is refused", async (split, cause) => {
    await expect(exportTasks({ workspace, out: scratchFolder(), split })).rejects.toThrow(cause);
  });
});
