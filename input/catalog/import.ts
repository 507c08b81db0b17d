import { hash } from "node:crypto";
import { basename } from "node:path";
import { compareText, countBy, distinct, groupBy } from "../../model/collections.js";
import { InputError, type InputProblem, must } from "../../model/errors.js";
import { type Currency, fromCents } from "../../model/money.js";
import type { PackDraft, PackOptions } from "../../model/pack.js";
import { givenUse } from "../../model/reading.js";
import { CATALOG_KITS_FILE, CATALOG_PRODUCTS_FILE, CATALOG_SHOP_FILE } from "../../model/shopping/catalog.js";
import { shopFrom } from "../../model/shopping/shop.js";
import { placeIn, quoteCell, type Table } from "../../model/table.js";
import { MOST_PRODUCTS } from "../shopping/products-file.js";
import { checkHeadings, foldHeading, isAmong } from "../tables/columns.js";
import { markFits } from "../tables/currencies.js";
import { accountOf } from "./account.js";
import { type Attributes, typedAttributes } from "./attributes.js";
import { kitsFileFrom } from "./kit-tables.js";
import { layoutOf } from "./layout.js";
import { currencyOfMarks } from "./prices.js";
import { type Offer, type OfferTable, readOffers } from "./read-table.js";
import { shopAccountOf, shopFileFrom, shopSortOf } from "./shop-tables.js";
import { completer } from "./synthesis.js";
import { withTableCategories } from "./table-categories.js";

type LeftOut = OfferTable["leftOut"][number];

interface Entry {
  readonly offer: Offer;
  readonly attributes: Record<string, string | number> | undefined;
  readonly units: Record<string, string> | undefined;
}

const REASONS_SHOWN = 10;

const idFor = (text: string): string => hash("sha256", text).slice(0, 8);

function headingsIn(flag: string, options: PackOptions, tables: readonly Table[]): Set<string> {
  const headings = options.flags[flag]?.split(",").map((heading) => heading.trim()) ?? [];
  checkHeadings(headings, tables, `--${flag}`);
  return new Set(headings.map(foldHeading));
}

function currencyOf(offers: readonly Offer[]): Currency {
  const marks = new Map<string, Omit<InputProblem, "cause">>();
  for (const { price, table, row } of offers) {
    if (price.mark && !marks.has(price.mark)) marks.set(price.mark, { file: table.file, place: placeIn(table, row) });
  }
  return currencyOfMarks(marks);
}

/** Leaves out repeats and other currencies. An id follows from what the product is, not from its row or its price. */
function identified(
  offers: readonly Offer[],
  typed: readonly Attributes[],
  currency: Currency,
  leftOut: LeftOut[],
): Map<string, Entry> {
  const byId = new Map<string, Entry>();
  const traits = ({ offer: { listing, sku, identity }, attributes }: Entry): string =>
    JSON.stringify([listing.name, listing.fields, attributes, sku, identity]);
  const terms = ({ offer: { price, known } }: Entry): string => JSON.stringify([price.cents, known]);
  for (const [index, offer] of offers.entries()) {
    const { values, units } = must(typed[index]);
    const entry = { offer, attributes: sorted(values), units: sorted(units) };
    const { table, row, price } = offer;
    const leaveOut = (reason: string): unknown =>
      leftOut.push({ file: table.file, place: placeIn(table, row), reason, row });
    if (price.mark && !markFits(price.mark, currency)) {
      leaveOut(`its price is in ${quoteCell(price.mark)}, and the pack's currency is ${currency.code}`);
      continue;
    }
    const what = traits(entry);
    let id = idFor(what);
    let holder = byId.get(id);
    // Namesakes are told apart by their prices and figures. So are the few whose short ids coincide.
    while (holder && (terms(holder) !== terms(entry) || traits(holder) !== what)) {
      id = idFor(id + what + terms(entry));
      holder = byId.get(id);
    }
    if (!holder) byId.set(id, entry);
    else
      leaveOut(
        `it repeats ${holder.offer.table.file === table.file ? "" : `${holder.offer.table.file}, `}${placeIn(holder.offer.table, holder.offer.row)}`,
      );
  }
  return byId;
}

/** What each product's made-up figures follow from. Unlike its id, that is the same however its other columns are read. */
function seedsOf(offers: readonly Offer[]): Map<Offer, string> {
  return new Map(
    [...groupBy(offers, ({ listing }) => listing.name)].flatMap(([name, namesakes]) =>
      namesakes
        .map((offer) => ({ offer, cells: offer.source.cells.join("\t") }))
        .sort((left, right) => compareText(left.cells, right.cells))
        .map(({ offer }, rank): [Offer, string] => [offer, `${name}\t${rank}`]),
    ),
  );
}

function refuseCount(count: number, tables: readonly Table[], leftOut: readonly LeftOut[]): void {
  const file = distinct(tables.map((table) => table.file)).join(", ");
  if (count > MOST_PRODUCTS) {
    throw new InputError({
      file,
      cause: `there are more than ${MOST_PRODUCTS.toLocaleString("en-US")} products`,
      fix: "Import fewer.",
    });
  }
  if (count > 0) return;
  throw new InputError([
    {
      file,
      cause: "no row gives a product",
      fix: "Each needs a name and a price; --map name=HEADING and --map price=HEADING say where they are.",
    },
    ...leftOut.slice(0, REASONS_SHOWN).map(({ file, place, reason }) => ({ file, place, cause: reason })),
  ]);
}

