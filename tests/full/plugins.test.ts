import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { planforge } from "../support/cli.js";
import { crewSource } from "../support/crew.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";

/** A folder outside any project, with the guide's plug-in in it. It leaves a mark whenever it is loaded. */
function project() {
  const cwd = scratchFolder();
  const mark = 'import { writeFileSync } from "node:fs"; writeFileSync(process.env.MARK ?? "loaded", "");';
  writeFileSync(join(cwd, "crew.ts"), `${mark}\n${crewSource()}`);
  return { cwd, run: (args, env) => planforge([...args.split(" "), "--json"], { cwd, env }) };
}

it("leaves a task whole without its plug-in, names the plug-in, and goes on with the rest", async () => {
  const { cwd, run } = project();
  await run("generate crew --count 2", { PLANFORGE_PLUGINS: "crew.ts" });
  await run("generate shopping --count 1 --difficulty easy");
  await run("export --out mixed --include-unreviewed --plugin crew.ts");
  await run("export --out rows --include-unreviewed --format huggingface --plugin crew.ts");

  const without = (args) => run(args, { MARK: "unasked" });
  for (const command of ["verify", "verify mixed", "verify rows"]) {
    const { json } = await without(command);
    expect(json.summary).toMatchObject({ unique: 1, unproven: 2 });
    expect(json.tasks.find(({ verdict }) => verdict === "unproven").summary).toMatch(/plug-in crew 1.0.0.*--plugin/);
  }
  expect((await without("export --out part --include-unreviewed")).json).toMatchObject({
    exported: 1,
    warnings: expect.arrayContaining([expect.stringContaining("2 tasks that need the plug-in crew 1.0.0")]),
  });
  const scored = (await without("score mixed --answers mixed/reference")).json;
  expect([scored.summary.passed, scored.invalid.length]).toEqual([1, 2]);
  expect(existsSync(join(cwd, "unasked"))).toBe(false);

  expect((await run("verify rows --plugin crew.ts")).json.summary).toMatchObject({ unique: 3 });
  expect((await run("score mixed --answers mixed/reference --plugin crew.ts")).json.summary.passed).toBe(3);
});

it("loads a package by its name, with a kind for shopping", async () => {
  const { cwd, run } = project();
  const folder = join(cwd, "node_modules/thick");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "name": "thick", "type": "module", "exports": "./index.js" }');
  writeFileSync(
    join(folder, "index.js"),
    `import { defineKind, definePlugin } from "planforge/plugin";
     import { z } from "zod";
     const wording = { en: (value) => \`be of \${value} thickness\` };
     const kind = { kind: "thickness", summary: "How thick", field: "thickness", params: { value: z.string() }, wording };
     export default definePlugin({ name: "thick", version: "2.0.0", kinds: [defineKind("shopping", kind)] });`,
  );
  await run("generate shopping --count 1 --kinds thickness --plugin thick");
  const [{ id }] = (await run("review list")).json.tasks;
  const [{ wording, origin }] = (await run(`review show ${id} --plugin thick`)).json.tasks;
  expect(wording.en.text).toMatch(/be of \S+ thickness/);
  expect(origin.plugins).toEqual([{ name: "thick", version: "2.0.0" }]);
});

it("refuses what is not a plug-in, by its cause", async () => {
  const { cwd, run } = project();
  writeFileSync(join(cwd, "empty.ts"), "export const nothing = 1;");
  writeFileSync(join(cwd, "broken.ts"), "export default {;");
  for (const [name, cause] of [
    ["nowhere.ts", /there is no file "nowhere.ts"/],
    ["empty.ts", /empty.ts: its default export is not a plug-in/],
    ["broken.ts", /broken.ts: the plug-in could not be loaded/],
  ]) {
    expect(await run(`kinds --plugin ${name}`)).toMatchObject({ code: 2, stderr: expect.stringMatching(cause) });
  }
});

it("finds no mistake in the example of a travel kind", async () => {
  const example = join(ROOT, "examples/plugins/rated-hotel.ts");
  const { json } = await planforge(["plugin", "check", example, "--count", 1, "--json"]);
  expect(json.checks.filter(({ status }) => status !== "passed")).toEqual([]);
});
