import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planforge } from "../support/cli.js";
import { project } from "./review-browser.js";

test("`review edit` follows the page's rules", async () => {
  const { cwd, run } = project();
  await run("generate", "travel", "--count", 1, "--days", 3, "--kinds", "hotel_cheapest_star");
  const [{ id }] = (await run("review", "approve", "--all")).tasks;
  const edit = (...args) => planforge(["review", "edit", id.slice(0, 6), ...args, "--json"], { cwd });
  const { wording, request, revision } = (await edit()).json;

  expect((await edit("--text", "Plan me a trip.")).code).toBe(2);
  writeFileSync(join(cwd, "zh.txt"), `\uFEFF你好！${wording.zh.text}\r\n`);
  const reworded = await edit("--lang", "zh", "--file", "zh.txt", "--revision", revision);
  expect(reworded.json).toMatchObject({
    saved: true,
    status: "pending",
    wording: { zh: { text: `你好！${wording.zh.text}` } },
  });
  expect((await edit("--set", "people=2", "--revision", revision)).stderr).toMatch(/has changed since/);

  const constraints = [{ kind: "hotel_price_range", params: { min_price: 1, max_price: 9000 } }];
  writeFileSync(join(cwd, "request.json"), JSON.stringify({ ...request, constraints }));
  expect(await edit("--request", "request.json")).toMatchObject({ code: 1, json: { verdict: "ambiguous" } });
  expect((await planforge(["review", "approve", id], { cwd })).code).toBe(2);
  expect(await edit("--prune")).toMatchObject({ code: 0, json: { verdict: "unique", saved: true } });
});

test("the server answers while it solves", async () => {
  const { run, serve } = project();
  await run("generate", "travel", "--count", 1, "--days", 7, "--difficulty", "hard");
  const { url } = await serve();
  const read = async (path, options) => (await fetch(`${url}/api/${path}`, options)).json();
  const [{ id }] = (await read("queue")).tasks;
  const { request } = await read(`tasks/${id}`);
  const body = JSON.stringify({ request, prune: true });
  const solving = read(`tasks/${id}/preview`, { method: "POST", body });
  let answered = 0;
  while ("forms" in (await Promise.race([solving, read("session")]))) answered++;
  expect((await solving).verification.verdict).toBe("unique");
  expect(answered).toBeGreaterThan(10);
});
