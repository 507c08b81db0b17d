import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Queue } from "bullmq";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Random } from "../../model/random.js";
import { connectRedis, QUEUE_NAME, runKey } from "../../pipeline/queue/protocol.js";
import { hasWorkspace } from "../../store/connect.js";
import { withWorkspace } from "../../store/workspace.js";
import { CLI, planforge, startPlanforge } from "../support/cli.js";
import { hashesIn } from "../support/folders.js";
import { freePort, startRedis } from "../support/redis.js";
import { scratchFolder } from "../support/scratch.js";

const COUNT = 600;
const GENERATE = ["generate", "shopping", "--count", COUNT, "--products", 100, "--seed", 41];
const EXPORT = ["export", "--out", "out", "--include-unreviewed"];

async function exported(cwd) {
  expect((await planforge(EXPORT, { cwd })).code).toBe(0);
  return hashesIn(join(cwd, "out"));
}

let reference = null;
function undisturbed() {
  reference ??= (async () => {
    const cwd = scratchFolder();
    await planforge([...GENERATE, "--workers", 1], { cwd });
    return exported(cwd);
  })();
  return reference;
}

function stored(cwd) {
  const folder = join(cwd, ".planforge");
  return hasWorkspace(folder) ? withWorkspace(folder, {}, (workspace) => workspace.count()) : 0;
}

const untilStored = (cwd, count) =>
  vi.waitUntil(async () => (await stored(cwd)) >= count, { timeout: 120_000, interval: 20 });

function started(args, cwd) {
  const running = startPlanforge(args, { cwd });
  onTestFinished(() => running.child.kill("SIGKILL"));
  return running;
}

describe("an interrupted run ends with the bytes of an undisturbed one", () => {
  it("when generate and export are killed at random moments", async () => {
    const [cwd, random, expected] = [scratchFolder(), new Random("kills"), await undisturbed()];
    for (let kill = 0; kill < 7; kill++) {
      const { child, ended } = started([...GENERATE, "--workers", random.integer(1, 3)], cwd);
      // The first kills fall in start-up, while the workspace is being made.
      if (kill >= 3) await untilStored(cwd, (await stored(cwd)) + 1);
      await setTimeout(random.integer(0, kill >= 3 ? 200 : 700));
      child.kill("SIGKILL");
      await ended;
    }
    const { json } = await planforge([...GENERATE, "--json"], { cwd });
    expect(Math.min(json.added, json.existing)).toBeGreaterThan(0);

    for (let kill = 0; kill < 6; kill++) {
      if (kill === 3) expect(await exported(cwd)).toEqual(expected);
      const { child, ended } = started(EXPORT, cwd);
      await vi.waitUntil(() => child.exitCode !== null || existsSync(join(cwd, `.out.planforge-new-${child.pid}`)), {
        timeout: 60_000,
        interval: 5,
      });
      await setTimeout(random.integer(0, 1200));
      child.kill("SIGKILL");
      await ended;
      if (existsSync(join(cwd, "out"))) expect(hashesIn(join(cwd, "out"))).toEqual(expected);
    }
    expect(await exported(cwd)).toEqual(expected);
    expect(readdirSync(cwd).sort()).toEqual([".planforge", "out"]);
  });

  it("after Ctrl-C and a full disk, which each say how to go on", async () => {
    const cwd = scratchFolder();
    // A limit on the size of files makes writes fail as a full disk does.
    const limited = spawnSync(
      "bash",
      ["-c", 'ulimit -f 1500; exec "$@"', "-", process.execPath, CLI, ...GENERATE.map(String)],
      { cwd, encoding: "utf8" },
    );
    expect(limited).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("free some space and run the same command again"),
    });

    const { child, ended } = started(GENERATE, cwd);
    await untilStored(cwd, (await stored(cwd)) + 1);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining("run the same command again") });
    expect(await stored(cwd)).toBeLessThan(COUNT);
    await planforge(GENERATE, { cwd });
    expect(await exported(cwd)).toEqual(await undisturbed());
  });
});

