import { Random } from "../../model/random.js";
import { addDays } from "../../model/time.js";

// Nothing here asks the rules where a literal is. Either the task is changed and worded afresh, or the text is edited blindly.

const otherName = (language) => (language === "zh" ? "松风阁" : "Quillon");
const FLIPS = {
  greater_than: ["at_least", "less_than", "at_most"],
  less_than: ["at_most", "greater_than", "at_least"],
  at_least: ["greater_than", "at_most", "less_than"],
  at_most: ["less_than", "at_least", "greater_than"],
};
const nudged = (value, random) =>
  Number.isInteger(value) ? value + random.pick([1, 2, value * 9 || 3]) : (value * 10 + 1) / 10;

function* tripChanges(problem, random) {
  const { trip, constraints, language } = problem;
  const withTrip = (change) => ({ ...problem, trip: { ...trip, ...change } });
  const withParams = (at, change) => ({
    ...problem,
    constraints: constraints.map((it, index) => (index === at ? { ...it, params: { ...it.params, ...change } } : it)),
  });
  for (const field of ["people", "rooms", "days"]) yield ["change", withTrip({ [field]: trip[field] + 1 })];
  yield ["change", withTrip({ departDate: addDays(trip.departDate, random.pick([1, 7, 364])) })];
  yield ["change", withTrip({ [random.pick(["origin", "destination"])]: otherName(language) })];
  yield ["swap", withTrip({ origin: trip.destination, destination: trip.origin })];
  if (trip.people !== trip.rooms) yield ["swap", withTrip({ people: trip.rooms, rooms: trip.people })];
  for (const [at, { kind, params }] of constraints.entries()) {
    yield ["drop", { ...problem, constraints: constraints.toSpliced(at, 1) }];
    for (const [name, value] of Object.entries(params)) {
      if (name === "direction") {
        if (value !== "both")
          yield ["flip", withParams(at, { direction: value === "outbound" ? "inbound" : "outbound" })];
      } else if (name === "category")
        yield ["change", withParams(at, { category: value === "meals" ? "attractions" : "meals" })];
      else if (name === "time") yield ["change", withParams(at, { time: "07:15" })];
      else if (typeof value === "number") yield ["change", withParams(at, { [name]: value + (value > 1 ? -1 : 1) })];
      else if (Array.isArray(value)) yield ["add", withParams(at, { [name]: [...value, otherName(language)] })];
      else yield ["change", withParams(at, { [name]: otherName(language) })];
    }
    if (kind === "visit_before") yield ["flip", withParams(at, { first: params.second, second: params.first })];
    if (/^flight_(departure|arrival)_time/.test(kind)) {
      const other = `flight_${kind.includes("departure") ? "arrival" : "departure"}_time_range`;
      yield ["flip", { ...problem, constraints: constraints.with(at, { kind: other, params }) }];
    }
  }
  const extras = [
    { kind: "budget_constraint", params: { max_budget: 7300 } },
    { kind: "hotel_newest_decoration", params: { year_threshold: 2019 } },
    { kind: "nothing_before", params: { time: "08:30" } },
    { kind: "restaurant_must_eat_named", params: { restaurant_name: otherName(language) } },
    { kind: "hotel_cheapest_star", params: { hotel_star: 2 } },
  ].filter(({ kind }) => !constraints.some((it) => it.kind === kind));
  for (const extra of random.sample(extras, 2)) yield ["add", { ...problem, constraints: [...constraints, extra] }];
}

function* cartChanges(problem, random) {
  const { items, budget, orderDate } = problem;
  const withItems = (changes) => ({ ...problem, items: items.map((item, index) => ({ ...item, ...changes[index] })) });
  const set = (item, at, change) => ({
    features: items[item].features.with(at, { ...items[item].features[at], ...change }),
  });
  const numbers = [];
  for (const [item, { features, quantity }] of items.entries()) {
    yield [quantity > 1 ? "change" : "add", withItems({ [item]: { quantity: quantity + 1 } })];
    const extra = random.pick([
      { field: "stock_quantity", operator: "greater_than", value: 77 },
      { field: "brand", operator: "equals", value: otherName("en") },
      random.pick(items.flatMap((other) => other.features)),
    ]);
    if (!features.some(({ field }) => field === extra.field))
      yield ["add", withItems({ [item]: { features: [...features, extra] } })];
    for (const [at, { operator, value }] of features.entries()) {
      const isNumber = typeof value === "number";
      yield ["drop", withItems({ [item]: { features: features.toSpliced(at, 1) } })];
      yield [
        "change",
        withItems({ [item]: set(item, at, { value: isNumber ? nudged(value, random) : otherName("en") }) }),
      ];
      if (FLIPS[operator])
        yield ["flip", withItems({ [item]: set(item, at, { operator: random.pick(FLIPS[operator]) }) })];
      if (isNumber) numbers.push({ item, at, value });
    }
  }
  for (const one of numbers) {
    const [other] = random.sample(
      numbers.filter(({ value }) => value !== one.value),
      1,
    );
    if (!other) continue;
    const swapped = structuredClone(items);
    swapped[one.item].features[one.at].value = other.value;
    swapped[other.item].features[other.at].value = one.value;
    yield ["swap", { ...problem, items: swapped }];
  }
  yield budget ? ["drop", { ...problem, budget: undefined }] : ["add", { ...problem, budget: { max: 730_000 } }];
  if (budget?.max) yield ["change", { ...problem, budget: { ...budget, max: budget.max + 100 } }];
  yield [orderDate ? "change" : "add", { ...problem, orderDate: addDays(orderDate ?? "2026-02-03", 1) }];
}

