import { InputError, type InputProblem } from "../../model/errors.js";
import { fromCents } from "../../model/money.js";
import { AUTO, type TableAccount, UNUSED } from "../../model/reading.js";
import { COUPON_KINDS } from "../../model/shopping/coupons.js";
import { OFFICIAL_SHIPPING } from "../../model/shopping/delivery.js";
import { type ShopFile, shopFileSchema } from "../../model/shopping/shop.js";
import { cellOf, placeIn, quoteCell, type Row, type Table } from "../../model/table.js";
import { conform, readJson } from "../files.js";
import { findColumns, foldHeading } from "../tables/columns.js";
import { numberReader, priceReader } from "../tables/numbers.js";
import { splitList } from "../tables/words.js";

const COLUMNS = {
  kind: ["kind", "type", "coupon", "coupon type", "类型"],
  off: ["off", "amount off", "discount", "减", "优惠金额", "面额"],
  every: ["every", "for every", "threshold", "每满", "满", "门槛"],
  zone: ["zone", "shipping zone", "区域", "分区"],
  places: ["places", "provinces", "states", "regions", "countries", "省份"],
  carrier: ["carrier", "courier", "快递", "快递公司"],
  extra: ["extra days", "days added", "加减天数"],
  kit: ["kit", "cart", "bundle"],
  categories: ["categories"],
  category: ["category"],
  attribute: ["attribute"],
  must_be: ["must be", "operator"],
  other_category: ["other category"],
  other_attribute: ["other attribute"],
} as const;

type Sort = "coupons" | "zones" | "carriers" | "kits" | "fits";
const SORTS: Readonly<Record<Sort, readonly (keyof typeof COLUMNS)[]>> = {
  coupons: ["off", "every"],
  zones: ["zone", "places"],
  carriers: ["carrier", "extra"],
  kits: ["kit", "categories"],
  fits: ["attribute", "other_category"],
};

/** Which of the shop's rules a table gives, if any. */
export function shopSortOf(table: Table): Sort | undefined {
  const columns = findColumns({ ...table, rows: [] }, COLUMNS);
  const found = (Object.keys(SORTS) as Sort[]).find((sort) =>
    SORTS[sort].every((field) => columns[field] !== undefined),
  );
  // Products may have a Bundle and Categories too, but beside a name and a price.
  return found === "kits" && table.header.length > 3 ? undefined : found;
}

export const SHOP_FIELDS = Object.keys(COLUMNS);

export function shopAccountOf(table: Table): TableAccount {
  const fields = new Map(Object.entries(findColumns(table, COLUMNS)).map(([field, column]) => [column, field]));
  const columns = table.header.map((_, column) => {
    const [field, cell] = [fields.get(column), table.rows.find(({ cells }) => cells[column])?.cells[column]];
    const sample = cell && quoteCell(cell);
    if (field) return { as: field, sample };
    return shopSortOf(table) === "zones"
      ? { as: AUTO, sample, why: "the days to a zone, if it names one" }
      : { as: UNUSED, sample, why: "no known field" };
  });
  return { table, columns };
}

/** A rule with a row missing would be another rule, so any fault in these tables stops the import. */
export function rowsOf<T>(
  tables: readonly Table[],
  sort: Sort,
  problems: InputProblem[],
  read: (cells: Cells) => T,
): T[] {
  return tables
    .filter((table) => shopSortOf(table) === sort)
    .flatMap((table) => {
      problems.push(...table.broken.map(({ row, cause }) => ({ file: table.file, place: placeIn(table, row), cause })));
      return table.rows.map((row) => read(new Cells(table, row, problems)));
    });
}

export class Cells {
  readonly columns: Partial<Record<keyof typeof COLUMNS, number>>;

  constructor(
    readonly table: Table,
    readonly row: Row,
    readonly problems: InputProblem[],
  ) {
    this.columns = findColumns(table, COLUMNS);
  }

  fault(column: number | undefined, cause: string): 0 {
    this.problems.push({ file: this.table.file, place: placeIn(this.table, this.row.row, column), cause });
    return 0;
  }

  text(field: keyof typeof COLUMNS): string {
    return cellOf(this.row, this.columns[field]);
  }

  money(field: keyof typeof COLUMNS): number {
    const reading = priceReader(this.table, this.columns[field] ?? 0)(this.text(field));
    return "value" in reading ? fromCents(reading.value.cents) : this.fault(this.columns[field], reading.cause);
  }

  days(column: number): number {
    const cell = cellOf(this.row, column);
    const reading = numberReader(this.table, column)(cell);
    if ("value" in reading && Number.isInteger(reading.value.amount)) return reading.value.amount;
    return this.fault(column, `${quoteCell(cell)} is not a whole number of days`);
  }
}

function couponIn(cells: Cells): unknown {
  const written = cells.text("kind") || COUPON_KINDS[0];
  const kind = COUPON_KINDS.find((known) => foldHeading(known) === foldHeading(written));
  if (!kind) cells.fault(cells.columns.kind, `${quoteCell(written)} is none of ${COUPON_KINDS.join(", ")}`);
  const [off, every] = [cells.money("off"), cells.money("every")];
  if (off >= every && every > 0) cells.fault(cells.columns.off, "it must be less than the amount that earns it");
  return { kind, off, every };
}

/** The shop's own rules, from a shop.json and from tables of coupons, zones and carriers, which override it. */
export function shopFileFrom(tables: readonly Table[], jsonFile: string | undefined): ShopFile {
  const given = jsonFile === undefined ? {} : conform(shopFileSchema, readJson(jsonFile), jsonFile);
  const problems: InputProblem[] = [];
  const coupons = rowsOf(tables, "coupons", problems, couponIn);
  const carriers = rowsOf(tables, "carriers", problems, (cells) => [
    cells.text("carrier"),
    cells.days(cells.columns.extra ?? 0),
  ]);
  const zones = rowsOf(tables, "zones", problems, (cells) => cells);
  const daysFrom = (cells: Cells): object =>
    Object.fromEntries(
      zones.map((other) => {
        const to = other.text("zone");
        const column = cells.table.header.findIndex(
          (heading) => foldHeading(heading.replace(/^(days )?to /i, "")) === foldHeading(to),
        );
        return [to, column < 0 ? cells.fault(undefined, `there is no column "Days to ${to}"`) : cells.days(column)];
      }),
    );
  const ownZones = zones.length > 0 && {
    zones: Object.fromEntries(zones.map((cells) => [cells.text("zone"), splitList(cells.text("places"))])),
    days: Object.fromEntries(zones.map((cells) => [cells.text("zone"), daysFrom(cells)])),
  };
  if (problems.length > 0) throw new InputError(problems);
  const shipping = (ownZones || carriers.length > 0) && {
    ...(ownZones || given.shipping || OFFICIAL_SHIPPING),
    ...(carriers.length > 0 && { carriers: Object.fromEntries(carriers) }),
  };
  const file = { ...given, ...(coupons.length > 0 && { coupons }), ...(shipping && { shipping }) };
  return conform(shopFileSchema, file, tables[0]?.file ?? "");
}
