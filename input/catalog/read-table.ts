import { groupBy } from "../../model/collections.js";
import type { PackDraft } from "../../model/pack.js";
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
  readonly price: Charged;
  readonly known: Known;
  readonly sku: string;
  /** What else the shop tells it from others by. */
  readonly identity: string;
}

export interface TableReading {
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
const HEADINGS_SHOWN = 6;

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

function sortColumns(
  { table, others }: Layout,
  rows: readonly Row[],
  { keep, ignore }: ColumnChoices,
): { kept: number[]; notes: string[] } {
  const judged = others
    .filter((column) => rows.some((row) => !isMissing(cellOf(row, column))))
    .map((column) => {
      const heading = table.header[column] ?? "";
      const why = isAmong(heading, ignore)
        ? "as you asked"
        : isAmong(heading, keep)
          ? undefined
          : whyUnused(heading, column, rows);
      return { column, heading: heading || `column ${column + 1}`, why };
    });
  const notes = [
    ...groupBy(
      judged.filter(({ why }) => why),
      ({ why }) => why,
    ),
  ].map(([why, group]) => {
    const more = group.length > HEADINGS_SHOWN ? ` and ${group.length - HEADINGS_SHOWN} more` : "";
    return `Not used (${why}): ${group
      .slice(0, HEADINGS_SHOWN)
      .map(({ heading }) => heading)
      .join(", ")}${more}.`;
  });
  return { kept: judged.filter(({ why }) => !why).map(({ column }) => column), notes };
}

function describeColumns({ table, columns }: Layout): string {
  const filled = Object.entries(columns).filter(([, column]) => table.rows.some((row) => cellOf(row, column)));
  const pairs = filled.map(([field, column]) => {
    const heading = table.header[column] ?? "";
    return foldHeading(heading) === foldHeading(field) ? field : `${field} from "${heading}"`;
  });
  const header = (table.headerRow ?? 1) > 1 && `below the header in row ${table.headerRow}`;
  return `${[table.file, placeIn(table), header].filter(Boolean).join(", ")}: read ${pairs.join(", ")}.`;
}

export function readOffers(layout: Layout, choices: ColumnChoices, sheetCategory: string): TableReading {
  const { table, columns } = layout;
  const leftOut: TableReading["leftOut"][number][] = [];
  const leaveOut = (row: number, reason: string): [] => {
    leftOut.push({ file: table.file, place: placeIn(table, row), reason, row });
    return [];
  };
  for (const { row, cause } of table.broken) leaveOut(row, cause);
  const rows = variantRows(layout, leaveOut);
  const { kept, notes } = sortColumns(layout, rows, choices);
  const remarks: { about: string; first: string }[] = [];
  const readFigures = figuresReader(layout, (row, column, what, example) => {
    remarks.push({ about: `${table.header[column]} is ${what}`, first: `row ${row}: ${example}` });
  });
  const [readListing, readCharge, readStars] = [
    listingReader(layout, kept, sheetCategory),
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
      price: price.value,
      known,
      sku: text(columns.sku).replace(/^'/, ""),
      identity,
    };
  });
  const remarked = [...groupBy(remarks, ({ about }) => about)].map(
    ([about, group]) => `In ${group.length === 1 ? "1 row" : `${group.length} rows`}, ${about} (${group[0]?.first}).`,
  );
  return { offers, leftOut, notes: [describeColumns(layout), ...[...notes, ...remarked].map((note) => `  ${note}`)] };
}
