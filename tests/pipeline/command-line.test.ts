import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { printable } from "../../cli/text.js";
import { planforge } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

it.each([
  [["verfy"], "Did you mean verify"],
  [["generate", "shoping", "--count", 1], '"shopping"'],
  [["generate", "shopping", "--count", "many"], "--count"],
  [["generate", "shopping", "--count", 1, "--days", 3], "not an option of shopping"],
  [["generate", "travel", "--count", 1, "--pack", "nowhere"], "nowhere"],
  [["verify"], "no workspace"],
])("%j is refused with exit code 2, its cause and no stack, and leaves nothing behind", async (args, cause) => {
  const cwd = scratchFolder();
  const { code, stderr, json } = await planforge([...args, "--json"], { cwd });
  expect({ code, files: readdirSync(cwd) }).toEqual({ code: 2, files: [] });
  expect(json.error.message).toContain(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

it("exits with 1 while there is nothing to export, and with 0 once a task is approved", async () => {
  const cwd = scratchFolder();
  const run = (...args) => planforge([...args, "--json"], { cwd });
  await run("generate", "shopping", "--count", 2);
  expect((await run("export", "--out", "out")).code).toBe(1);
  expect(readdirSync(cwd)).toEqual([".planforge"]);
  const [{ id }] = (await run("review", "list")).json.tasks;
  await run("review", "approve", id.slice(0, 8));
  expect(await run("export", "--out", "out")).toMatchObject({ code: 0, json: { exported: 1 } });
});

it("prints a user's escape codes as harmless text", () => {
  expect(printable("a\u001b]0;title\u0007b\r\n", { isTTY: true })).toBe("a]0;titleb\n");
});

it("wraps its help between words", async () => {
  expect((await planforge(["paraphrase", "--help"])).stdout).toMatch(/\n +OPENAI_API_KEY /);
});
