import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { startPlanforge } from "../support/cli.js";
import { hashesIn, jsonIn } from "../support/folders.js";
import { freePort, startRedis } from "../support/redis.js";
import { eventually, openTask } from "./review-browser.js";

const PLUGIN = "--plugin meals.ts";
const GENERATE = `generate meals --count 5 --difficulty easy ${PLUGIN}`;

/** Takes the example plug-in from generation to serving, with the planforge that is installed in this project. */
export async function useExamplePlugin(cwd, open) {
  const installed = join(cwd, "node_modules/planforge");
  cpSync(join(installed, "examples/plugins/meals.ts"), join(cwd, "meals.ts"));
  const start = (line) => {
    const started = startPlanforge([...line.split(" "), "--json"], { cwd, cli: join(installed, "dist/cli/main.js") });
    onTestFinished(() => started.child.kill("SIGKILL"));
    return started;
  };
  const run = async (line) => {
    const { code, stdout, stderr } = await start(line).ended;
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  const listening = ({ output }) => vi.waitFor(() => JSON.parse(output.stdout).url, { timeout: 120_000 });

  expect(await run(`${GENERATE} --workers 2 --workspace threads`)).toMatchObject({ added: 5 });

  const { port, url: queue } = await freePort();
  await startRedis(port);
  const queued = start(`${GENERATE} --queue ${queue} --workspace queued`);
  writeFileSync(
    join(cwd, "newer.ts"),
    'import meals from "./meals.ts"; export default { ...meals, version: "1.1.0" };',
  );
  expect(await start(`worker --queue ${queue} --workers 1 --plugin newer.ts`).ended).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/meals 1.0.0, and this worker has the plug-in meals 1.1.0/),
  });
  start(`worker --queue ${queue} --workers 1 ${PLUGIN}`);
  expect(await queued.ended).toMatchObject({ code: 0, stderr: expect.stringContaining("Refused a worker") });
  for (const name of ["threads", "queued"])
    await run(`export --workspace ${name} --out ${name}-set --include-unreviewed ${PLUGIN}`);
  expect(hashesIn(join(cwd, "queued-set"))).toEqual(hashesIn(join(cwd, "threads-set")));

  const page = await open(`${await listening(start(`review --port 0 --workspace queued ${PLUGIN}`))}/#task=`);
  const id = await openTask(page);
  const save = async () => {
    await page.keyboard.press("Control+Enter");
    await page.locator(".editing").waitFor({ state: "detached" });
  };
  await page.keyboard.press("l");
  await page.getByRole("button", { name: /^Remove / }).click();
  await page.getByLabel("Kind of constraint to add").selectOption("calories_at_most");
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await page.getByLabel("Limit").fill("2000");
  await eventually(() => page.locator(".outcome .badge").allTextContents()).toEqual(["Proven unique"]);
  await save();
  await page.keyboard.press("e");
  const question = page.getByLabel("Question in English");
  await question.fill(`Hello! ${await question.inputValue()}`);
  await save();
  await page.keyboard.press("a");
  await eventually(async () => (await run("review list --status approved --workspace queued")).tasks).toMatchObject([
    { id },
  ]);

  expect(await run(`export --workspace queued --out edited ${PLUGIN}`)).toMatchObject({ exported: 1 });
  const [verified] = (await run(`verify edited --solver both ${PLUGIN}`)).tasks;
  // The question was edited, and nobody confirmed it.
  expect(verified).toMatchObject({ id: "meals/en/1", verdict: "unique", findings: [{ code: "unconfirmed" }] });

  const server = await listening(start(`serve edited --port 0 ${PLUGIN}`));
  let cookie = "";
  const post = async (route, body) => {
    const headers = { "content-type": "application/json", cookie };
    const response = await fetch(`${server}/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
    cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
    return response.text();
  };
  expect(jsonIn(cwd, "edited/meals/data/query_en.json")[0].query).toMatch(/^Hello! .*at most 2000 calories/);
  await post("seed_session", { id: verified.id });
  expect(await post("search_packs", { ingredient: "rice" })).toContain("rice-");
  await post("set_answer", jsonIn(cwd, "edited/reference/meals/en/case_1.json"));
  expect(JSON.parse(await post("verify", { response: { output: [] } }))).toMatchObject({ reward: 1 });
}
