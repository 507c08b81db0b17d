import type { Language } from "../../model/language.js";
import type { RuleSet } from "../../model/score.js";
import type { Level } from "../../model/shopping/problem.js";

type Wording = Readonly<Record<Language, string>>;

const BRIEF: Wording = {
  en: "You shop for a user. Find what they ask for with the tools, and put it in their cart. The user can't answer questions. Your answer is the cart as it stands when you stop calling tools, so check it, then reply in a sentence or two.\n\nThe cart is right only if it keeps every rule below.",
  zh: "你负责替用户购物。请用工具找到用户要的商品并放入购物车。用户不会回答追问。你停止调用工具时的购物车就是你的答案，所以请先核对购物车，再用一两句话作答。\n\n只有遵守下面的全部规则，购物车才算正确。",
};

interface CartRule extends Wording {
  readonly levels?: readonly Level[];
  readonly only?: RuleSet;
}

const RULES: readonly CartRule[] = [
  {
    en: 'Each item in the request is met by one product that has everything asked of it, and no product meets two items. "More than" and "less than" leave out the figure itself; "at least" and "at most" include it.',
    zh: "请求中的每一项都由一件满足其全部要求的商品对应，同一件商品不能对应两项。“多于”“少于”不含该数值本身，“至少”“至多”则包含。",
  },
  {
    en: "Buy one of each unless the request says how many. The stock must cover it. Add nothing else.",
    zh: "除非请求写明数量，否则每项买一件，库存必须足够。不要加入其他商品。",
  },
  {
    en: "Read the profile with get_user_info. Where an item names no size, the product must be in one of the user's standard sizes. Where it does not say whom it is for, target_demographic must be Men or Women, by the user's gender. A product with that field empty suits anyone.",
    zh: "用 get_user_info 查看用户资料。某项未指定尺码时，商品须是用户的常用尺码之一；未指定适用人群时，target_demographic 须按用户性别为 Men 或 Women。相应字段为空的商品适合所有人。",
  },
  {
    en: "A delivery time is what calculate_transport_time gives for the province in the user's address.",
    zh: "配送时间以 calculate_transport_time 对用户收货省份给出的天数为准。",
  },
  {
    levels: [1, 2],
    en: "Of all carts that meet the request, choose the one with the lowest total. Use no coupons.",
    zh: "在满足请求的所有购物车中，选择总价最低的一个。不使用优惠券。",
  },
  {
    levels: [3],
    en: "Of all carts that meet the request, choose the products and coupons that together leave the least to pay. A dearer product may be better if it reaches a coupon's threshold.",
    zh: "在满足请求的所有购物车中，选择使实付金额最低的商品与优惠券组合。较贵的商品若能凑到满减门槛，可能反而更划算。",
  },
  {
    en: "If the request gives a budget, the amount to pay must lie within it, both ends included. A lower end may rule the cheapest cart out.",
    zh: "如果请求给出了预算，实付金额必须在预算范围内（含两端）。预算下限可能会排除最便宜的购物车。",
  },
  {
    levels: [3],
    en: "A coupon can be used as many times as the user owns it. Each use takes up its threshold, and the thresholds of all uses together must not exceed the total before discounts. A Same-brand use must also take its threshold from one brand's subtotal; different uses may take from different brands. A VIP coupon needs is_vip. Where the profile gives a coupon's dates, the order date must lie within them. A product's applicable_coupons restricts nothing.",
    zh: "每种优惠券最多可用到用户持有的张数。每用一张都占用相应的门槛金额，所有门槛之和不得超过优惠前的总价。Same-brand 券的门槛还必须出自同一品牌的小计，不同的几张可以出自不同品牌。VIP 券要求 is_vip 为真。资料中写有有效期的券，下单日期必须在有效期内。商品的 applicable_coupons 不构成任何限制。",
  },
  {
    levels: [3],
    only: "official",
    en: "The cart does not check brands or dates for you, and after a product changes, its total leaves out the discounts of the coupons in it.",
    zh: "购物车不会替你检查品牌和有效期；商品变动之后，它显示的总价不含已用优惠券的折扣。",
  },
  {
    levels: [3],
    only: "strict",
    en: "Removing a product takes off any coupon that no longer fits, so add the coupons last.",
    zh: "移除商品时，不再满足条件的优惠券会被自动撤下，所以请最后再加优惠券。",
  },
];

export function shoppingPrompt(language: Language, rules: RuleSet, level: Level): string {
  const applied = RULES.filter(({ levels, only }) => (levels?.includes(level) ?? true) && (only ?? rules) === rules);
  return [BRIEF[language], ...applied.map((rule, index) => `${index + 1}. ${rule[language]}`)].join("\n");
}
