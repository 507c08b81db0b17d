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

/** In millionths, so that sums are exact. */
const fine = (figure) => Math.round(figure * 1e6);

/**
 * Whether the first items' products, and the best that the others offer, could keep a rule. With a product for every
 * item, that is whether they do.
 */
function checkOf({ rule, field, other, operator, value, items: listed }, items, matches) {
  const covered = items.map((_, index) => index).filter((index) => listed?.includes(index + 1) ?? true);
  if (rule === "none") return () => true;
  if (rule === "compare") {
    return (products) => {
      const [left, right] = listed.map((item) => products[item - 1]);
      if (!left || !right) return true;
      const pair = [at(left, field), at(right, other)];
      return pair.every((each) => each !== undefined && each !== "") && COMPARE[operator](...pair);
    };
  }
  if (rule === "same") {
    return (products) => {
      const values = covered.filter((index) => products[index]).map((index) => lower(at(products[index], field) ?? ""));
      return values.every((each) => each !== "" && each === values[0]);
    };
  }
  // A product without the figure makes the total NaN, which keeps no limit.
  const amounts = matches.map(
    (products, index) =>
      new Map(
        products.map((each) => [each, fine(at(each, field)) * (rule === "sum" ? (items[index].quantity ?? 1) : 1)]),
      ),
  );
  const kindest = amounts.map((ofItem) =>
    Math[operator === "at_most" ? "min" : "max"](...[...ofItem.values()].filter(Number.isFinite)),
  );
  const bound = fine(value) * (rule === "sum" ? 1 : covered.length);
  return (products) => {
    let total = 0;
    for (const index of covered) total += products[index] ? amounts[index].get(products[index]) : kindest[index];
    return COMPARE[operator](total, bound);
  };
}

/** Calls `visit` with every choice of products, but for those whose beginning is not `promising`. */
function eachPick(matches, promising, visit, chosen = []) {
  if (chosen.length === matches.length) return visit(chosen);
  for (const product of matches[chosen.length]) {
    if (chosen.includes(product)) continue;
    chosen.push(product);
    if (promising(chosen)) eachPick(matches, promising, visit, chosen);
    chosen.pop();
  }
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

/**
 * The lowest total in cents, every answer that has it, and the next total. `ignore` names facts to overlook,
 * and totals above `below` are not looked for. */
export function search(task, { ignore = [], generous = false, below = Infinity } = {}) {
  const { meta_info: items, budget, cart_rules: rules = [] } = task.validation;
  const wallet = walletOf(task, ignore);
  const bestRate = Math.max(0, ...wallet.map(({ off, every }) => off / every));
  const allOff = wallet.reduce((sum, { off, owned }) => sum + off * owned, 0);
  const result = { total: Infinity, answers: new Set(), next: below };
  const matches = matchesOf(task, { ignore, generous });
  const checks = ignore.includes("rules") ? [] : rules.map((rule) => checkOf(rule, items, matches));
  const promising = (products) => {
    let least = 0;
    for (let index = 0; index < items.length; index++)
      least += (products[index] ?? matches[index][0])?.price * 100 * (items[index].quantity ?? 1);
    // No coupons take off more than their best rate, or than all of them together.
    return least - Math.min(least * bestRate, allOff) <= result.next + 1 && checks.every((check) => check(products));
  };
  eachPick(matches, promising, (products) => {
    const brands = new Map();
    let subtotal = 0;
    for (const [index, { price, brand }] of products.entries()) {
      const cost = Math.round(price * 100) * (items[index].quantity ?? 1);
      subtotal += cost;
      if (brand) brands.set(brand, (brands.get(brand) ?? 0) + cost);
    }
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
      if (total < result.total)
        Object.assign(result, { total, answers: new Set(), next: Math.min(result.total, below) });
      if (total > result.total) result.next = total;
      else
        result.answers.add(
          answerText(
            products.map(({ product_id }, index) => [product_id, items[index].quantity ?? 1]),
            uses.map(({ name, count }) => [name, count]),
          ),
        );
    }
  });
  return { ...result, answers: [...result.answers] };
}