/** [sort, text]: the template wording of tasks that differ from this one in one thing. */
export function changedTasks({ statement, problem, language }, seed) {
  const random = new Random("corrupt", seed);
  const changes = [...(problem.trip ? tripChanges : cartChanges)(problem, random)];
  return changes.map(([sort, changed], index) => [sort, statement.question(changed, language, random.fork(index))]);
}

const TURNS = [
  ["at least", "more than"],
  ["at most", "at least"],
  ["no more than", "no less than"],
  ["more than", "at least"],
  ["fewer than", "at most"],
  ["less than", "more than"],
  ["under", "over"],
  ["over", "under"],
  ["above", "below"],
  ["below", "at most"],
  ["or less", "or more"],
  ["or more", "or less"],
  ["or later", "or earlier"],
  ["within", "beyond"],
  ["up to", "at least"],
  ["take off", "land"],
  ["land", "take off"],
  ["arrive", "depart"],
  ["departing", "arriving"],
  ["不超过", "不低于"],
  ["以内", "以上"],
  ["最多", "至少"],
  ["及以后", "以前"],
  ["不早于", "不晚于"],
  ["起飞", "落地"],
  ["落地", "起飞"],
  ["到达", "出发"],
  ["别超过", "要超过"],
  ["上限", "下限"],
];
const RANKINGS =
  /\b(?:cheapest|least expensive|(?:highest|best|top)[- ]rated|earliest|closest|nearest)\b|最便宜|评分最高|最早|最近/gi;
const ADDED = {
  en: [
    "Nothing may be more than 17 km away.",
    "It must all be done by 4:45 pm.",
    "I also want Quillon.",
    "Allow ¥230 for gifts.",
  ],
  zh: ["每段路不要超过17公里。", "每天下午4点45分要休息。", "还想去“松风阁”。", "另外留两百三十元买礼物。"],
};

/** [sort, text]: a free rewording with one edit. */
export function editedTexts({ text, language, wishes }, seed) {
  const random = new Random("edit", seed);
  const put = ({ index, 0: found }, words) => text.slice(0, index) + words + text.slice(index + found.length);
  const figures = [...text.matchAll(/(?<!Item |out of |#)\b\d+(?:[.,]\d+)*/g)].filter(
    // The numbers of a list say nothing.
    ({ index }) => !/^(?:\n\d[.)] |\(\d\))/.test(text.slice(index - 1)),
  );
  const names = wishes
    .flatMap(({ literals }) => literals)
    .filter((it) => it.type === "name" && it.text.length > 2 && !it.optional && !it.aliases && text.includes(it.text));
  // A name that is left standing in lower case has not gone.
  const without = (name, words) => text.replace(new RegExp(name.text.replace(/[^\p{L}\d ]/gu, "\\$&"), "gi"), words);
  // A comparison stands beside a figure; elsewhere "over" is just a word.
  const isByFigure = ({ index, 0: found }) =>
    /[\d点千百]/.test(text.slice(Math.max(0, index - 8), index + found.length + 10));
  const turns = TURNS.flatMap(([from, to]) =>
    [...text.matchAll(new RegExp(/^[a-z]/.test(from) ? `\\b${from}\\b` : from, "g"))]
      .filter(isByFigure)
      .map((match) => ["flip", put(match, to)]),
  );
  return [
    ...figures.map((match) => [
      "change",
      put(
        match,
        match[0].replace(/\d$/, (digit) => (Number(digit) + random.integer(1, 8)) % 10),
      ),
    ]),
    ...names.map((name) => ["change", without(name, otherName(language))]),
    ...names.map((name) => ["drop", without(name, "")]),
    ...[...text.matchAll(RANKINGS)].map((match) => ["unrank", put(match, language === "zh" ? "不错" : "nice")]),
    ...random.sample(ADDED[language], 2).map((sentence) => ["add", `${text} ${sentence}`]),
    ...turns,
  ];
}

/** By sort, how many corruptions there were, and those that `isRejected` let through. */
export function tally(questions, corrupt, isRejected) {
  const sorts = Object.fromEntries(
    ["change", "drop", "add", "swap", "flip", "unrank"].map((sort) => [sort, { all: 0, missed: [] }]),
  );
  for (const [seed, question] of questions.entries()) {
    for (const [sort, text] of corrupt(question, seed)) {
      sorts[sort].all++;
      if (!isRejected({ ...question, text })) sorts[sort].missed.push({ text, question });
    }
  }
  return sorts;
}
