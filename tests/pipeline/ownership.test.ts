import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { run } from "../../agents/run.js";
import { writeInto } from "../../output/folder.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { importPack } from "../../pipeline/pack/import.js";
import { fileWith } from "../packs/support.js";
import { hashesIn } from "../support/folders.js";
import { FORMAT_1, storedWorkspace } from "../support/released.js";
import { scratchFolder } from "../support/scratch.js";

const carts = () => ({ workspace: storedWorkspace(scratchFolder()), filter: { domains: ["shopping"] } });
const importing = (out, price = 5) => importPack({ sources: [fileWith(`name,price\nMug,${price}`)], out, force: true });

/** Each command that writes a folder, with the files in it that a user might edit. */
describe.each([
  ["pack import", ["pack.json", "catalog/products.jsonl"], () => (out) => importing(out)],
  ["export", ["README.md", "manifest.json"], (from) => (out) => exportTasks({ ...from, out, format: "huggingface" })],
  ["run", ["report.html"], (from) => (out) => run({ ...from, out, model: "greedy", record: false })],
])("%s", (_, files, commandFor) => {
  it("keeps a repository that the folder lies in, and refuses to lose an edit", async () => {
    const [out, write] = [scratchFolder(), commandFor(carts())];
    writeInto(out, { path: ".git/HEAD", content: "ref: refs/heads/main" });
    mkdirSync(join(out, ".git/refs"));
    await write(out);
    await write(out);
    expect(readdirSync(join(out, ".git"))).toEqual(["HEAD", "refs"]);

    for (const file of files) {
      const written = readFileSync(join(out, file));
      appendFileSync(join(out, file), "\n");
      const before = hashesIn(out);
      await expect(write(out)).rejects.toThrow(`${file}: this file was changed`);
      expect(hashesIn(out)).toEqual(before);
      writeFileSync(join(out, file), written);
    }
  });
});

it("a forced import keeps sheets that were added, and removes only its own stale files", async () => {
  const out = scratchFolder();
  await importPack({ sources: [fileWith("name,price\nMug,5\nCup,")], out });
  expect(existsSync(join(out, "left-out.csv"))).toBe(true);
  writeInto(out, { path: "catalog/notes.csv", content: "mine" });
  const { notes } = await importing(out, 6);
  expect(readFileSync(join(out, "catalog/notes.csv"), "utf8")).toBe("mine");
  expect(notes.join()).toContain("catalog/notes.csv");
  expect(existsSync(join(out, "left-out.csv"))).toBe(false);
});

it("a pack of version 0.1.0 has no record of its files, so those that are replaced are set aside", async () => {
  const out = scratchFolder();
  cpSync(join(FORMAT_1, "catalog-pack"), out, { recursive: true });
  const before = Object.values(hashesIn(out));
  await importing(out);
  expect(Object.values(hashesIn(out))).toEqual(expect.arrayContaining(before));
});

it("a run does not take another program's run.json for its own", async () => {
  const out = scratchFolder();
  writeFileSync(join(out, "run.json"), '{"epochs": 3}');
  await expect(run({ ...carts(), out, model: "greedy" })).rejects.toThrow("not an earlier run");
});
