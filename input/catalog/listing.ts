import { createRequire } from "node:module";
import { distinct } from "../../model/collections.js";
import { givenUse } from "../../model/reading.js";
import type { Product } from "../../model/shopping/product.js";
import { cellOf, type Row, type Table } from "../../model/table.js";
import { foldHeading } from "../tables/columns.js";
import { numberReader } from "../tables/numbers.js";
import { isMissing } from "../tables/words.js";
import { attributeNamed } from "./attribute-columns.js";
import type { Attributed, Stated } from "./attributes.js";
import { demographicCalled, demographicIn, listsWorks } from "./audience.js";
import { CATALOG_FIELDS, TEXT_FIELDS, type TextField } from "./fields.js";
import type { Layout } from "./layout.js";
import { loneUnit, unitNamed } from "./units.js";
import { isBodySize } from "./wearables.js";

/** What a row says of its product, besides its price and figures. Fields that it leaves empty are absent. */
export interface Listing extends Attributed {
  readonly name: string;
  readonly fields: Partial<Product>;
  /** Those of the fields that no column gave. */
  readonly inferred: readonly string[];
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const CHOICES = ["brand", "color", "size", "gender", "season", "material"] as const;
type Choice = (typeof CHOICES)[number];
const CHOICE_NAMED = new Map(
  CHOICES.flatMap((field) => CATALOG_FIELDS[field].map((name) => [foldHeading(name), field] as const)),
);
const NO_BRAND = /^(no[ -]?brand|unbranded|brandless|generic|none|does not apply|无|无品牌)$/i;
const PLAIN_COLOR =
  /^(black|white|gr[ae]y|red|blue|navy|green|olive|yellow|orange|pink|purple|brown|beige|silver|gold|.色)$/i;

type Entities = typeof import("entities/decode");
let entities: Entities | undefined;

function plainText(cell: string): string {
  if (isMissing(cell)) return "";
  if (!/&|\s\s|[^\S ]|\p{Cc}/u.test(cell)) return cell;
  // Loaded only now, since it unpacks its table at once.
  entities ??= createRequire(import.meta.url)("entities/decode") as Entities;
  return entities
    .decodeHTMLStrict(cell)
    .replace(/\p{Cc}\[[\d;]*m/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** "Hats/Caps" is one category, but "Fasteners/Bolts" beside "Fasteners/Screws" is a path. */
function holdsSlashedPaths({ rows }: Table, column: number | undefined): boolean {
  const all = distinct(rows.slice(0, 2000).map((row) => cellOf(row, column))).filter(Boolean);
  const tops = all.flatMap((cell) => /^([^/>›»|]+)\/[^>›»|]+$/.exec(cell)?.[1] ?? []);
  return tops.length > all.length * 0.7 && distinct(tops).length < tops.length;
}

/** The most specific of "Clothing > Hoodies, Sale" is Hoodies. A taxonomy's number names nothing. */
function categoryIn(cell: string, hasSlashedPaths: boolean): string {
  // A scraper writes the path as a list, in JSON or as Python prints it.
  const listed = /^\[.*(?:, ?|(?<=^\[))(["'])(.+)\1\]$/.exec(cell)?.[2];
  if (listed || cell === "[]")
    return listed?.replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))) ?? "";
  const separator = hasSlashedPaths || /^default category\//i.test(cell) ? "/" : /[>›»]+|\|/;
  const isPath = cell.split(separator).length > 1;
  const paths = cell
    .split(isPath ? /; |(?<!\\),(?![^,>]*&)(?![^,>]*, [^,>]*&)/ : "; ")
    .map((path) => path.split(separator));
  const deepest = paths.reduce((best, path) => (path.length > best.length ? path : best));
  const leaf = (deepest.at(-1) ?? "").replaceAll("\\,", ",").trim();
  return /^(\d+|uncategori[sz]ed|default category)$/i.test(leaf) ? "" : leaf;
}

/** "80% cotton, 20% wool" or "cotton 80; wool 20". Undefined unless the shares add up. */
function compositionIn(text: string): Product["material_composition"] | undefined {
  const parts = text.split(/[,;/，、+]|(?<=\p{L}) (?=\d+ ?% ?\p{L})/u).map((part) => ({
    material: part.replace(/[\d.]+ ?%?/, "").trim(),
    percentage: Number(/[\d.]+/.exec(part)?.[0]),
  }));
  const total = parts.reduce((sum, { percentage }) => sum + percentage, 0);
  return Math.abs(total - 100) < 0.5 && parts.every(({ material }) => material) ? parts : undefined;
}

/** "颜色:黑色;尺码:M" or "color=Red,size=M". Empty if the cell is not written so. */
function pairsIn(cell: string): [name: string, value: string][] {
  const parts = cell.split(/[;；|\n]|[,，](?=[^,，:：=]{1,40}[:：=])/).filter((part) => part.trim());
  const pairs = parts.map((part) => /^\s*([^\d:：=][^:：=]{0,40})[:：=](.*)$/.exec(part));
  return pairs.every(Boolean) ? pairs.map((pair) => [pair?.[1]?.trim() ?? "", pair?.[2]?.trim() ?? ""]) : [];
}

/** Shopify calls an option "Title" when the shop gave it no name, so its value must tell what it is. */
function nameOfTitleOption(value: string, product: string): string | undefined {
  if (/^default( title)?$/i.test(value) || product.toLowerCase().includes(value.toLowerCase())) return undefined;
  if (PLAIN_COLOR.test(value)) return "color";
  return isBodySize(value, { category: "", words: product }, "") || unitNamed(/^[\d.,]+(\D+)$/.exec(value)?.[1] ?? "")
    ? "size"
    : "variant";
}

function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}

export function listingReader(
  layout: Layout,
  attributeColumns: readonly number[],
  sheetCategory: string,
): (row: Row) => Listing {
  const { table, columns, options, units } = layout;
  const sourceOf = remembering((column: number) => {
    const use = givenUse(table, column) ?? layout.implied.get(column);
    const type = use?.as === "text" || use?.as === "number" ? use.as : undefined;
    const unit = use?.unit ? (unitNamed(use.unit) ?? loneUnit(use.unit)) : undefined;
    return { table, column, use, type, unit, read: remembering(numberReader(table, column)) };
  });
  const meaningOf = remembering((heading: string) => {
    const attribute = attributeNamed(heading);
    return { ...attribute, choice: CHOICE_NAMED.get(foldHeading(attribute.name)) };
  });
  const hasSlashedPaths = holdsSlashedPaths(table, columns.category);
  const categoryOf = remembering((cell: string) => categoryIn(cell, hasSlashedPaths));
  const areWorks = listsWorks(table.header);
  const headed = [...CHOICES.flatMap((field) => columns[field] ?? []), ...attributeColumns];
  const textFields = (Object.keys(TEXT_FIELDS) as TextField[]).filter((field) => columns[field] !== undefined);
  const fieldAt = new Map(CHOICES.map((field) => [columns[field], field]));

  return (row) => {
    const text = (column: number | undefined): string => (column === undefined ? "" : plainText(cellOf(row, column)));
    const name = text(columns.name);
    const choices = new Map<Choice, Stated>();
    const stated = new Map<string, Stated>();
    const state = (heading: string | undefined, value: string, column: number): void => {
      if (!heading || !value) return;
      const source = sourceOf(column);
      const meaning = meaningOf(source.use?.name || heading);
      const choice = fieldAt.get(column) ?? (source.type ? undefined : meaning.choice);
      const written = units.has(column)
        ? unitNamed(text(units.get(column)))
        : (meaning.unit ?? meaningOf(heading).unit);
      // A unit that converts to the mapping's is what the cell is in. Any other was a wrong guess.
      const unit = !source.unit || written?.dimension === source.unit.dimension ? written : source.unit;
      const cell = { name: meaning.name, text: value, unit, row: row.row, source };
      if (choice && !choices.has(choice)) choices.set(choice, cell);
      else if (!choice && cell.name && !stated.has(cell.name)) stated.set(cell.name, cell);
    };
    for (const { name: heading, value } of options) {
      const isUnnamed = /^(title)?$/i.test(text(heading));
      state(isUnnamed ? nameOfTitleOption(text(value), name) : text(heading), text(value), value);
    }
    if (columns.specifications !== undefined) {
      const column = columns.specifications;
      const pairs = pairsIn(cellOf(row, column));
      for (const [heading, value] of pairs) state(heading, plainText(value), column);
      if (pairs.length === 0 && text(column).length < 60) state(table.header[column], text(column), column);
    }
    for (const column of headed) state(table.header[column] || `column ${column + 1}`, text(column), column);
    if (columns.variation !== undefined && !/^(regular|standard)?$/i.test(text(columns.variation))) {
      const value = text(columns.variation);
      const heading = nameOfTitleOption(value, name);
      const rival = heading === "size" || heading === "color" ? choices.get(heading) : undefined;
      state(rival && rival.text !== value ? "variant" : heading, value, columns.variation);
    }

    const chosen = (choice: Choice): string => choices.get(choice)?.text ?? "";
    const listed =
      categoryOf(text(columns.subcategory)) ||
      categoryOf(text(columns.category)) ||
      categoryOf(text(columns.taxonomy)) ||
      sheetCategory;
    // A type such as "Womens" says whom a product is for. What it is may then be its only tag.
    const isAudience = demographicCalled(listed) !== listed || /^(wo)?men$/i.test(listed);
    const category = isAudience && /^[\p{L} -]+$/u.test(text(columns.tags)) ? text(columns.tags) : listed;
    const goods = {
      category: `${text(columns.category)} ${listed}`.trim(),
      words: `${name} ${text(columns.tags)} ${text(columns.handle)}`,
    };
    const isForKids = demographicCalled(text(columns.age_group)) === "Kids";
    const named = isForKids ? "Kids" : demographicCalled(chosen("gender"));
    const demographic = named || (areWorks ? "" : demographicIn(goods, name, text(columns.tags)));
    const [size, material] = [choices.get("size"), choices.get("material")];
    const bodySize = size && !size.unit && isBodySize(size.text, goods, demographic) ? size.text : "";
    const composition = material && compositionIn(material.text);
    if (size && !bodySize) stated.set(size.name, size);
    if (material && !composition) stated.set("material", { ...material, name: "material" });
    const fields: Partial<Writable<Product>> = {
      brand: chosen("brand").replace(NO_BRAND, "") || undefined,
      category: category || undefined,
      color: chosen("color") || undefined,
      size: bodySize || undefined,
      target_demographic: demographic || undefined,
      suitable_season: chosen("season") || undefined,
      material_composition: composition,
    };
    for (const field of textFields) fields[field] = text(columns[field]) || undefined;
    const inferred = [category !== listed && "category", demographic !== named && "target_demographic"].filter(
      (field) => field !== false,
    );
    return { name, category, stated: [...stated.values()], fields, inferred };
  };
}
