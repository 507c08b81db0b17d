import { join } from "node:path";
import { TRAP_KINDS } from "../generator/shopping/brief.js";
import { supportOf } from "../generator/shopping/support.js";
import { checkCatalogFiles, type Findings } from "../input/catalog/check.js";
import { CATALOG_FIELDS, TEXT_FIELDS } from "../input/catalog/fields.js";
import { importCatalog } from "../input/catalog/import.js";
import { layoutOf } from "../input/catalog/layout.js";
import { shopSortOf } from "../input/catalog/shop-tables.js";
import { collecting } from "../input/collecting.js";
import { isFile } from "../input/files.js";
import { shoppingPacks } from "../input/shopping/catalog-pack.js";
import type { PackReport, PackTools, Support } from "../model/pack.js";
import { CATALOG_PRODUCTS_FILE, type Catalog } from "../model/shopping/catalog.js";
import { LEVELS } from "../model/shopping/problem.js";
import { KINDS } from "../templates/shopping/kinds.js";

function supportFor(catalog: Catalog): Support[] {
  const { lacking } = supportOf(catalog);
  const named = (topic: string, name: string): Support => ({
    topic,
    name,
    needs: lacking[name] && `Add ${lacking[name]}.`,
  });
  const noCoupons = catalog.shop.coupons.length === 0 ? "Add coupons." : undefined;
  return [
    ...LEVELS.map((level) => ({ topic: "levels", name: String(level), needs: level === 3 ? noCoupons : undefined })),
    ...KINDS.map(({ kind }) => named("kinds", kind)),
    ...TRAP_KINDS.map((trap) => named("traps", trap)),
  ];
}

function check(folders: readonly string[]): PackReport | undefined {
  const catalogs = folders.filter((folder) => isFile(join(folder, CATALOG_PRODUCTS_FILE)));
  if (catalogs.length === 0) return undefined;
  const findings: Findings = { problems: [], warnings: [] };
  for (const folder of catalogs) checkCatalogFiles(folder, findings);
  const catalog =
    findings.problems.length > 0 ? undefined : collecting(findings.problems, () => shoppingPacks.open(catalogs).data);
  if (!catalog) return { ...findings, counts: {}, support: [] };
  return {
    ...findings,
    counts: { products: catalog.products?.length ?? 0, coupons: catalog.shop.coupons.length },
    support: supportFor(catalog),
  };
}

export const catalogTools: PackTools = {
  needs: "a catalog needs a name and a price",
  fields: [...Object.keys(CATALOG_FIELDS), ...Object.keys(TEXT_FIELDS)],
  flags: {
    attributes: "Columns to keep as attributes though they look like ids or notes, such as Model,Status",
    ignore: "Columns to make no attributes of",
    shop: "A shop.json with your own coupons or shipping zones; tables of them can be sources instead",
  },
  claim(table, mapping) {
    if (shopSortOf(table)) return 2;
    const { name, price } = layoutOf(table, mapping).columns;
    return name !== undefined && price !== undefined ? 1 : 0;
  },
  fromTables: importCatalog,
  check,
};
