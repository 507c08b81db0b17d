import { join } from "node:path";
import { distinct } from "../../model/collections.js";
import type { Packs } from "../../model/domain.js";
import { InputError } from "../../model/errors.js";
import { sha256 } from "../../model/hash.js";
import type { OpenPack, PackDraft, PackManifest } from "../../model/pack.js";
import {
  CATALOG_KITS_FILE,
  CATALOG_PRODUCTS_FILE,
  CATALOG_SHOP_FILE,
  type Catalog,
} from "../../model/shopping/catalog.js";
import { CASE_FILES } from "../../model/shopping/files.js";
import { type KitsFile, kitFaults, kitsFileSchema } from "../../model/shopping/kits.js";
import type { Product } from "../../model/shopping/product.js";
import { OFFICIAL_SHOP, type Shop, shopFileOf, shopFileSchema, shopFrom } from "../../model/shopping/shop.js";
import { BUILT_IN_CREDIT } from "../../packs/shopping/credit.js";
import { conform, isFile, readJson } from "../files.js";
import { creditFor, readPackManifest } from "../pack-manifest.js";
import { formClashes, ONE_FORM } from "./attribute-forms.js";
import { findCases } from "./find-cases.js";
import { readProducts } from "./products-file.js";
import { readShop } from "./read-case.js";

/** For a line that gives none. */
const DEFAULT_STOCK = 50;

const idFor = (text: string): string => sha256(text).slice(0, 8);

/** Drops exact repeats, and gives a new id to a different product whose id is taken. */
function withDistinctIds(products: Iterable<Product>): Product[] {
  const byId = new Map<string, Product>();
  const isSame = (left: Product, right: Product): boolean =>
    JSON.stringify({ ...left, product_id: "" }) === JSON.stringify({ ...right, product_id: "" });
  for (const product of products) {
    let id = product.product_id;
    let holder = byId.get(id);
    while (holder && !isSame(holder, product)) {
      id = idFor(id + JSON.stringify(product));
      holder = byId.get(id);
    }
    if (!holder) byId.set(id, id === product.product_id ? product : { ...product, product_id: id });
  }
  return [...byId.values()];
}

/** An imported line also holds notes for the people who edit it, which no agent should see. */
function withoutNotes(line: Product & { sku?: unknown; synthesised?: unknown }): Product {
  const { sku: _sku, synthesised: _synthesised, ...product } = line;
  return product;
}

/** One pack folder's catalog; undefined if it has none. */
export function readCatalog(folder: string, manifest: PackManifest): { products: Product[]; shop: Shop } | undefined {
  const [productsFile, shopFile] = [join(folder, CATALOG_PRODUCTS_FILE), join(folder, CATALOG_SHOP_FILE)];
  if (!isFile(productsFile)) return undefined;
  const own = isFile(shopFile) ? conform(shopFileSchema, readJson(shopFile), shopFile) : {};
  const taken = new Set<string>();
  const products = readProducts(productsFile, (line) => {
    // Among 200,000 rows, a few 8-digit hashes coincide.
    let id = idFor(line.trim());
    while (taken.has(id)) id = idFor(id);
    taken.add(id);
    return { product_id: id, stock_quantity: DEFAULT_STOCK };
  });
  return { products: products.map(withoutNotes), shop: shopFrom(own, manifest.currency) };
}

/** Packs that set no coupons or zones of their own follow the one that does. */
function combinedShop(parts: readonly { folder: string; shop: Shop }[]): Shop {
  const agreed = <Field extends keyof Shop>(field: Field): Shop[Field] | undefined => {
    const [first, ...others] = parts.filter(({ shop }) => field === "currency" || field in shopFileOf(shop));
    const other = others.find(({ shop }) => JSON.stringify(shop[field]) !== JSON.stringify(first?.shop[field]));
    if (!other) return first?.shop[field];
    const cause = `this pack and ${first?.folder} differ in their ${field}`;
    throw new InputError({ file: other.folder, cause, fix: "Make them agree, or generate from one at a time." });
  };
  const standard = shopFrom({}, agreed("currency"));
  return {
    ...standard,
    coupons: agreed("coupons") ?? standard.coupons,
    shipping: agreed("shipping") ?? standard.shipping,
  };
}

function requireOneForm(parts: readonly { folder: string; products: readonly Product[] }[]): void {
  const [clash] = formClashes(
    parts.flatMap(({ folder, products }) => products.map((product) => ({ folder, product }))),
  );
  if (!clash) return;
  const { name, form, holder, first } = clash;
  const elsewhere = first.holder.folder === holder.folder ? "" : ` in ${first.holder.folder}`;
  throw new InputError({
    file: join(holder.folder, CATALOG_PRODUCTS_FILE),
    cause: `the attribute "${name}" is ${form} for "${holder.product.name}", and ${first.form} for "${first.holder.product.name}"${elsewhere}`,
    fix: `${ONE_FORM}${elsewhere && " Or import the shops' tables together, into one pack."}`,
  });
}

