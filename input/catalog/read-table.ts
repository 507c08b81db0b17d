import { groupBy } from "../../model/collections.js";
import type { PackDraft } from "../../model/pack.js";
import { ATTRIBUTE_USES, givenUse, UNUSED } from "../../model/reading.js";
import { STARS } from "../../model/shopping/fields.js";
import { cellOf, placeIn, type Row, type Table } from "../../model/table.js";
import { foldHeading, isAmong } from "../tables/columns.js";
import { isMissing } from "../tables/words.js";
import { whyUnused } from "./attribute-columns.js";
import { figuresReader } from "./figures.js";
import type { Layout } from "./layout.js";
import { type Listing, listingReader } from "./listing.js";
import { type Charged, chargeReader } from "./prices.js";
import type { Known } from "./synthesis.js";
import { variantRows } from "./variants.js";

/** One row that is for sale. */
export interface Offer {
  readonly listing: Listing;
  readonly table: Table;
  readonly row: number;
  /** With what it inherits from its product. */
  readonly source: Row;
  readonly price: Charged;
  readonly known: Known;
  readonly sku: string;
  /** What else the shop tells it from others by. */
  readonly identity: string;
}

export interface OfferTable {
  readonly layout: Layout;
  /** Of the rows that name none. */
  readonly category: string;
  /** Why, by column. */
  readonly unused: ReadonlyMap<number, string>;
  readonly offers: readonly Offer[];
  readonly leftOut: readonly (PackDraft["leftOut"][number] & { readonly row: number })[];
  readonly notes: readonly string[];
}

/** The user's word on which columns are attributes, as folded headings. */
export interface ColumnChoices {
  readonly keep: ReadonlySet<string>;
  readonly ignore: ReadonlySet<string>;
}

const LONGEST_NAME = 500;

function starsReader({ header }: Table): (row: Row) => number[] | undefined {
  const columns = STARS.map((star) =>
    header.findIndex((heading) => foldHeading(heading) === `ratingdistribution${star}star`),
  );
  if (columns.includes(-1)) return () => undefined;
  return (row) => {
    const cells = columns.map((column) => cellOf(row, column));
    return cells.every((cell) => /^\d{1,9}$/.test(cell)) ? cells.map(Number) : undefined;
  };
}

/** Why each column that could be an attribute is none. */
function unusedColumns(
  { table, others }: Layout,
  rows: readonly Row[],
  { keep, ignore }: ColumnChoices,
): Map<number, string> {
  const whyOf = (column: number): string | undefined => {
    const [heading = "", use] = [table.header[column], givenUse(table, column)?.as];
    if (isAmong(heading, keep)) return undefined;
    if (isAmong(heading, ignore) || use === UNUSED) return whyUnused(heading, column, rows) ?? "as you asked";
    const isOpen = !ATTRIBUTE_USES.some((each) => each === use) && rows.some((row) => !isMissing(cellOf(row, column)));
    return isOpen ? whyUnused(heading, column, rows) : undefined;
  };
  return new Map(
    others.flatMap((column) => {
      const why = whyOf(column);
      return why ? [[column, why] as const] : [];
    }),
  );
}

export function readOffers(layout: Layout, choices: ColumnChoices, category: string): OfferTable {
  const { table, columns } = layout;
  const leftOut: OfferTable["leftOut"][number][] = [];
  const leaveOut = (row: number, reason: string): [] => {
    leftOut.push({ file: table.file, place: placeIn(table, row), reason, row });
    return [];
  };
  for (const { row, cause } of table.broken) leaveOut(row, cause);
  const rows = variantRows(layout, leaveOut);
  const unused = unusedColumns(layout, rows, choices);
  const kept = layout.others.filter((column) => !unused.has(column) && rows.some((row) => cellOf(row, column)));
  const remarks: { about: string; first: string }[] = [];
  const readFigures = figuresReader(layout, (row, column, what, example) => {
    remarks.push({ about: `${table.header[column]} is ${what}`, first: `row ${row}: ${example}` });
  });
  const [readListing, readCharge, readStars] = [
    listingReader(layout, kept, category),
    chargeReader(layout),
    starsReader(table),
  ];
  const offers = rows.flatMap((row): Offer | [] => {
    const text = (column: number | undefined): string => (isMissing(cellOf(row, column)) ? "" : cellOf(row, column));
    if (!text(columns.name)) return leaveOut(row.row, "it has no name");
    if (text(columns.name).length > LONGEST_NAME)
      return leaveOut(row.row, `its name is longer than ${LONGEST_NAME} characters`);
    const price = readCharge(row);
    if ("cause" in price) return leaveOut(row.row, price.cause);
    const known = {
      figures: readFigures(row),
      origin: text(columns.origin),
      carrier: text(columns.carrier),
      stars: readStars(row),
    };
    const identity = `${text(columns.handle)}\t${text(columns.id)}`;
    return {
      listing: readListing(row),
      table,
      row: row.row,
      source: row,
      price: price.value,
      known,
      sku: text(columns.sku).replace(/^'/, ""),
      identity,
    };
  });
  const remarked = [...groupBy(remarks, ({ about }) => about)].map(
    ([about, group]) =>
      `In ${group.length === 1 ? "1 row" : `${group.length} rows`} of ${table.file}, ${about} (${group[0]?.first}).`,
  );
  return { layout, category, unused, offers, leftOut, notes: remarked };
}
