import { distinct } from "../../model/collections.js";
import type { SandboxTable } from "../../model/picture.js";
import { ownedCount } from "../../model/shopping/coupons.js";
import { deliveryDays } from "../../model/shopping/delivery.js";
import { type ShoppingTask, TRANSPORT_TIME } from "../../model/shopping/problem.js";

const FIRST_COLUMNS = ["name", "brand", "price", "color", "size", "stock_quantity", TRANSPORT_TIME];

function listed(value: unknown): string {
  return typeof value === "object" && value !== null ? Object.values(value).join(" ") : String(value ?? "");
}

/** Nested fields by their dotted paths, as constraints name them. */
function flatten(record: object, prefix = ""): [path: string, text: string][] {
  return Object.entries(record).flatMap(([name, value]): [string, string][] => {
    if (Array.isArray(value)) return [[prefix + name, value.map(listed).join("; ")]];
    if (typeof value === "object" && value !== null) return flatten(value, `${prefix}${name}.`);
    return [[prefix + name, listed(value)]];
  });
}

function productTable({ problem: { products, shop, shopper }, key }: ShoppingTask): SandboxTable {
  const records = products.map((product) => {
    const days = deliveryDays(shop.shipping, product, shopper.shipping_addresses.province);
    return new Map(flatten({ ...product, [TRANSPORT_TIME]: days }).filter(([, text]) => text !== ""));
  });
  const filled = distinct(records.flatMap((record) => [...record.keys()]));
  const columns = distinct([...FIRST_COLUMNS.filter((column) => filled.includes(column)), ...filled]);
  return {
    name: "products",
    columns,
    rows: () =>
      records.map((record) => ({
        cells: columns.map((column) => record.get(column) ?? ""),
        inKey: key.products.some(({ id }) => id === record.get("product_id")),
      })),
  };
}

export function shoppingTables(task: ShoppingTask): SandboxTable[] {
  const { shop, shopper } = task.problem;
  const { coupons: _owned, coupon_validity: validity, ...profile } = shopper;
  return [
    productTable(task),
    {
      name: "shopper",
      columns: ["field", "value"],
      rows: () => flatten(profile).map((cells) => ({ cells, inKey: false })),
    },
    {
      name: "coupons",
      columns: ["coupon", "owned", "from", "to"],
      rows: () =>
        shop.coupons.map(({ name }) => ({
          cells: [name, String(ownedCount(shopper, name)), validity?.[name]?.from ?? "", validity?.[name]?.to ?? ""],
          inKey: Object.hasOwn(task.key.coupons, name),
        })),
    },
  ];
}
