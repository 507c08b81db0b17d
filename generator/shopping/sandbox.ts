import { must } from "../../model/errors.js";
import { describeProduct, type Product } from "../../model/shopping/product.js";
import type { SandboxEdit } from "../../model/task.js";
import { EditLog } from "../core/edit-log.js";

type Stage = SandboxEdit["stage"];

/** A task's products while they are worked on. Rows can be dropped and stock set, nothing else, and both are logged. */
export class Sandbox {
  readonly #log = new EditLog("personal");
  readonly edits = this.#log.edits;
  readonly #products = new Map<string, Product>();

  get products(): Product[] {
    return [...this.#products.values()];
  }

  get size(): number {
    return this.#products.size;
  }

  has({ product_id }: Product): boolean {
    return this.#products.has(product_id);
  }

  add(products: readonly Product[]): void {
    for (const product of products) if (!this.has(product)) this.#products.set(product.product_id, product);
  }

  drop(product: Product, stage: Stage, reason: string): void {
    if (!this.#products.delete(product.product_id)) return;
    this.#log.at(stage).drop("products", describeProduct(product), reason);
  }

  setStock({ product_id }: Product, stock: number, stage: Stage, reason: string): void {
    const product = must(this.#products.get(product_id), "a product of the sandbox");
    if (product.stock_quantity === stock) return;
    this.#products.set(product_id, { ...product, stock_quantity: stock });
    const change = { field: "stock_quantity", from: product.stock_quantity, to: stock };
    this.#log.at(stage).set("products", describeProduct(product), change, reason);
  }
}
