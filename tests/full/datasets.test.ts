import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { planforge } from "../support/cli.js";
import { PYTHON_BIN } from "../support/python.js";
import { scratchFolder } from "../support/scratch.js";

const LOAD = `
import datasets, json, sys
loaded = {name: datasets.load_dataset(sys.argv[1], name) for name in ["default", "shopping", "travel"]}
print(json.dumps({name: {split: list(rows) for split, rows in splits.items()} for name, splits in loaded.items()}))`;

it("the datasets library loads every row of an export unchanged, with an empty split left out", async () => {
  const cwd = scratchFolder();
  for (const domain of ["shopping", "travel"]) await planforge(["generate", domain, "--count", 18], { cwd });
  await planforge(
    [
      "export",
      "--out",
      "set",
      "--format",
      "huggingface",
      "--include-unreviewed",
      "--split",
      "train=0.5,dev=0,test=0.5",
    ],
    { cwd },
  );
  const env = { ...process.env, HF_HOME: scratchFolder(), HF_HUB_OFFLINE: "1" };
  const loaded = JSON.parse(
    execFileSync(join(PYTHON_BIN, "python"), ["-c", LOAD, join(cwd, "set")], {
      env,
      maxBuffer: 2 ** 28,
      stdio: "pipe",
    }),
  );

  const written = (domain, split) =>
    readFileSync(join(cwd, `set/data/${domain}/${split}.jsonl`), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const bySplit = (...domains) =>
    Object.fromEntries(["train", "test"].map((split) => [split, domains.flatMap((domain) => written(domain, split))]));
  expect(loaded).toEqual({
    default: bySplit("shopping", "travel"),
    shopping: bySplit("shopping"),
    travel: bySplit("travel"),
  });
  expect(loaded.default.train.length + loaded.default.test.length).toBe(18 + 2 * 18);
});
