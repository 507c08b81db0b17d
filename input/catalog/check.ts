import { join } from "node:path";
import { groupBy, sumOf } from "../../model/collections.js";
import { InputError, type InputProblem } from "../../model/errors.js";
import { toCents } from "../../model/money.js";
import { suggest } from "../../model/nearest.js";
import { CATALOG_PRODUCTS_FILE, CATALOG_SHOP_FILE } from "../../model/shopping/catalog.js";
import { findPlace, type Shipping } from "../../model/shopping/delivery.js";
import { fold, type Product, productSchema } from "../../model/shopping/product.js";
import { shopFileSchema, shopFrom } from "../../model/shopping/shop.js";
import { collecting } from "../collecting.js";
import { conform, isFile, parseJson, readJson, readText } from "../files.js";
import { formClashes, ONE_FORM } from "../shopping/attribute-forms.js";
import { foldHeading } from "../tables/columns.js";

export interface Findings {
  readonly problems: InputProblem[];
  readonly warnings: InputProblem[];
}

interface Line {
  readonly line: number;
  readonly product: Product;
}

const FIELD_NAMES = [...Object.keys(productSchema.shape), "sku", "synthesised"];

function readLines(file: string, { problems, warnings }: Findings): Line[] {
  const strangers = new Set(FIELD_NAMES);
  const texts = collecting(problems, () => readText(file))?.split(/\r\n?|\n/) ?? [];
  return texts.flatMap((text, index) => {
    const place = `line ${index + 1}`;
    const read = (): Line => {
      const record = parseJson(text, file, place);
      if (typeof record !== "object" || record === null || Array.isArray(record)) {
        throw new InputError({
          file,
          place,
          cause: "this is not a product",
          fix: "Write one JSON object on each line.",
        });
      }
      for (const field of Object.keys(record).filter((key) => !strangers.has(key))) {
        strangers.add(field);
        warnings.push({
          file,
          place: `${place}, ${field}`,
          cause: "products have no such field",
          fix: `Your own go under "attributes". ${suggest(field, FIELD_NAMES)}`,
        });
      }
      return {
        line: index + 1,
        product: conform(productSchema, { product_id: place, stock_quantity: 1, ...record }, file, place),
      };
    };
    return (text.trim() && collecting(problems, read)) || [];
  });
}

function faultsOf({
  price,
  rating,
  sales_volume,
  attributes,
  attribute_units,
}: Product): [field: string, cause: string][] {
  const counted = rating ? sumOf(Object.values(rating.distribution), (count) => count) : 0;
  const faults: [isSo: boolean | undefined, field: string, cause: string][] = [
    [price === 0, "price", "the price is 0"],
    [Math.abs(price * 100 - toCents(price)) > 0.001, "price", `${price} has more than two decimals`],
    [
      rating && (rating.average_score < 0 || rating.average_score > 5),
      "rating.average_score",
      `${rating?.average_score} is not from 0 to 5`,
    ],
    [
      rating && counted > rating.total_reviews,
      "rating.distribution",
      `the stars add up to ${counted}, which is more than the reviews`,
    ],
    [
      sales_volume && sales_volume.monthly > sales_volume.total,
      "sales_volume.monthly",
      "a month's sales are above the total",
    ],
    ...Object.keys(attribute_units ?? {}).map((name): [boolean, string, string] => [
      typeof attributes?.[name] !== "number",
      `attributes.${name}`,
      "it has a unit, but is not a number",
    ]),
  ];
  return faults.flatMap(([isSo, field, cause]) => (isSo ? [[field, cause]] : []));
}

/** Each later member of a group of lines, with the first. */
function repeats(lines: readonly Line[], keyOf: (product: Product) => string): [later: Line, first: Line][] {
  return [...groupBy(lines, ({ product }) => keyOf(product)).values()].flatMap(([first, ...later]) =>
    first ? later.map((line): [Line, Line] => [line, first]) : [],
  );
}

/** "Alder" and "Alder." would be two brands to a filter, and one to a reader. */
function respellings(lines: readonly Line[], field: "brand" | "category" | "color"): [later: Line, first: Line][] {
  const spellings = [...groupBy(lines, ({ product }) => fold(product[field] ?? "")).values()].flatMap(
    ([first]) => first ?? [],
  );
  return repeats(spellings, (product) => foldHeading(product[field] ?? ""));
}

function checkProducts(file: string, shipping: Shipping, findings: Findings): void {
  const { problems, warnings } = findings;
  const lines = readLines(file, findings);
  const at = ({ line }: Line, field?: string): Omit<InputProblem, "cause"> => ({
    file,
    place: `line ${line}${field ? `, ${field}` : ""}`,
  });
  for (const line of lines) {
    for (const [field, cause] of faultsOf(line.product)) problems.push({ ...at(line, field), cause });
  }
  for (const { name, form, holder, first } of formClashes(lines)) {
    const cause = `it is ${form} here, and ${first.form} on line ${first.holder.line}`;
    problems.push({ ...at(holder, `attributes.${name}`), cause, fix: ONE_FORM });
  }
  for (const [later, first] of repeats(lines, ({ product_id }) => product_id)) {
    problems.push({
      ...at(later, "product_id"),
      cause: `line ${first.line} has the same id`,
      fix: "Delete one, or change its id.",
    });
  }
  const looks = ({ name, price, brand, category, color, size, attributes }: Product): string =>
    JSON.stringify([name, price, brand, category, color, size, attributes]);
  for (const [later, first] of repeats(lines, looks).filter(
    ([one, other]) => one.product.product_id !== other.product.product_id,
  )) {
    warnings.push({ ...at(later), cause: `line ${first.line} has the same name, price and attributes` });
  }
  for (const field of ["brand", "category", "color"] as const) {
    for (const [later, first] of respellings(lines, field)) {
      const cause = `"${later.product[field]}" is spelt "${first.product[field]}" on line ${first.line}`;
      warnings.push({ ...at(later, field), cause, fix: "If they are one, spell it one way." });
    }
  }
  const strays = lines.filter(
    ({ product }) => product.shipping_info && !findPlace(shipping, product.shipping_info.origin),
  );
  for (const [origin, [first, ...others]] of groupBy(strays, ({ product }) => product.shipping_info?.origin)) {
    const cause = `"${origin}" is in no shipping zone, so this product${others.length > 0 ? ` and ${others.length} more` : ""} can meet no deadline`;
    if (first)
      warnings.push({ ...at(first, "shipping_info.origin"), cause, fix: "Import a table of zones that lists it." });
  }
}

/** Every fault in one pack folder's catalog, where its reader would stop at the first. */
export function checkCatalogFiles(folder: string, findings: Findings): void {
  const shopFile = join(folder, CATALOG_SHOP_FILE);
  const rules = isFile(shopFile)
    ? collecting(findings.problems, () => conform(shopFileSchema, readJson(shopFile), shopFile))
    : {};
  checkProducts(join(folder, CATALOG_PRODUCTS_FILE), shopFrom(rules ?? {}).shipping, findings);
}
