import { cellOf, type Row } from "../../model/table.js";
import { foldHeading } from "../tables/columns.js";
import { isMissing } from "../tables/words.js";
import type { Layout } from "./layout.js";

export type LeaveOut = (row: number, reason: string) => void;

const PARENT_ROLE = /^(variable|grouped|configurable|parent)\b/i;
const VARIANT_ROLE = /^(variant|variation|sku|child)\b/i;
const TOTAL = /^((grand |sub-?)?totals?|sum|summe|gesamt|合计|总计|小计):?$/i;

/** Finds a row's product: by its reference to a parent, by their shared handle, or as the last one named above it. */
function parentFinder({ table, columns, options, role }: Layout): (row: Row) => Row | undefined {
  const index = (column: number | undefined): Map<string, Row> => {
    const rows = new Map<string, Row>();
    for (const row of column === undefined ? [] : table.rows) {
      const key = cellOf(row, column).toLowerCase();
      if (key && cellOf(row, columns.name) && !rows.has(key)) rows.set(key, row);
    }
    return rows;
  };
  const [byHandle, byId] = [index(columns.handle), index(columns.id)];
  const bySku = index(columns.parent === undefined ? undefined : columns.sku);
  let above: Row | undefined;
  return (row) => {
    const keyIn = (column: number | undefined): string => cellOf(row, column).toLowerCase();
    const [name, reference] = [keyIn(columns.name), keyIn(columns.parent)];
    if (name) above = row;
    if (reference) return bySku.get(reference) ?? byId.get(reference.replace(/^id: ?/, ""));
    if (keyIn(columns.handle)) {
      const first = byHandle.get(keyIn(columns.handle));
      return first && (!name || name === cellOf(first, columns.name).toLowerCase()) ? first : undefined;
    }
    if (name || columns.handle !== undefined) return undefined;
    const isVariant = VARIANT_ROLE.test(cellOf(row, role)) || options.some(({ value }) => cellOf(row, value));
    return byId.get(keyIn(columns.id)) ?? (isVariant ? above : undefined);
  };
}

/** The columns that describe one variant, and so are never inherited. */
function ownColumns({ table, columns, options, role }: Layout, variants: readonly Row[]): Set<number | undefined> {
  const { price, sale_price, sale_ends, stock, stock_tracker, sku, color, size, variation } = columns;
  // A colour or a size that no variant gives is the product's, unless it lists their choices.
  const varied = [color, size].filter(
    (column) =>
      variants.some((row) => cellOf(row, column)) || table.rows.some((row) => /[,|]/.test(cellOf(row, column))),
  );
  const marked = table.header.flatMap((heading, column) => (foldHeading(heading).startsWith("variant") ? column : []));
  return new Set([
    role,
    price,
    sale_price,
    sale_ends,
    stock,
    sku,
    stock_tracker,
    ...varied,
    variation,
    ...marked,
    ...options.map(({ value }) => value),
  ]);
}

function whyNoProduct(row: Row, parent: Row | undefined, { columns, options, role }: Layout): string | undefined {
  const has = (column: number | undefined): boolean => !isMissing(cellOf(row, column));
  const isBare = !has(columns.price) && !has(columns.sku) && !options.some(({ value }) => has(value));
  if (/^image$/i.test(cellOf(row, role)) || (parent && isBare && !has(columns.stock) && !has(columns.name))) {
    return "it only adds an image to a product";
  }
  if (TOTAL.test(cellOf(row, columns.name) || (row.cells.find(Boolean) ?? ""))) return "it is a total";
  if (/^(true|yes)$/i.test(cellOf(parent ?? row, columns.gift_card))) return "it is a gift card";
  return undefined;
}

/** What all of a parent's variants share is stated once, on the parent. A list there is their choices. */
function inheritOptions(cells: string[], parent: Row, { options }: Layout): void {
  for (const shared of options) {
    const [name, value] = [cellOf(parent, shared.name), cellOf(parent, shared.value)];
    if (!value || /[,|]/.test(value) || options.some((own) => cells[own.name] === name && cells[own.value])) continue;
    // A variant may number its options otherwise than its parent does.
    const free = [shared, ...options].find((own) => !cells[own.value]);
    if (free) [cells[free.name], cells[free.value]] = [name, value];
  }
}

/** The rows that are something to buy, each completed from its product's row. */
export function variantRows(layout: Layout, leaveOut: LeaveOut): Row[] {
  const parentOf = parentFinder(layout);
  const { rows } = layout.table;
  const parents = rows.map(parentOf);
  const own = ownColumns(
    layout,
    rows.filter((row, index) => (parents[index] ?? row) !== row),
  );
  const isVariant = (row: Row): boolean => VARIANT_ROLE.test(cellOf(row, layout.role));
  const groups = new Set(
    rows.map((row, index) => (isVariant(row) && parents[index] !== row ? parents[index] : undefined)),
  );
  return rows.flatMap((row, index) => {
    const parent = parents[index] === row ? undefined : parents[index];
    const isGroup = groups.has(row) || PARENT_ROLE.test(cellOf(row, layout.role));
    const reason = isGroup
      ? "it only groups its variants, which have rows of their own"
      : whyNoProduct(row, parent, layout);
    if (reason) leaveOut(row.row, reason);
    if (reason || !parent) return reason ? [] : row;
    const cells = row.cells.map((cell, column) => cell || (own.has(column) ? "" : cellOf(parent, column)));
    // Shops that mark a row as a variant leave its price empty where it is the product's.
    const { price } = layout.columns;
    if (price !== undefined && isVariant(row)) cells[price] ||= cellOf(parent, price);
    if (PARENT_ROLE.test(cellOf(parent, layout.role))) inheritOptions(cells, parent, layout);
    return { row: row.row, cells };
  });
}
