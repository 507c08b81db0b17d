import { basename, extname } from "node:path";
import { givenUse } from "../../model/reading.js";
import type { Mapping, Table } from "../../model/table.js";
import { foldHeading } from "../tables/columns.js";
import type { Layout } from "./layout.js";

const NAMES_NO_GOODS =
  /^(sheet|tabelle|feuil|hoja|工作表|page|part|batch|file|table|[a-z])? ?\d*$|(^| )(products?|items?|catalog(ue)?|export|data|list|inventory|stock|prices|feed|shop|store)( |\d|$)|商品|产品/i;

function goodsNamedBy({ file, sheet }: Table, isOneOfSeveralSheets: boolean): string {
  const title = isOneOfSeveralSheets
    ? (sheet ?? "")
    : basename(file, extname(file))
        .replace(/[-_ ]+/g, " ")
        .trim();
  return NAMES_NO_GOODS.test(title) ? "" : title;
}

/** Beside a table's own category, its `type` is what sort of drive or headphones a product is. */
function withTypeAsAttribute(layout: Layout, mapping: Mapping): Layout {
  const { table, columns: all, others } = layout;
  const { category, ...columns } = all;
  const isOpen = category !== undefined && !givenUse(table, category) && !mapping.category;
  if (!isOpen || columns.handle !== undefined || foldHeading(table.header[category] ?? "") !== "type") return layout;
  return { ...layout, columns, others: [...others, category], implied: new Map([[category, { as: "text" }]]) };
}

/** The category of each table's products that name none: a catalog may have a sheet or a file for each sort of goods. */
export function withTableCategories(
  layouts: readonly Layout[],
  mapping: Mapping,
): { layout: Layout; category: string }[] {
  const titled = layouts.map((layout) => {
    const sheets = layouts.filter(({ table }) => table.file === layout.table.file).length;
    return { layout, isSheet: sheets > 1, title: layouts.length > 1 ? goodsNamedBy(layout.table, sheets > 1) : "" };
  });
  const isSplitBySort = titled.some(({ layout, title }) => title && layout.columns.category === undefined);
  return titled.map(({ layout: found, isSheet, title }) => {
    const given = found.table.given?.category;
    const layout = (given ?? (isSplitBySort && title)) ? withTypeAsAttribute(found, mapping) : found;
    return { layout, category: given ?? (isSheet || layout.columns.category === undefined ? title : "") };
  });
}
