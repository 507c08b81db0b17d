import { describe, expect, it, vi } from "vitest";
import { countBy } from "../../model/collections.js";
import { domainNamed } from "../../pipeline/domains.js";
import { generate } from "../../pipeline/generate.js";
import { unlessTimedOut } from "../../pipeline/limits.js";
import { streamsFor } from "../../pipeline/task.js";
import { loadSolving } from "../../solver/load.js";
import { withWorkspace } from "../../store/workspace.js";
import { planforge } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

const listed = (workspace) => withWorkspace(workspace, {}, (store) => store.list());

describe("generate", () => {
  it("splits the count evenly, and adds only what is missing", async () => {
    const workspace = scratchFolder();
    expect(await generate({ domain: "shopping", count: 4, workspace })).toMatchObject({ added: 4, existing: 0 });
    expect(await generate({ domain: "shopping", count: 4, workspace })).toMatchObject({ added: 0, existing: 4 });
    expect(await generate({ domain: "shopping", count: 8, workspace })).toMatchObject({ added: 4, existing: 4 });
    expect(countBy(await listed(workspace), ({ group }) => group)).toEqual({ level1: 3, level2: 3, level3: 2 });
  });

  it("gives the same trips with a thread that the command starts early, and one that it starts later", async () => {
    const [alone, shared] = [scratchFolder(), scratchFolder()];
    await generate({ domain: "travel", count: 12, workspace: alone, workers: 1 });
    expect((await planforge(["generate", "travel", "--count", 12, "--workspace", shared, "--workers", 3])).code).toBe(
      0,
    );
    const tasksIn = (workspace) =>
      withWorkspace(workspace, {}, (store) => store.list().map(({ id }) => store.task(id)));
    expect(await tasksIn(shared)).toEqual(await tasksIn(alone));
  });

  it("shares no task between neighbouring seeds", async () => {
    const workspace = scratchFolder();
    for (const seed of [1, 2]) await generate({ domain: "shopping", count: 6, seed, workspace, flags: { level: 1 } });
    expect(new Set((await listed(workspace)).map(({ fingerprint }) => fingerprint)).size).toBe(12);
  });

  it("states a shortfall rather than filling it with tasks of another sort", async () => {
    const { generation } = domainNamed("shopping");
    const { draw } = generation;
    const spy = vi
      .spyOn(generation, "draw")
      .mockImplementation((order, ...rest) =>
        order.settings.level === 2 && order.index > 0 ? { failed: "no luck" } : draw(order, ...rest),
      );
    const result = await generate({
      domain: "shopping",
      count: 6,
      seed: 9,
      workspace: scratchFolder(),
      flags: { level: "1,2" },
    }).finally(() => spy.mockRestore());
    expect(result.groups).toEqual([
      { group: "level1", asked: 3, made: 3 },
      { group: "level2", asked: 3, made: 1 },
    ]);
    expect(result.shortfalls[0]).toEqual({ group: "level2", seed: "9", index: 1, failed: "no luck" });
  });
});

describe("a limit never gives another task for the same id", () => {
  it.each(["shopping", "travel"])("a time-out at any one call is a shortfall in %s", async (name) => {
    const { generation, packs } = domainNamed(name);
    const pack = packs.open([]).data;
    const [{ settings }] = generation.variants({ difficulty: "hard", flags: {} }, pack);
    const solving = await loadSolving();
    for (const slowCall of [1, 2]) {
      let calls = 0;
      const solve = (...args) =>
        ++calls === slowCall ? { status: "undecided", reason: "slow" } : solving.solver.solve(...args);
      const outcome = unlessTimedOut({ ...solving, solver: { ...solving.solver, solve } }, (watched) =>
        generation.draw({ settings, ...streamsFor("series", 0) }, pack, watched),
      );
      expect(outcome).toEqual({ failed: expect.stringContaining("--time-limit"), timedOut: true });
    }
  });

  it("another limit on rounds gives other ids", async () => {
    const workspace = scratchFolder();
    for (const maxRounds of [undefined, 500, 40])
      await generate({ domain: "shopping", count: 1, workspace, maxRounds });
    expect(await listed(workspace)).toHaveLength(2);
  });
});
