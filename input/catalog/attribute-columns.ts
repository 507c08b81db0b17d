import { distinct } from "../../model/collections.js";
import { cellOf, type Row } from "../../model/table.js";
import { foldHeading, splitHeading } from "../tables/columns.js";
import { isMissing } from "../tables/words.js";
import { SORT_OF_RECORD } from "./rival-columns.js";
import { loneUnit, type Unit, unitNamed } from "./units.js";

const ACRONYMS = /^(ram|cpu|gpu|usb|hdmi|ssd|hdd|dpi|led|rgb|os|tdp|abv|spf|nfc|gps|hdr|anc|uv|ip)$/;
const LONGEST_NAME = 60;
const CELLS_SAMPLED = 500;
const FEWEST_CODES = 8;

/** The words of a heading, without the wrapping that shops put round it: "C:Screen Size", "pa_color". */
function wordsOf(heading: string): string[] {
  return heading
    .replace(/^(c:|attributes?[.:_] ?|meta: ?(attribute_)?|specs?\.|google shopping \/ )?(pa_)?/i, "")
    .replace(/(\p{Ll}{2})(\p{Lu})(?=\p{Ll}{2})/gu, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

/** "Battery life (h)" and "battery_life_h" are the attribute `battery_life`, in hours. */
export function attributeNamed(heading: string): { name: string; unit: Unit | undefined } {
  const { name, note } = splitHeading(heading);
  const words = wordsOf(name);
  const last =
    words.length > 1 && !note && !/^(year|month|bar|ct|min|yard|pint)$/.test(words.at(-1) ?? "")
      ? unitNamed(words.at(-1) ?? "")
      : undefined;
  if (last) words.splice(words.length > 2 && words.at(-2) === "in" ? -2 : -1);
  const noted =
    unitNamed(note, name) ?? (/^[^\s.]{1,6}$/.test(note) && !/^y(es)?\/n/i.test(note) ? loneUnit(note) : undefined);
  if (!noted && !/metafields|^y(es)?\/n/i.test(note)) words.push(...wordsOf(note));
  const spelt = words.map((word) => (ACRONYMS.test(word) ? word.toUpperCase() : word));
  return { name: spelt.join("_").slice(0, LONGEST_NAME), unit: last ?? noted };
}

const words = (list: string): RegExp => new RegExp(`(?:^| )(?:${list.trim().split(/,\s*/).join("|")})s?\\d*(?: |$)`);

/** Headings that no shopper would make a wish about, by why. */
const NEVER_WISHED: readonly (readonly [why: string, pattern: RegExp])[] = [
  [
    "identifiers",
    words(`id, uuid, token, sku, barcode, gtin, ean, upc, isbn, asin, mpn, slug, (?<!colou?r )code, ref, reference,
    identifier, (part|model|serial|item|article|style) (number|no|nr)`),
  ],
  ["identifiers", /^(no|nr|index|row|unnamed.*|型号)$|编[码号]|条形?码|序号|货号|[^a-z ]id$/],
  [
    "links and images",
    words(
      "url, link, src, img, (?<!\\w )image(?! (stab|sens)), (main|other|variant|additional|product|base|small|swatch) image, photo, picture, thumbnail, permalink",
    ),
  ],
  ["links and images", /链接|图片|主图|网址/],
  [
    "free text",
    words(
      "description, body html, html, summary, note, comment, remark, bullet point, key product feature, seo, meta, keyword, search term, alt text, subtitle, content, tag",
    ),
  ],
  ["free text", /^body$|描述|详情|备注|卖点|简介|beschreibung/],
  ["other prices", /price|(^| )(cost|msrp|rrp|mrp|margin|profit|discount|surcharge|sale)( |$)|价|成本|折扣|preis|prix/],
  ["sales figures", /^(gmv|revenue|turnover)|销售额/],
  [
    "packing sizes",
    /(^| )(package|packed|packing|packaged|parcel|carton)( |$)|^(packaging|box) (length|width|height|depth|weight|size)|包装(尺寸|重量)/,
  ],
  [
    "shop settings",
    words(`published, status, visible, visibility, featured, active, enabled, online, tax, taxable, vat, shipping,
    inventory, fulfillment, fulfilment, backorder, stock, sold individually, allow, download, upsell, cross sell,
    grouped product, button text, position, sort order, date, added, created, updated, modified, ad ?word, custom label,
    custom product, included, linked to, variant gram, weight value, weight unit, variation theme, relationship,
    update delete, supplier, warehouse, category, handling, continue selling, attribute \\d+, option\\d, product option, ribbon, parent,
    related, complementary, store view, attribute set, website, adult, is bundle, distribution, review, coupon,
    archived, discontinued, sellable, stockable, reorder, vendor, aisle, (?<!\\w )(bin|bay|shelf|rack|location)(?! (?!(no|number|location)\\b)\\w),
    (store|storage|stock) location`),
  ],
  ["shop settings", /^action|^variation \d|状态|上架|运费|邮费|时间$|日期|供应商|仓库|类目|店铺|发票|[货库仓]位|^货架/],
];

const NEVER_WISHED_CELLS: readonly (readonly [why: string, pattern: RegExp])[] = [
  ["links and images", /^(https?:|www\.|\/\/|gid:)|\.(jpe?g|png|webp|gif)\b|^[\w.]+@[\w.]+$/i],
  ["free text", /^.{80}|<\/?[a-z]+[ >]|^[[{]/is],
  ["shop settings", SORT_OF_RECORD],
  ["dates", /^\d{4}[-/.]\d\d?[-/.]\d\d?|^\d\d?[-/.]\d\d?[-/.]\d{4}/],
  ["dates", /^(\d\d?[ -])?(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*[ -](\d\d?,? )?\d{4}/i],
  ["identifiers", /^'?(\d{8,}|0\d{3,}|\d\.\d+E\+\d\d)$/],
];

/** Whole numbers that count the rows, or long ones that never repeat. */
function areSerialNumbers(cells: readonly string[], column: number): boolean {
  if (cells.length < 3 || !cells.every((cell) => /^\d+$/.test(cell)) || distinct(cells).length < cells.length)
    return false;
  const steps = cells.slice(1).map((cell, index) => Number(cell) - Number(cells[index]));
  const counts = steps.filter((step) => step === 1).length > steps.length * 0.8;
  if (column === 0 && (counts || (cells.length >= FEWEST_CODES && steps.every((step) => step > 0)))) return true;
  return (
    cells.length >= FEWEST_CODES && (counts || cells.every(({ length }) => length >= 6 && length === cells[0]?.length))
  );
}

/** Why a column makes no attribute; undefined if it does. */
export function whyUnused(heading: string, column: number, rows: readonly Row[]): string | undefined {
  if (!foldHeading(heading)) return "without a heading";
  if (/^(meta: ?)?_/i.test(heading)) return "shop settings";
  const spaced = wordsOf(heading.replace(/\(product\.metafields.*/i, "")).join(" ");
  const byHeading = NEVER_WISHED.find(([, pattern]) => pattern.test(spaced));
  if (byHeading) return byHeading[0];
  const cells: string[] = [];
  for (const row of rows)
    if (!isMissing(cellOf(row, column)) && cells.push(cellOf(row, column)) >= CELLS_SAMPLED) break;
  if (areSerialNumbers(cells, column) && !attributeNamed(heading).unit) return "row numbers or identifiers";
  const mostly = (pattern: RegExp): boolean => cells.filter((cell) => pattern.test(cell)).length > cells.length / 2;
  const areCodes =
    cells.length >= FEWEST_CODES && distinct(cells).length === cells.length && mostly(/^[a-z][\w-]*\d[\w-]*$/i);
  return areCodes ? "identifiers" : NEVER_WISHED_CELLS.find(([, pattern]) => mostly(pattern))?.[0];
}
