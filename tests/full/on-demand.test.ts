import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { clientOf } from "../agents/support.js";
import { planforge, startPlanforge } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";

const MEALS = join(ROOT, "examples/plugins/meals.ts");

/** `planforge serve`, with neither a workspace nor an export. */
async function served(args, cwd = scratchFolder()) {
  const { child, output, ended } = startPlanforge(["serve", "--port", 0, "--json", ...args], { cwd });
  onTestFinished(() => child.kill("SIGKILL"));
  await Promise.race([once(child.stdout, "data"), ended]);
  const { url } = JSON.parse(output.stdout);
  return { url, cwd, child, ended, open: (row) => clientOf(url)("seed_session", row) };
}

test("the same row gives the same task, a plug-in's too, and nothing is stored", async () => {
  const { open, url, cwd, child, ended } = await served(["--plugin", MEALS]);
  const row = { domain: "shopping", difficulty: "hard", seed: 7, level: 2 };
  const rows = [row, { ...row, seed: "7", id: null, days: null }, { ...row, seed: 8 }];
  const [first, same, other] = await Promise.all(rows.map(open));
  expect(first.id).toMatch(/^shopping\/level2\//);
  expect([same.id === first.id, same.episode === first.episode, other.id === first.id]).toEqual([true, false, false]);
  expect((await open({ domain: "meals", seed: 1 })).id).toMatch(/^meals\//);
  expect((await open({ domain: "travel", seed: 1, days: 2, language: "zh" })).id).toMatch(/^travel\/zh\//);
  expect(await open({ ...row, level: 9 })).toMatchObject({
    status: 400,
    error: { message: expect.stringMatching(/level/) },
  });

  const post = clientOf(url);
  await post("seed_session", row);
  expect((await post("verify", { ...row, seed: 8, answer: "" })).status).toBe(409);
  expect(await post("verify", { ...row, answer: "" })).toEqual({
    status: 200,
    id: first.id,
    reward: 0,
    passed: false,
    calls: 0,
  });
  child.kill("SIGINT");
  expect((await ended).stderr).toBe("");
  expect(readdirSync(cwd)).toEqual([]);
});

test("a task that is being made holds up no other episode, and only so many may wait", async () => {
  // Its hard draws keep their thread until a file appears, so that the test needs no clock.
  const cwd = scratchFolder();
  const blocking = `if (difficulty === "hard") {
    fs.writeFileSync("started", "");
    while (!fs.existsSync("go")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  }`;
  const source = readFileSync(MEALS, "utf8").replace(/draw\(\{ random, difficulty.*\{$/m, `$& ${blocking}`);
  writeFileSync(join(cwd, "slow.ts"), `import fs from "node:fs";\n${source}`);
  const { open, url } = await served(["--plugin", "./slow.ts", "--workers", 2, "--max-episodes", 2], cwd);
  const hard = (seed) => open({ domain: "meals", difficulty: "hard", seed });
  const slow = hard(1);
  await expect.poll(() => existsSync(join(cwd, "started")), { timeout: 120_000 }).toBe(true);

  const post = clientOf(url);
  await post("seed_session", { domain: "shopping", seed: 1 });
  expect((await post("get_cart_info", {})).items).toEqual([]);
  expect((await post("verify", { answer: "" })).calls).toBe(1);

  const more = [hard(2), hard(3)];
  expect(await Promise.race(more)).toMatchObject({
    status: 429,
    error: { message: expect.stringMatching(/2 tasks are waiting/) },
  });
  writeFileSync(join(cwd, "go"), "");
  expect((await Promise.all([slow, ...more])).map(({ status }) => status).sort()).toEqual([200, 200, 429]);
});

test("tasks come from --pack", async () => {
  const cwd = scratchFolder();
  await planforge(["pack", "import", join(ROOT, "examples/electronics"), "--out", "shop"], { cwd });
  const { open } = await served(["--pack", "shop"], cwd);
  const { id } = await open({ domain: "shopping", seed: 4, level: 1 });
  await planforge(["generate", "shopping", "--pack", "shop", "--seed", 4, "--level", 1, "--count", 1], { cwd });
  expect((await planforge(["review", "list", "--json"], { cwd })).stdout).toContain(id.split("/").at(-1));
  expect(await planforge(["serve", "--pack", "nowhere"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/no such pack/),
  });
});
