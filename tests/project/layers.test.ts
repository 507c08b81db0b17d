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

it("the scorer shares no code with the scheduler", () => {
  const scheduler = new Set(importsIn("solver").map(({ target }) => target));
  const shared = importsIn("scoring").filter(
    ({ target }) => /^model\/travel\/(records|journeys|select)/.test(target) && scheduler.has(target),
  );
  expect(shared).toEqual([]);
});

it("the version in every task's identity is the package's", () => {
  expect(VERSION).toBe(jsonIn(ROOT, "package.json").version);
});
