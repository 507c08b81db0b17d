import { join } from "node:path";
import { TRAP_KINDS } from "../../generator/shopping/brief.js";
import { shoppingGeneration } from "../../generator/shopping/generation.js";
import { shelvesOf } from "../../generator/shopping/row-shelves.js";
import { supportOf } from "../../generator/shopping/support.js";
import { checkCatalogFiles, type Findings } from "../../input/catalog/check.js";
import { CATALOG_FIELDS, TEXT_FIELDS } from "../../input/catalog/fields.js";
import { importCatalog } from "../../input/catalog/import.js";
import { layoutOf } from "../../input/catalog/layout.js";
import { SHOP_FIELDS, shopSortOf } from "../../input/catalog/shop-tables.js";
import { collecting } from "../../input/collecting.js";
import { isFile } from "../../input/files.js";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { range } from "../../model/collections.js";
import { describeProblem, type InputProblem, must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import type { PackReport, PackTools, Support } from "../../model/pack.js";
import { Random } from "../../model/random.js";
import { ATTRIBUTE_USES } from "../../model/reading.js";
import { CATALOG_PRODUCTS_FILE, type Catalog } from "../../model/shopping/catalog.js";
import { LEVELS, type Level } from "../../model/shopping/problem.js";
import type { Product } from "../../model/shopping/product.js";
import { DIFFICULTIES, type Difficulty } from "../../model/task.js";
import { KINDS } from "../../templates/shopping/kinds.js";

const TRIALS = 3;

/** Only making a task shows that a catalog is rich enough for it. */
function whyNoTask(catalog: Catalog, level: Level, difficulty: Difficulty, solving: Solving): string | undefined {
  if (level === 3 && catalog.shop.coupons.length === 0) return "Add coupons.";
  const { settings } = must(shoppingGeneration.variants({ difficulty, flags: { level: String(level) } }, catalog)[0]);
  let reason = "";
  for (const index of range(difficulty === "expert" ? 1 : TRIALS)) {
    const draft = shoppingGeneration.draw(
      { settings, index, random: new Random("check", index), series: new Random("check") },
      catalog,
      solving,
    );
    if (!("failed" in draft)) return undefined;
    reason ||= describeProblem({
      cause: draft.failed,
      fix: draft.wayOut ?? "Add products: ten or more of each sort, at different prices.",
    });
  }
  return reason;
}

function supportFor(catalog: Catalog, solving: Solving): Support[] {
  const { lacking } = supportOf(catalog);
  const named = (topic: string, name: string): Support => ({
    topic,
    name,
    needs: lacking[name] && `Add ${lacking[name]}.`,
  });
  return [
    ...DIFFICULTIES.flatMap((difficulty) =>
      LEVELS.map((level) => ({
        topic: `${difficulty} levels`,
        name: String(level),
        needs: whyNoTask(catalog, level, difficulty, solving),
      })),
    ),
    ...KINDS.map(({ kind }) => named("kinds", kind)),
    ...TRAP_KINDS.map((trap) => named("traps", trap)),
  ];
}

/** Questions can name a sort of product only by a category, or by a word that several names share. */
export function warnOfUnsorted(products: readonly Product[], file: string): InputProblem[] {
  const shelf = shelvesOf(products).find(({ identity }) => !identity);
  const count = shelf ? products.filter(shelf.holds).length : 0;
  if (2 * count <= products.length) return [];
  return [
    {
      file,
      cause: `${count} of ${products.length} products have no category and share no word with another, so questions will ask for "any product" with certain figures`,
      fix: "For questions that say what to buy, add a Category column.",
    },
  ];
}

function check(folders: readonly string[], solving: Solving): PackReport | undefined {
  const catalogs = folders.filter((folder) => isFile(join(folder, CATALOG_PRODUCTS_FILE)));
  if (catalogs.length === 0) return undefined;
  const findings: Findings = { problems: [], warnings: [] };
  for (const folder of catalogs) checkCatalogFiles(folder, findings);
  const catalog =
    findings.problems.length > 0 ? undefined : collecting(findings.problems, () => shoppingPacks.open(catalogs).data);
  if (!catalog) return { ...findings, counts: {}, support: [] };
  return {
    problems: findings.problems,
    warnings: [...warnOfUnsorted(catalog.products ?? [], catalogs.join(", ")), ...findings.warnings],
    counts: { products: catalog.products?.length ?? 0, coupons: catalog.shop.coupons.length },
    support: supportFor(catalog, solving),
  };
}

export const catalogTools: PackTools = {
  needs: "a catalog needs a name and a price",
  fields: [...Object.keys(CATALOG_FIELDS), ...Object.keys(TEXT_FIELDS)],
  otherUses: [...ATTRIBUTE_USES, ...SHOP_FIELDS],
  flags: {
    attributes: "Columns to keep as attributes though they look like ids or notes, such as Model,Status",
    ignore: "Columns to make no attributes of",
    shop: "A shop.json with your own coupons or shipping zones; tables of them can be sources instead",
  },
  claim(table, mapping) {
    if (shopSortOf(table)) return 2;
    const { name, price, sku, stock, handle } = layoutOf(table, mapping).columns;
    if (name === undefined || price === undefined) return 0;
    // A hotel has a name, a price and a brand too, but none of these.
    return (sku ?? stock ?? handle) === undefined ? 1 : 2;
  },
  fromTables: importCatalog,
  check,
};
