// An exhaustive search over a task's files, written from the format's rules. It imports nothing from planforge.

const REGIONS = [
  "Beijing Tianjin Hebei Shanxi",
  "Liaoning Jilin Heilongjiang",
  "Shanghai Jiangsu Zhejiang Anhui Fujian Jiangxi Shandong",
  "Henan Hubei Hunan",
  "Guangdong Guangxi Hainan",
  "Sichuan Chongqing Guizhou Yunnan Tibet",
  "Shaanxi Gansu Qinghai Ningxia Xinjiang",
].map((names) => names.split(" "));
const DAYS = ["1222333", "2133444", "2312234", "2321223", "3422134", "3432313", "3443431"];
const SHIFTS = { SF: -2, JD: -1, China: 2, Cainiao: 1, YTO: 1, ZTO: 1, STO: 1, Yunda: 1 };

function days({ shipping_info: { origin, provider } }, user) {
  const ends = [origin, user.shipping_addresses.province];
  const [from, to] = ends.map((name) => REGIONS.findIndex((region) => region.includes(name)));
  const remote = ends.some((name) => ["Tibet", "Xinjiang", "Qinghai"].includes(name)) ? 2 : 0;
  return Math.max(1, Number(DAYS[from][to]) + remote + (SHIFTS[provider.split(" ")[0]] ?? 0));
}

const lower = (text) => String(text).toLowerCase();
const at = (product, path) => path.split(".").reduce((value, part) => value?.[part], product);
const COMPARE = {
  equals: (a, b) => lower(a) === lower(b),
  contains: (a, b) => lower(a).includes(lower(b)),
  greater_than: (a, b) => a > b,
  less_than: (a, b) => a < b,
  at_least: (a, b) => a >= b,
  at_most: (a, b) => a <= b,
};

const SPELT_OUT = { s: "small", m: "medium", l: "large" };
const GENEROUS = {
  color: (a, b) => a.split(" ").at(-1) === b.split(" ").at(-1),
  suitable_season: (a) => a === "all seasons",
  target_demographic: (a) => a === "unisex",
  size: (a, b) => a === "one size" || SPELT_OUT[a] === b || SPELT_OUT[b] === a,
  name: (a, b) => a.replace(/\btee\b/, "t-shirt").includes(b) || a.replace("t-shirt", "tee").includes(b),
};

function meets(product, { features, quantity = 1 }, { user, validation }, { ignore, generous }) {
  const same = (field, operator, wanted) => {
    const actual = field === "transport_time" ? days(product, user) : at(product, field);
    return (
      actual !== undefined &&
      (COMPARE[operator](actual, wanted) || (generous && GENEROUS[field]?.(lower(actual), lower(wanted))))
    );
  };
  const suits = (fact, field, wanted) =>
    ignore.includes(fact) ||
    features.some((each) => each.field === field) ||
    product[field] === "" ||
    wanted.some((value) => same(field, "equals", value));
  return (
    features.every(
      ({ field, operator, operator_value }) =>
        (field === "transport_time" && ignore.includes("delivery")) || same(field, operator, operator_value),
    ) &&
    suits("size", "size", Object.values(user.body_profile.standard_sizes)) &&
    suits("gender", "target_demographic", [user.demographics.gender === "Male" ? "Men" : "Women"]) &&
    (ignore.includes("stock") || product.stock_quantity >= quantity) &&
    (validation.cart_rules ?? []).every(
      ({ rule, field, value }) =>
        rule !== "none" || ignore.includes("rules") || lower(at(product, field)) !== lower(value),
    )
  );
}

export function matchesOf(task, { ignore = [], generous = false } = {}) {
  return task.validation.meta_info.map((item) =>
    task.products
      .filter((product) => meets(product, item, task, { ignore, generous }))
      .sort((a, b) => a.price - b.price),
  );
}

