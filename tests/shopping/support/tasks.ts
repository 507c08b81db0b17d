import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { shoppingGeneration } from "../../../generator/shopping/generation.js";
import { findCases } from "../../../input/shopping/find-cases.js";
import { readCase } from "../../../input/shopping/read-case.js";
import { Random } from "../../../model/random.js";
import { OFFICIAL_SHOP } from "../../../model/shopping/shop.js";
import { writeCase } from "../../../output/shopping/case-files.js";
import { loadSolving } from "../../../solver/load.js";
import { shoppingStatement } from "../../../templates/shopping/statement.js";
import { scratchFolder } from "../../support/scratch.js";

export const solving = await loadSolving();
export const BUILT_IN = { shop: OFFICIAL_SHOP };

export function worded(draft, random = new Random("wording")) {
  if (draft.failed || draft.mistakes) throw new Error(JSON.stringify(draft));
  return {
    ...draft,
    id: "0",
    wording: { en: { text: shoppingStatement.question(draft.problem, "en", random), source: "template" } },
  };
}

/** `count` tasks of each level asked for. */
export function generate(count, { catalog = BUILT_IN, difficulty = "standard", kinds, seed = "test", ...flags } = {}) {
  return shoppingGeneration.variants({ difficulty, kinds, flags }, catalog).flatMap(({ group, settings }) =>
    Array.from({ length: count }, (_, index) => {
      const series = new Random(seed, difficulty, group);
      return worded(
        shoppingGeneration.draw({ settings, index, series, random: series.fork(index) }, catalog, solving),
        series.fork(index, "wording"),
      );
    }),
  );
}

/** A task as someone sees it who has only its export. */
export function exported(task) {
  const [{ files }] = writeCase(task, 0, { sealed: false });
  const text = (name) => files.find(({ path }) => path.endsWith(name)).content;
  return {
    products: text("products.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
    user: JSON.parse(text("user_info.json")),
    validation: JSON.parse(text("validation_cases.json")),
  };
}

export function writeFiles(files, folder = scratchFolder()) {
  for (const { path, content } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === "string" ? content : [...content].join(""));
  }
  return folder;
}

export function readBack(task) {
  return readCase(findCases(writeFiles(writeCase(task, 0, { sealed: false })[0].files))[0]);
}

export function product(product_id, name, price, more = {}) {
  return {
    product_id,
    name,
    price,
    brand: "Alder",
    color: "Black",
    size: "",
    target_demographic: "",
    stock_quantity: 9,
    ...more,
  };
}

export const USER = {
  user_id: "u",
  is_vip: false,
  demographics: { gender: "Female" },
  body_profile: { standard_sizes: { tops: "M", bottoms: "M", shoes: "38" } },
  coupons: {},
  shipping_addresses: { province: "Jiangsu" },
};

export function named(word, more = {}) {
  return { features: [{ field: "name", operator: "contains", operator_value: word }], ...more };
}

/** Writes one case into a layout, and gives its location. */
export function caseAt({ products, user = USER, validation }, level = 1, folder = scratchFolder()) {
  const inCase = (name, content) => ({ path: `database_level${level}/case_1/${name}`, content });
  writeFiles(
    [
      inCase("products.jsonl", products.map((each) => JSON.stringify(each)).join("\n")),
      inCase("user_info.json", JSON.stringify(user)),
      inCase("validation_cases.json", JSON.stringify({ query: "", ground_truth_products: [], ...validation })),
    ],
    folder,
  );
  return findCases(join(folder, `database_level${level}`))[0];
}
