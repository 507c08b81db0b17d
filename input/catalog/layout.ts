import type { Mapping, Table } from "../../model/table.js";
import { findColumns, foldHeading, splitHeading } from "../tables/columns.js";
import { CATALOG_FIELDS, type CatalogField, TEXT_FIELDS, type TextField } from "./fields.js";

/** What the columns of a catalog's table mean. */
export interface Layout {
  readonly table: Table;
  readonly columns: Partial<Record<CatalogField | TextField, number>>;
  /** The column that says whether a row is a product, a parent of variants or an image. */
  readonly role: number | undefined;
  /** Pairs such as "Option1 Name" and "Option1 Value". */
  readonly options: readonly { readonly name: number; readonly value: number }[];
  /** The column that holds another's unit, by that column. */
  readonly units: ReadonlyMap<number, number>;
  /** The columns that are none of these. */
  readonly others: readonly number[];
}

const ROLE_HEADING =
  /^(type|producttype|itemtype|item|fieldtype|parentchild|parentage(level)?|producttypenoneditable)$/;
const ROLE =
  /^(simple|variable|variation|variant|grouped|external|configurable|bundle|parent|child|product|sku|image|rule|physical)(, ?\w+)*$/i;
const OPTION_NAME = /^(?:product)?(option|attribute|variation|规格|属性)(?:(\d+)(?:name|名称?)|(?:name|名称?)(\d+))$/;
const PRICE_WORD = /price|preis|prix|precio|价|^cost$/;
const OTHER_PRICE = /compare|cost.|.cost|wholesale|purchase|old|was|m(in|ax)|成本|进|批发|评价|运费/;

function roleColumn({ header, rows }: Table): number | undefined {
  const column = header.findIndex((heading, at) => {
    if (!ROLE_HEADING.test(foldHeading(heading))) return false;
    const filled = rows.filter(({ cells }) => cells[at]);
    return filled.filter(({ cells }) => ROLE.test(cells[at] ?? "")).length > filled.length * 0.6;
  });
  return column < 0 ? undefined : column;
}

function optionColumns(headings: readonly string[]): Layout["options"] {
  return headings.flatMap((heading, name) => {
    const [, word, before, number = before] = OPTION_NAME.exec(heading) ?? [];
    if (!word) return [];
    const values = new RegExp(`^(product)?${word}(${number}(values?|值)?|(value|description|值)${number})$`);
    const value = headings.findIndex((other) => values.test(other));
    return value < 0 ? [] : [{ name, value }];
  });
}

function unitColumns(headings: readonly string[]): Map<number, number> {
  return new Map(
    headings.flatMap((heading, unit): [number, number][] => {
      const measured = headings.indexOf(heading.replace(/(units?(ofmeasure)?|单位)$/, ""));
      return measured >= 0 && measured !== unit && headings[measured] ? [[measured, unit]] : [];
    }),
  );
}

/** The only heading left that fits, if there is just one. */
function soleColumn(
  headings: readonly string[],
  taken: readonly unknown[],
  fits: (heading: string) => boolean,
): number | undefined {
  const [only, another] = headings.flatMap((heading, column) =>
    fits(heading) && !taken.includes(column) ? column : [],
  );
  return another === undefined ? only : undefined;
}

export function layoutOf(table: Table, mapping: Mapping): Layout {
  const headings = table.header.map((heading) => foldHeading(splitHeading(heading).name));
  const role = roleColumn(table);
  const header = table.header.map((heading, column) => (column === role ? "" : heading));
  const columns = findColumns({ ...table, header }, { ...CATALOG_FIELDS, ...TEXT_FIELDS }, mapping);
  const isPriceMapped = Object.keys(mapping).some((field) => foldHeading(field) === "price");
  const price =
    columns.price ??
    columns.sale_price ??
    soleColumn(headings, Object.values(columns), (heading) => PRICE_WORD.test(heading) && !OTHER_PRICE.test(heading));
  if (price !== undefined) columns.price = price;
  if (isPriceMapped || price === columns.sale_price) delete columns.sale_price;
  const options = optionColumns(table.header.map(foldHeading));
  const units = unitColumns(headings);
  const taken = new Set([role, ...Object.values(columns), ...options.flatMap(Object.values), ...units.values()]);
  return { table, columns, role, options, units, others: [...header.keys()].filter((column) => !taken.has(column)) };
}