function walletOf({ user, validation }, ignore) {
  return Object.entries(user.coupons).flatMap(([name, owned]) => {
    const [off, every] = name.match(/\d[\d,.]*/g).map((figure) => Math.round(Number(figure.replaceAll(",", "")) * 100));
    const { from = "", to = "9999" } = user.coupon_validity?.[name] ?? {};
    const barred =
      (name.startsWith("VIP") && !user.is_vip && !ignore.includes("coupon_vip")) ||
      (validation.order_date > to && !ignore.includes("coupon_expired")) ||
      (validation.order_date < from && !ignore.includes("coupon_early"));
    return barred ? [] : [{ name, off, every, owned: ignore.includes("coupon_count") ? Infinity : owned }];
  });
}

/** Tries every brand for every use, one use at a time. Uses of one threshold go to the brands in order. */
function brandsHold([every, ...rest], subtotals, from = 0) {
  if (every === undefined) return true;
  return subtotals.some(
    (left, brand) =>
      brand >= from &&
      left >= every &&
      brandsHold(rest, subtotals.with(brand, left - every), rest[0] === every ? brand : 0),
  );
}

function* couponSets([coupon, ...rest], room) {
  if (!coupon) return yield [];
  for (let count = 0; count <= coupon.owned && count * coupon.every <= room; count++) {
    for (const others of couponSets(rest, room - count * coupon.every))
      yield count ? [{ ...coupon, count }, ...others] : others;
  }
}

function* picks([options, ...rest], chosen = []) {
  if (!options) return yield chosen;
  for (const product of options) if (!chosen.includes(product)) yield* picks(rest, [...chosen, product]);
}

/** An answer as one text: "a1×1 b2×3 | 2×coupon". */
export function answerText(quantities, coupons) {
  const sorted = (entries, show) => entries.map(show).sort().join(" ");
  return `${sorted(quantities, ([id, count]) => `${id}×${count}`)} | ${sorted(coupons, ([name, count]) => `${count}×${name}`)}`;
}

export function storedAnswer({ validation }) {
  return answerText(
    Object.entries(validation.ground_truth_quantities),
    Object.entries(validation.ground_truth_coupons ?? {}),
  );
}

/** The lowest total in cents, every answer that has it, and the next total. `ignore` names facts to overlook. */
export function search(task, { ignore = [], generous = false } = {}) {
  const { meta_info: items, budget, cart_rules: rules = [] } = task.validation;
  const wallet = walletOf(task, ignore);
  const bestRate = Math.max(0, ...wallet.map(({ off, every }) => off / every));
  const result = { total: Infinity, answers: new Set(), next: Infinity };
  for (const products of picks(matchesOf(task, { ignore, generous }))) {
    const agrees = ({ rule, field, items: listed }) => {
      const values = products
        .filter((_, index) => listed?.includes(index + 1) ?? true)
        .map((product) => lower(at(product, field) ?? ""));
      return rule !== "same" || values.every((value) => value !== "" && value === values[0]);
    };
    if (!ignore.includes("rules") && !rules.every(agrees)) continue;
    const brands = new Map();
    let subtotal = 0;
    for (const [index, { price, brand }] of products.entries()) {
      const cost = Math.round(price * 100) * (items[index].quantity ?? 1);
      subtotal += cost;
      if (brand) brands.set(brand, (brands.get(brand) ?? 0) + cost);
    }
    // No coupons take off more than their best rate.
    if (subtotal * (1 - bestRate) > result.next + 1) continue;
    for (const uses of couponSets(wallet, subtotal)) {
      const total = uses.reduce((left, { off, count }) => left - off * count, subtotal);
      if (
        total > result.next ||
        total < Math.round((budget?.min ?? 0) * 100) ||
        total > Math.round((budget?.max ?? Infinity) * 100)
      )
        continue;
      const fromBrands = uses
        .filter(({ name }) => name.startsWith("Same"))
        .flatMap(({ every, count }) => Array(count).fill(every));
      if (!brandsHold(fromBrands, [...brands.values()])) continue;
      if (total < result.total) Object.assign(result, { total, answers: new Set(), next: result.total });
      if (total > result.total) result.next = total;
      else
        result.answers.add(
          answerText(
            products.map(({ product_id }, index) => [product_id, items[index].quantity ?? 1]),
            uses.map(({ name, count }) => [name, count]),
          ),
        );
    }
  }
  return { ...result, answers: [...result.answers] };
}
