import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { VERSION } from "../../model/version.js";
import { filesBelow } from "../../output/folder.js";
import { jsonIn } from "../support/folders.js";
import { ROOT } from "../support/shared.js";

const ROWS = [
  ["model"],
  ["templates", "packs", "llm", "http"],
  ["sandbox", "scoring", "wording"],
  ["solver"],
  ["agents/built-in"],
  ["generator", "input", "output", "store"],
  ["plugin"],
  ["domains"],
  ["pipeline"],
  ["review", "agents"],
  ["cli"],
];

const rowOf = (folder) => ROWS.findIndex((row) => row.includes(folder));
/** The listed folder that holds a file. Of two, the inner one. */
const folderOf = (file) =>
  ROWS.flat()
    .filter((folder) => file.startsWith(`${folder}/`))
    .sort()
    .at(-1);

function importsIn(folder) {
  return [...filesBelow(ROOT, `${folder}/`)]
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      [...readFileSync(join(ROOT, file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => ({
        file,
        target: posix.join(file, "..", path),
      })),
    );
}

it.each(ROWS.flat())("%s imports only from the rows above its own", (folder) => {
  const upward = importsIn(folder).filter(({ file, target }) => {
    const top = folderOf(target);
    return folderOf(file) === folder && top !== folder && (rowOf(top) < 0 || rowOf(top) >= rowOf(folder));
  });
  expect(upward).toEqual([]);
});

it.each(["cli", "store", "review"])("%s imports no domain's own code", (folder) => {
  expect(importsIn(folder).filter(({ target }) => /\/(shopping|travel)[/.]/.test(target))).toEqual([]);
});

/** Every file that loading these loads, directly or not. It does not look behind those that `isBoundary` marks. */
function loadedBy(files, isBoundary = () => false) {
  const loaded = new Set(files);
  for (const file of loaded) {
    const source = readFileSync(join(ROOT, file), "utf8");
    for (const [, path] of source.matchAll(/(?:^(?:import|export) (?!type )[^;]*?|import\()"(\.[^"]+)\.js"/gm)) {
      const target = `${posix.join(file, "..", path)}.ts`;
      if (!isBoundary(target)) loaded.add(target);
    }
  }
  return loaded;
}

it("the scorer of trips shares with the solver only the kinds' meanings, the roads and general helpers", () => {
  const scorer = loadedBy(["scoring/travel/score.ts"]);
  // The scheduler hands each itinerary to the scorer, which is the check itself.
  const solver = loadedBy([...filesBelow(ROOT, "solver/travel/")], (file) => file === "scoring/travel/score.ts");
  const isHelperOrKind = (file) => /^(model\/[^/]+$|templates\/)/.test(file);
  expect([...scorer].filter((file) => solver.has(file) && !isHelperOrKind(file)).sort()).toEqual([
    "model/travel/entries.ts",
    "model/travel/filter.ts",
    "model/travel/roads.ts",
  ]);
});

it("the version in every task's identity is the package's", () => {
  expect(VERSION).toBe(jsonIn(ROOT, "package.json").version);
});

it("a domain under domains/ imports only what an outside plug-in can", () => {
  const own = (file) => file.split("/").slice(0, 2).join("/");
  const imports = importsIn("domains");
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(({ file, target }) => target !== "plugin/index.js" && own(target) !== own(file))).toEqual([]);
});