const sorted = <T>(entries: ReadonlyMap<string, T>): Record<string, T> | undefined =>
  entries.size > 0 ? Object.fromEntries([...entries].sort(([left], [right]) => (left < right ? -1 : 1))) : undefined;

/** A catalog from tables of products, and any of coupons, shipping zones and carriers. */
export function importCatalog(all: readonly Table[], options: PackOptions): PackDraft {
  const tables = all.filter((table) => !shopSortOf(table));
  const { currency: shopCurrency, ...rules } = shopFileFrom(all.filter(shopSortOf), options.flags.shop);
  const choices = { keep: headingsIn("attributes", options, tables), ignore: headingsIn("ignore", options, tables) };
  const layouts = tables.map((table) => layoutOf(table, options.mapping));
  const readings = withTableCategories(layouts, options.mapping).map(({ layout, category }) =>
    readOffers(layout, choices, category),
  );
  const offers = readings.flatMap((reading) => reading.offers);
  const leftOut = readings.flatMap((reading) => reading.leftOut);
  const stated = options.currency ?? shopCurrency;
  const currency = stated ?? currencyOf(offers);
  const { typed, notes: attributeNotes } = typedAttributes(
    offers.map(({ listing }) => listing),
    {
      isBritish: currency.code === "GBP",
      isWanted: ({ source: { table, column } }) =>
        givenUse(table, column) !== undefined || isAmong(table.header[column] ?? "", choices.keep),
    },
  );
  const products = identified(offers, typed, currency, leftOut);
  refuseCount(products.size, all, leftOut);

  const goods = [...products.values()].map(({ offer, attributes, units }) => ({
    ...offer.listing.fields,
    attributes,
    attribute_units: units,
  }));
  const kits = kitsFileFrom(all, goods);

  const complete = completer(shopFrom(rules).shipping);
  const seeds = seedsOf([...products.values()].map(({ offer }) => offer));
  const madeUp = new Set<string>();
  const lines = [...products].map(([id, { offer, attributes, units }]) => {
    const { listing, price, known, sku } = offer;
    const { stock_quantity, rating, sales_volume, shipping_info, synthesised } = complete(
      must(seeds.get(offer)),
      known,
    );
    synthesised.push(...listing.inferred);
    for (const field of synthesised) madeUp.add(field);
    const rest = {
      attributes,
      attribute_units: units,
      stock_quantity,
      rating,
      sales_volume,
      shipping_info,
      sku: sku || undefined,
      synthesised,
    };
    return `${JSON.stringify(Object.assign({ product_id: id, name: listing.name, price: fromCents(price.cents) }, listing.fields, rest))}\n`;
  });

  const files = distinct(tables.map(({ file }) => file));
  const onSale = countBy(products.values(), ({ offer }) => String(offer.price.isSale)).true;
  const unsorted = [...products.values()].filter(({ offer }) => !offer.listing.fields.category).length;
  const typedOffers = new Map(offers.map((offer, index) => [offer, must(typed[index])]));
  const isUnmarked = !stated && offers.every(({ price }) => !price.mark);
  return {
    manifest: {
      source: distinct(all.map(({ file }) => basename(file))).join(", "),
      licence: "Not stated",
      languages: ["en"],
      currency,
      synthesised: [...madeUp].sort().map((field) => `products.jsonl: ${field}`),
    },
    files: [
      { path: CATALOG_PRODUCTS_FILE, content: lines },
      ...(kits ? [{ path: CATALOG_KITS_FILE, content: `${JSON.stringify(kits, null, 2)}\n` }] : []),
      ...(Object.keys(rules).length > 0
        ? [{ path: CATALOG_SHOP_FILE, content: `${JSON.stringify(rules, null, 2)}\n` }]
        : []),
    ],
    counts: {
      products: products.size,
      ...(rules.coupons && { coupons: rules.coupons.length }),
      ...(kits && { kits: kits.kits.length, fits: kits.fits.length }),
    },
    leftOut: leftOut
      .sort((left, right) => files.indexOf(left.file) - files.indexOf(right.file) || left.row - right.row)
      .map(({ file, place, reason }) => ({ file, place, reason })),
    accounts: [
      ...readings.map((reading) => accountOf(reading, typedOffers, currency)),
      ...all.filter(shopSortOf).map(shopAccountOf),
    ],
    notes: [
      ...readings.flatMap((reading) => reading.notes),
      ...attributeNotes,
      ...(onSale
        ? [`The sale price is used for ${onSale} of the products. --map price=HEADING uses one column throughout.`]
        : []),
      ...(unsorted > 0
        ? [
            `Products with no category: ${unsorted}. Questions can name them only by words that several names share. In the mapping file, give their file a category.`,
          ]
        : []),
      ...(isUnmarked ? ["The prices name no currency, so they are taken as yuan. --currency USD says otherwise."] : []),
      ...(madeUp.size > 0
        ? [
            `Filled in where not given, and marked so: ${distinct([...madeUp].map((field) => field.split(".")[0])).join(", ")}.`,
          ]
        : []),
    ],
  };
}
