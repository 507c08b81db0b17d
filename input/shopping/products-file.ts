import { z } from "zod";
import { InputError } from "../../model/errors.js";
import { type Product, productSchema } from "../../model/shopping/product.js";
import { conform, parseJson, readText } from "../files.js";

export const MOST_PRODUCTS = 1_000_000;

/** Compiled on first use: a catalog has many products, and most commands read none. */
let compiledSchema: typeof productSchema | undefined;

/** The record as it was written, keys in order and extras kept, with what a product must have filled in. */
function productFrom(record: object, file: string, place: string): Product {
  compiledSchema ??= z.compile(productSchema);
  return { ...record, ...conform(compiledSchema, record, file, place) };
}

/**
 * Reads a file of one product a line. A line that repeats an earlier one is skipped; two products under one id are
 * refused. `defaults` gives what a line may leave out.
 */
export function readProducts(file: string, defaults?: (line: string) => Partial<Product>): Product[] {
  const lines = readText(file).split(/\r\n?|\n/);
  if (lines.length > MOST_PRODUCTS + 1) {
    throw new InputError({ file, cause: `it has more than ${MOST_PRODUCTS} lines`, fix: "Leave out some products." });
  }
  const seen = new Map<string, { product: Product; place: string }>();
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const place = `line ${index + 1}`;
    const record = parseJson(line, file, place);
    if (typeof record !== "object" || record === null || Array.isArray(record)) {
      throw new InputError({ file, place, cause: "this is not a product", fix: "Write one JSON object on each line." });
    }
    const isComplete = "product_id" in record && "stock_quantity" in record;
    const product = productFrom(isComplete ? record : { ...defaults?.(line), ...record }, file, place);
    const earlier = seen.get(product.product_id);
    if (earlier && JSON.stringify(earlier.product) !== JSON.stringify(product)) {
      const cause = `the id ${product.product_id} also belongs to another product, on ${earlier.place}`;
      throw new InputError({ file, place, cause, fix: "Give each product its own id." });
    }
    if (!earlier) seen.set(product.product_id, { product, place });
  }
  if (seen.size === 0)
    throw new InputError({
      file,
      cause: "it holds no products",
      fix: "Write one on each line, or copy the file again.",
    });
  return [...seen.values()].map(({ product }) => product);
}
