import { Random } from "../../../model/random.js";
import { writeFiles } from "./tasks.js";

const random = new Random("gadgets");

export const GADGETS = ["Laptop", "Tablet", "Phone", "Router", "Printer"].flatMap((noun) =>
  Array.from({ length: 16 }, (_, model) => ({
    name: `Model ${model + 100} ${noun}`,
    price: random.integer(6000, 60_000) / 100,
    category: `${noun}s`,
    attributes: { memory: random.pick([4, 8, 16, 32]), port: random.pick(["USB-C", "Barrel"]) },
    attribute_units: { memory: "GB" },
    shipping_info: { origin: random.pick(["Porto", "Oslo"]), provider: random.pick(["Swift", "Post"]) },
  })),
);

export const OWN_SHOP = {
  currency: { code: "EUR", symbol: "€" },
  coupons: [15, 40, 75, 130].map((off, tier) => ({ kind: "Cross-store", off, every: [170, 380, 650, 1000][tier] })),
  shipping: {
    zones: { south: ["Porto", "Seville"], north: ["Oslo"] },
    days: { south: { south: 2, north: 5 }, north: { south: 5, north: 2 } },
    carriers: { Swift: -1, Post: 1 },
  },
};

export function packOf(products, shop) {
  const manifest = {
    format: "planforge-pack",
    formatVersion: 1,
    name: "gadgets",
    source: "made up",
    licence: "MIT",
    languages: ["en"],
  };
  return writeFiles([
    { path: "pack.json", content: JSON.stringify(manifest) },
    { path: "catalog/products.jsonl", content: products.map((product) => JSON.stringify(product)).join("\n") },
    ...(shop ? [{ path: "catalog/shop.json", content: JSON.stringify(shop) }] : []),
  ]);
}
