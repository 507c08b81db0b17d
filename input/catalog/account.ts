/** How each column of a catalog's table was read, shown by one of its cells and what the product got for it. */
import { type Currency, formatMoney } from "../../model/money.js";
import { AUTO, type ColumnReading, givenUse, type TableAccount, UNUSED } from "../../model/reading.js";
import { cellOf, quoteCell, type Row } from "../../model/table.js";
import { isMissing } from "../tables/words.js";
import type { Attributes } from "./attributes.js";
import { type CatalogField, TEXT_FIELDS, type TextField } from "./fields.js";
import type { Offer, OfferTable } from "./read-table.js";

type Account = Omit<ColumnReading, "heading">;
type Result = string | number | undefined;

const CELLS_SAMPLED = 500;

const price = (offer: Offer, currency: Currency): Result => formatMoney(offer.price.cents, currency);
const category = ({ listing }: Offer): Result => listing.fields.category ?? "no category";
const stock = ({ known }: Offer): Result =>
  known.figures.stock === undefined ? "stock made up" : `stock ${known.figures.stock}`;

const RESULTS: Partial<Record<CatalogField, (offer: Offer, currency: Currency) => Result>> = {
  name: ({ listing }) => listing.name,
  price,
  sale_price: price,
  surcharge: price,
  currency: (_, { code }) => code,
  brand: ({ listing }) => listing.fields.brand ?? "no brand",
  category,
  subcategory: category,
  taxonomy: category,
  color: ({ listing }) => listing.fields.color,
  size: ({ listing }) => listing.fields.size,
  gender: ({ listing }) => listing.fields.target_demographic,
  age_group: ({ listing }) => listing.fields.target_demographic,
  season: ({ listing }) => listing.fields.suitable_season,
  material: ({ listing }) =>
    listing.fields.material_composition?.map(({ material, percentage }) => `${percentage}% ${material}`).join(", "),
  stock,
  availability: stock,
  stock_tracker: stock,
  stock_policy: stock,
  rating: ({ known }) => known.figures.rating,
  reviews: ({ known }) => known.figures.reviews,
  monthly_sales: ({ known }) => known.figures.monthlySales,
  total_sales: ({ known }) => known.figures.totalSales,
  origin: ({ known }) => known.origin,
  carrier: ({ known }) => known.carrier,
  sku: ({ sku }) => sku,
};

/** The attributes that an offer got from one column, each with its value. */
function attributesFrom(offer: Offer, column: number, typed: Attributes | undefined): [string, string | number][] {
  const names = offer.listing.stated.flatMap(({ name, source }) => (source.column === column ? name : []));
  if (!typed || names.length === 0) return [];
  return [...typed.values].filter(
    ([key]) => names.includes(key.replace(/_\(.*\)$|_label$/, "")) || names.includes(key),
  );
}

export function accountOf(
  { layout, offers, unused, category }: OfferTable,
  typed: ReadonlyMap<Offer, Attributes>,
  currency: Currency,
): TableAccount {
  const { table, columns, role, options, units } = layout;
  const fields = new Map(Object.entries(columns).map(([field, column]) => [column, field]));
  const helpers = new Map<number | undefined, string>([
    [role, "tells products from their variants"],
    ...options.flatMap(({ name, value }) => [
      [name, "an option's name"] as const,
      [value, "an option's value"] as const,
    ]),
    ...[...units].map(([measured, unit]) => [unit, `the unit of ${table.header[measured]}`] as const),
  ]);

  const accountFor = (column: number): Account => {
    const isFilled = (row: Row): boolean => !isMissing(cellOf(row, column));
    const offer = offers.find(({ source }) => isFilled(source));
    const row = offer?.source ?? table.rows.find(isFilled);
    const sample = row && quoteCell(cellOf(row, column));
    const attributesOf = (each: Offer): [string, string | number][] => attributesFrom(each, column, typed.get(each));
    const made =
      offer &&
      attributesOf(offer)
        .map(([name, value]) => {
          const shown =
            typeof value === "number" ? `${value} ${typed.get(offer)?.units.get(name) ?? ""}` : quoteCell(value);
          return `${name}: ${shown.trim()}`;
        })
        .join(", ");
    const field = fields.get(column);
    if (field) {
      const own = (each: Offer): Result =>
        field in TEXT_FIELDS
          ? each.listing.fields[field as TextField]
          : RESULTS[field as CatalogField]?.(each, currency);
      return { as: field, sample, result: offer && (made || own(offer)?.toString().slice(0, 60)) };
    }
    if (helpers.has(column)) return { as: AUTO, sample, result: made || undefined, why: helpers.get(column) };
    if (unused.has(column)) return { as: UNUSED, sample, why: unused.get(column) };
    if (!offer) return { as: AUTO, sample };
    const use = givenUse(table, column) ?? layout.implied.get(column);
    const values = offers
      .slice(0, CELLS_SAMPLED)
      .flatMap(attributesOf)
      .map(([, value]) => value);
    if (!made) {
      const isStated = offer.listing.stated.some(({ source }) => source.column === column);
      return isStated
        ? { as: UNUSED, sample, why: "one value throughout" }
        : { as: AUTO, sample, ...use, why: "another column may give the same" };
    }
    const isPair = values.some((value) => typeof value === "string" && /^\d+,\d+$/.test(value));
    const isBare = attributesOf(offer).some(
      ([name, value]) => typeof value === "number" && !typed.get(offer)?.units.has(name),
    );
    const why =
      isPair && !use ? "text, since nothing shows that the comma is a decimal mark" : isBare ? "no unit" : undefined;
    return { as: "attribute", ...use, sample, result: made, why };
  };
  return { table, category: category || undefined, columns: table.header.map((_, column) => accountFor(column)) };
}