describe("the queue", () => {
  it("gives the same bytes although a worker and then Redis are killed in mid-run", async () => {
    const [cwd, { port, url }, expected] = [scratchFolder(), await freePort(), await undisturbed()];
    const redis = await startRedis(port);
    const worker = () => started(["worker", "--queue", url, "--workers", 1], scratchFolder());
    const generating = started([...GENERATE, "--queue", url, "--json"], cwd);
    const first = worker();
    await untilStored(cwd, 40);
    first.child.kill("SIGKILL");
    const second = worker();
    await untilStored(cwd, 160);
    redis.kill("SIGKILL");
    await setTimeout(1000);
    expect(await stored(cwd)).toBeLessThan(COUNT);
    await startRedis(port);

    const { code, stdout, stderr } = await generating.ended;
    expect({ code, added: JSON.parse(stdout).added }).toEqual({ code: 0, added: COUNT });
    expect(stderr).toContain("Redis is back");
    expect(await exported(cwd)).toEqual(expected);
    second.child.kill("SIGINT");
    expect((await second.ended).code).toBe(0);
  });

  it("redoes a lost worker's batches, and brings the pack to a worker that has only the URL", async () => {
    const [cwd, { port, url }] = [scratchFolder(), await freePort()];
    await startRedis(port);
    await planforge(["generate", "shopping", "--count", 30, "--workspace", "source"], { cwd });
    await planforge(["export", "--out", "tasks", "--include-unreviewed", "--workspace", "source"], { cwd });
    await planforge(["pack", "import", "tasks", "--out", "pack"], { cwd });
    const generating = started(
      ["generate", "shopping", "--count", 200, "--pack", "pack", "--queue", url, "--json"],
      cwd,
    );
    const lost = started(["worker", "--queue", url, "--workers", 1], scratchFolder());
    await untilStored(cwd, 8);
    lost.child.kill("SIGKILL");
    spawnSync("mv", ["pack", "moved"], { cwd });
    started(["worker", "--queue", url], scratchFolder());
    expect(JSON.parse((await generating.ended).stdout)).toMatchObject({ added: 200 });
    const again = await planforge(["generate", "shopping", "--count", 200, "--pack", "moved", "--json"], { cwd });
    expect(again.json).toMatchObject({ added: 0, existing: 200 });
  });

  it("refuses a worker of another version", async () => {
    const { port, url } = await freePort();
    await startRedis(port);
    const connection = await connectRedis(url);
    await connection.set(runKey("other"), "");
    await new Queue(QUEUE_NAME, { connection }).add("draw", { version: "0.0.1", run: "other", number: 0, job: {} });
    connection.disconnect();
    expect(await planforge(["worker", "--queue", url])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("planforge 0.0.1"),
    });
  });

  it("says when the password is missing or wrong, and leaves a place for it in the worker's command", async () => {
    const { port } = await freePort();
    await startRedis(port, "--requirepass", "hunter2");
    const url = (login) => `redis://${login}127.0.0.1:${port}/3`;
    for (const [login, cause] of [
      ["", "is missing"],
      [":hunter3@", "is wrong"],
    ]) {
      const { code, stderr } = await planforge(["worker", "--queue", url(login)]);
      expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(cause) });
      expect(stderr).not.toMatch(/hunter|Start it/);
    }
    const { output } = started([...GENERATE, "--queue", url(":hunter2@")], scratchFolder());
    await vi.waitUntil(() => output.stderr.includes("Waiting for workers"), { timeout: 60_000 });
    expect(output.stderr).toContain(`planforge worker --queue ${url(":PASSWORD@")}`);
  });

  it("says so when Redis is not there, without showing its password", async () => {
    const { port } = await freePort();
    const { code, stderr } = await planforge([...GENERATE, "--queue", `redis://:hunter2@127.0.0.1:${port}`], {
      cwd: scratchFolder(),
    });
    expect({ code, stderr }).toMatchObject({ code: 2, stderr: expect.stringContaining("can't be reached") });
    expect(stderr).not.toContain("hunter2");
  });
});