/** Beside packs with kits, all the goods of a pack that has none are one more. */
function combinedKits(
  parts: readonly { folder: string; products: readonly Product[] }[],
  all: readonly Product[],
): KitsFile {
  const files = parts.map(({ folder }) => {
    const file = join(folder, CATALOG_KITS_FILE);
    if (!isFile(file)) return { kits: [], fits: [] };
    const read = conform(kitsFileSchema, readJson(file), file);
    const faults = kitFaults(read, all).map(({ list, index, ...fault }) => ({
      file,
      place: `${list}.${index}`,
      ...fault,
    }));
    if (faults.length > 0) throw new InputError(faults);
    return read;
  });
  const fits = [...new Map(files.flatMap((file) => file.fits).map((fit) => [JSON.stringify(fit), fit])).values()];
  if (files.every(({ kits }) => kits.length === 0)) return { kits: [], fits };
  const kits = parts.flatMap(({ products }, index) =>
    files[index]?.kits.length
      ? files[index].kits
      : { name: "", categories: distinct(products.map(({ category }) => category ?? "")) },
  );
  return { kits, fits };
}

function open(folders: readonly string[]): OpenPack<Catalog> {
  if (folders.length === 0) return { credits: [BUILT_IN_CREDIT], data: { shop: OFFICIAL_SHOP } };
  const parts = folders.flatMap((folder) => {
    const manifest = readPackManifest(folder);
    const catalog = readCatalog(folder, manifest);
    return catalog ? [{ folder, credit: creditFor(folder, manifest), ...catalog }] : [];
  });
  if (parts.length === 0) {
    const fix = "Import a catalog with `planforge pack import`, or leave out --pack to use the built-in one.";
    throw new InputError({ file: folders.join(", "), cause: `there is no ${CATALOG_PRODUCTS_FILE} here`, fix });
  }
  requireOneForm(parts);
  const products = withDistinctIds(parts.flatMap((part) => part.products));
  const credits = parts.map(({ credit }) => credit);
  const figuresAreMadeUp = credits.some(({ synthesised }) =>
    synthesised.some((what) => /products.*\brating\b/.test(what)),
  );
  return { credits, data: { shop: combinedShop(parts), products, ...combinedKits(parts, products), figuresAreMadeUp } };
}

function fromPublished(folders: readonly string[]): PackDraft | undefined {
  const locations = folders.flatMap(findCases);
  if (locations.length === 0) return undefined;
  const leftOut: PackDraft["leftOut"][number][] = [];
  const parts = locations.flatMap(({ folder }) => {
    const file = join(folder, CASE_FILES.products);
    try {
      return [{ folder, products: readProducts(file), shop: readShop(folder) }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      leftOut.push(
        ...error.problems.map(({ place, cause }) => ({
          file,
          place: "the whole file",
          reason: [place, cause].filter(Boolean).join(": "),
        })),
      );
      return [];
    }
  });
  const rows = parts.flatMap((part) => part.products).map(({ applicable_coupons: _noise, ...product }) => product);
  const products = withDistinctIds(rows);
  if (products.length === 0) {
    throw new InputError(
      leftOut.length > 0
        ? leftOut.map(({ file, reason }) => ({ file, cause: reason }))
        : { file: folders.join(", "), cause: "the tasks hold no products" },
    );
  }
  const shop = combinedShop(parts);
  const { currency: _inManifest, ...own } = shopFileOf(shop);
  const repeats = rows.length - products.length;
  return {
    manifest: {
      source: "The products of shopping tasks in the DeepPlanning format (Yinger Zhang and others, Qwen team)",
      licence: "As the imported tasks",
      languages: ["en"],
      currency: shop.currency,
      synthesised: [],
    },
    files: [
      { path: CATALOG_PRODUCTS_FILE, content: products.map((product) => `${JSON.stringify(product)}\n`) },
      ...(Object.keys(own).length > 0
        ? [{ path: CATALOG_SHOP_FILE, content: `${JSON.stringify(own, null, 2)}\n` }]
        : []),
    ],
    counts: { products: products.length },
    leftOut,
    notes: [
      ...(repeats > 0 ? [`${repeats} products were in more than one task, and are kept once.`] : []),
      "applicable_coupons was left out: it restricts nothing, and each task lists the coupons that really apply.",
    ],
  };
}

export const shoppingPacks: Packs<Catalog> = { open, fromPublished };
