import { productSchema } from "../../model/shopping/product.js";
import { OFFICIAL_SHOP } from "../../model/shopping/shop.js";

export const CROSS = "Cross-store: ¥30 off every ¥300";
export const SAME = "Same-brand: ¥60 off every ¥400";
export const EXPIRED = "Cross-store: ¥60 off every ¥500";

const product = (product_id, name, price, fields = {}) =>
  productSchema.parse({
    product_id,
    name,
    price,
    stock_quantity: 3,
    shipping_info: { origin: "Beijing", provider: "China Post" },
    ...fields,
  });

export const problem = {
  level: 3,
  items: [
    { quantity: 1, features: [{ field: "brand", operator: "equals", value: "Alder" }] },
    { quantity: 2, features: [{ field: "name", operator: "contains", value: "Kettle" }] },
  ],
  rules: [],
  orderDate: "2026-05-04",
  shopper: {
    user_id: "u1",
    username: "shopper",
    is_vip: false,
    demographics: { gender: "Female" },
    body_profile: { standard_sizes: { tops: "M", bottoms: "M", shoes: "38" } },
    coupons: { [CROSS]: 2, [SAME]: 1, [EXPIRED]: 1 },
    coupon_validity: { [EXPIRED]: { to: "2026-05-03" } },
    shipping_addresses: { province: "Tibet" },
  },
  products: [
    product("coat", "Rain Coat", 350, { brand: "Alder", color: "Blue", size: "M", applicable_coupons: [CROSS, SAME] }),
    product("kettle", "Steel Kettle", 125.5, {
      brand: "birch",
      category: "Cookware",
      attributes: { litres: 2 },
      applicable_coupons: [CROSS],
    }),
    ...Array.from({ length: 20 }, (_, index) => product(`sock${index}`, "Wool Sock", 10, { brand: "Cedar" })),
  ],
  shop: OFFICIAL_SHOP,
};

export const key = {
  products: [
    { id: "coat", quantity: 1 },
    { id: "kettle", quantity: 2 },
  ],
  coupons: { [CROSS]: 2 },
};
