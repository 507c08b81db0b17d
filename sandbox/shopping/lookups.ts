import { deliveryDays, findPlace, placesOf } from "../../model/shopping/delivery.js";
import { count, text, texts } from "../arguments.js";
import { defineTool } from "../toolbox.js";
import { searchProducts } from "./search.js";
import { findProduct, productsWith, type Store, unknownProducts } from "./store.js";

const USUAL_LIMIT = 20;

export const searchTool = defineTool({
  name: "search_products",
  description: {
    en: "Finds products by whole words of their name, brand, color, size, season, audience and style. Returns ids, best match first. Very common words match nothing, and results need not meet every word, so check the details.",
    zh: "按名称、品牌、颜色、尺码、季节、适用人群和款式中的完整单词搜索商品，返回商品 id，最相关的在前。过于常见的词搜不到结果，结果也未必符合每个词，请再核对详情。",
  },
  parameters: {
    query: text("Words, separated by spaces."),
    limit: count(`The most ids to return. ${USUAL_LIMIT} if left out.`).optional(),
  },
  run({ query, limit = USUAL_LIMIT }, { problem, rules }: Store) {
    const found = searchProducts(problem.products, query, rules).slice(0, limit);
    return { data: { product_ids: found.map((product) => product.product_id) } };
  },
});

const MOST_DETAILS = 1000;

export const LOOKUP_TOOLS = [
  defineTool({
    name: "get_product_details",
    description: {
      en: "Gives the whole record of each product: price, stock, size, materials, sales, ratings, where it ships from, and more. Unknown ids are left out.",
      zh: "返回每件商品的完整信息：价格、库存、尺码、材质、销量、评价、发货地等。未知的 id 会被略过。",
    },
    parameters: { product_ids: texts("The products to show.") },
    run({ product_ids }, store: Store) {
      if (product_ids.length > MOST_DETAILS) return { refused: `Ask for at most ${MOST_DETAILS} products at a time.` };
      return { data: { products: productsWith(store, product_ids) } };
    },
  }),
  defineTool({
    name: "calculate_transport_time",
    description: {
      en: "Gives the days that a product takes to reach a province, with the carrier that ships it.",
      zh: "计算一件商品由其承运商送到某省所需的天数。",
    },
    parameters: {
      product_id: text("The product."),
      destination_address: text("Only the province, as the user's address has it."),
      provider: text("Has no effect: a product always goes with its own carrier.").optional(),
    },
    run({ product_id, destination_address: destination }, store: Store) {
      const { shipping } = store.problem.shop;
      const product = findProduct(store, product_id);
      if (!product) return unknownProducts([product_id]);
      if (!findPlace(shipping, destination)) {
        return {
          refused: `"${destination}" is not a place that the shop delivers to. Use one of ${placesOf(shipping).join(", ")}.`,
        };
      }
      const days = deliveryDays(shipping, product, destination);
      if (days === undefined)
        return { refused: `The shop has no delivery time for ${product_id}: its origin is not known.` };
      return {
        data: { product_id, origin: product.shipping_info?.origin, destination, estimated_delivery_days: days },
      };
    },
  }),
  defineTool({
    name: "get_user_info",
    description: {
      en: "Gives the user's profile: gender, standard sizes, address, VIP status, and the coupons that they own.",
      zh: "返回用户资料：性别、常用尺码、收货地址、是否为 VIP，以及持有的优惠券。",
    },
    parameters: { user_id: text("Leave it out for the user whom you are helping.").optional() },
    run({ user_id }, { problem: { shopper } }: Store) {
      if (!user_id || user_id === shopper.user_id) return { data: shopper };
      return { refused: `There is no user "${user_id}". Leave user_id out.` };
    },
  }),
];
