import { type ColumnUse, givenUse } from "../../model/reading.js";
import { cellOf, type Mapping, type Table } from "../../model/table.js";
import { findColumns, foldHeading, splitHeading } from "../tables/columns.js";
import { CATALOG_FIELDS, type CatalogField, TEXT_FIELDS, type TextField } from "./fields.js";
import { bestCategoryColumn, bestPriceColumn } from "./rival-columns.js";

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
  /** What follows for some of those from the other tables. */
  readonly implied: ReadonlyMap<number, ColumnUse>;
}

const ROLE_HEADING =
  /^(type|producttype|itemtype|item|fieldtype|parentchild|parentage(level)?|producttypenoneditable)$/;
const ROLE =
  /^(simple|variable|variation|variant|grouped|external|configurable|bundle|parent|child|product|sku|image|rule|physical)(, ?\w+)*$/i;
const OPTION_NAME = /^(?:product)?(option|attribute|variation|规格|属性)(?:(\d+)(?:name|名称?)|(?:name|名称?)(\d+))$/;
const PRICE_WORD = /price|preis|prix|precio|价|^cost$/;
const OTHER_PRICE = /compare|cost.|.cost|wholesale|purchase|old|was|m(in|ax)|成本|进|批发|评价|运费/;
const NAME_WORD = /(name|title|名称?)$/;
const OTHER_NAME =
  /^(seo|meta|file|user|first|last|store|shop|seller|supplier|category|variation|variant|option|image)/;
const LAST_RESORT_NAME = /^model$|description$/;
const NAME_OR_CODE = /^(item|product|article|artikel|produkt|produit|producto|商品|产品)$/;
const STOCK_WORD = /^(current|available|total)(quantity|stock|inventory)/;
const OTHER_STOCK = /sold|value/;

/** A wine's 92 points are an attribute, not the shop's stars. */
function isOnAnotherScale({ rows }: Table, column: number | undefined): boolean {
  const scores = rows.map((row) => Number.parseFloat(cellOf(row, column).replace(",", "."))).filter(Number.isFinite);
  return scores.filter((score) => score > 5).length > scores.length / 2;
}

/** "Item" holds a name in one shop, and 1001 or AB-12 in another. */
function holdsCodes({ header, rows }: Table, column: number): boolean {
  const isCode = (cell: string): boolean => /^[A-Z\d._/-]*$/.test(cell) && (cell === "" || /\d/.test(cell));
  return NAME_OR_CODE.test(foldHeading(header[column] ?? "")) && rows.every((row) => isCode(cellOf(row, column)));
}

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
  const open = table.header.map((heading, column) => (givenUse(table, column) ? "" : heading));
  const headings = open.map((heading) => foldHeading(splitHeading(heading).name));
  const role = roleColumn({ ...table, header: open });
  const header = table.header.map((heading, column) => (column === role ? "" : heading));
  const columns = findColumns({ ...table, header }, { ...CATALOG_FIELDS, ...TEXT_FIELDS }, mapping);
  const isMapped = (field: CatalogField): boolean =>
    Object.keys(mapping).some((key) => foldHeading(key) === foldHeading(field)) ||
    givenUse(table, columns[field] ?? -1)?.as === field;
  const options = optionColumns(open.map(foldHeading));
  const sole = (fits: RegExp, unless: RegExp): number | undefined => {
    const taken = [...Object.values(columns), ...options.flatMap(Object.values)];
    return soleColumn(headings, taken, (heading) => fits.test(heading) && !unless.test(heading));
  };
  const coded = columns.name;
  if (!isMapped("name") && coded !== undefined && holdsCodes(table, coded)) {
    const { name } = findColumns({ ...table, header: header.with(coded, "") }, { name: CATALOG_FIELDS.name }, {});
    if (name !== undefined) Object.assign(columns, { name, sku: columns.sku ?? coded });
  }
  if (!isMapped("name") && (columns.name === undefined || LAST_RESORT_NAME.test(headings[columns.name] ?? ""))) {
    columns.name = sole(NAME_WORD, OTHER_NAME) ?? columns.name;
  }
  const claimed = [role, ...Object.values(columns)];
  if (!isMapped("price") && columns.price !== undefined) columns.price = bestPriceColumn(table, columns.price, claimed);
  if (!isMapped("category") && columns.category !== undefined)
    columns.category = bestCategoryColumn(table, columns.category, claimed);
  columns.stock ??= sole(STOCK_WORD, OTHER_STOCK);
  if (!isMapped("rating") && isOnAnotherScale(table, columns.rating)) delete columns.rating;
  columns.price ??= columns.sale_price ?? sole(PRICE_WORD, OTHER_PRICE);
  if ((isMapped("price") && !isMapped("sale_price")) || columns.price === columns.sale_price) delete columns.sale_price;
  const measured = unitColumns(table.header.map((heading) => foldHeading(splitHeading(heading).name)));
  const units = new Map([...measured].filter(([, unit]) => open[unit]));
  const taken = new Set([role, ...Object.values(columns), ...options.flatMap(Object.values), ...units.values()]);
  const others = [...header.keys()].filter((column) => !taken.has(column));
  return { table, columns, role, options, units, others, implied: new Map() };
}
