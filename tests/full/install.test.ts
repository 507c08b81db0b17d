import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { jsonIn } from "../support/folders.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";
import { useExamplePlugin } from "./installed-plugin.js";
import { withBrowser } from "./review-browser.js";

const open = withBrowser();

// npm passes its own settings to scripts, which would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)/i.test(name)),
);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** Offers this checkout's SQLite binary as the ready-made one, which would take minutes to compile for each install. */
function offerSqliteBinary() {
  const [from, folder] = [join(ROOT, "node_modules/better-sqlite3"), scratchFolder()];
  const { version } = jsonIn(from, "package.json");
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  run(from, "tar", "-czf", join(folder, name), "build/Release/better_sqlite3.node");
  env.npm_config_better_sqlite3_local_prebuilds = folder;
}

/** A repository of the files as they are now, committed or not. */
function freshRepository() {
  const folder = scratchFolder();
  run(
    ROOT,
    "bash",
    "-c",
    'git ls-files -zco --exclude-standard | tar --null --ignore-failed-read -cT - | tar -xC "$0"',
    folder,
  );
  run(
    folder,
    "bash",
    "-c",
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test",
  );
  return folder;
}

const SOURCES = {
  "npm pack": () => {
    const folder = freshRepository();
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    return join(folder, run(folder, "npm", "pack", "--silent").trim().split("\n").at(-1));
  },
  "a git URL": () => `git+${pathToFileURL(freshRepository())}`,
};

it.each(Object.keys(SOURCES))(
  "installed from %s, demo, a typed program, review and a plug-in all work",
  { timeout: 900_000 },
  async (source) => {
    const project = join(scratchFolder(), "project");
    mkdirSync(project);
    offerSqliteBinary();
    writeFileSync(join(project, "package.json"), '{ "name": "a-user", "private": true, "type": "module" }');
    const { devDependencies } = jsonIn(ROOT, "package.json");
    run(
      project,
      "npm",
      "install",
      "--prefer-offline",
      SOURCES[source](),
      ...["typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`),
    );
    const planforge = join(project, "node_modules/.bin/planforge");

    expect(JSON.parse(run(project, planforge, "demo", "--json")).summary).toMatchObject({ unique: 15, invalid: 0 });

    const [, program] = /```ts\n([^`]+)```/.exec(readFileSync(join(ROOT, "docs/command-line.md"), "utf8"));
    const misuse =
      '// @ts-expect-error\nexport const misuse = () => generate({ domain: "shopping", count: "three" });\n';
    writeFileSync(join(project, "program.ts"), program + misuse);
    run(
      project,
      join(project, "node_modules/.bin/tsc"),
      "--strict",
      "--skipLibCheck",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      "--types",
      "node",
      "program.ts",
    );
    expect(run(project, process.execPath, "program.js").trim()).toBe("unique unique unique");

    const server = spawn(planforge, ["review", "--port", "0"], { cwd: project });
    onTestFinished(() => server.kill("SIGKILL"));
    let printed = "";
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (printed += text));
    const [url] = await vi.waitUntil(() => /http:\/\/(127\.0\.0\.1|localhost):\d+\S*/.exec(printed), {
      timeout: 30_000,
    });
    const [, script] = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).status).toBe(200);

    if (source !== "npm pack") return;
    await useExamplePlugin(project, open);
    const flags = "--strict --skipLibCheck --noEmit --module nodenext --target es2023 --types node".split(" ");
    run(project, join(project, "node_modules/.bin/tsc"), ...flags, "meals.ts");
  },
);
