import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { YUAN } from "../../model/money.js";
import { shoppingStatement } from "../../templates/shopping/statement.js";
import { travelStatement } from "../../templates/travel/statement.js";
import { checkWording } from "../../wording/check.js";

function tripIn(language, { trip, constraints }) {
  const say = (value) => {
    if (!Array.isArray(value)) return value;
    return Array.isArray(value[0]) ? value.map(say) : value[language === "zh" ? 1 : 0];
  };
  const said = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, say(value)]));
  const asked = Object.entries(constraints).map(([kind, params]) => ({ kind, params: said(params) }));
  return { language, currency: YUAN, trip: said(trip), constraints: asked, glossaries: {} };
}

function cartOf({ level = 1, items, rules = [], budget, orderDate }) {
  return {
    level,
    rules,
    orderDate,
    budget: budget && { min: budget[0] === null ? undefined : budget[0] * 100, max: budget[1] * 100 },
    items: items.map((parts) => ({
      features: parts.filter(Array.isArray).map(([field, operator, value]) => ({ field, operator, value })),
      quantity: parts.find(Number.isInteger) ?? 1,
    })),
    products: [],
    shop: { currency: YUAN },
  };
}

function subject(statement, problem, language, texts) {
  const [wishes, request] = [statement.wishes(problem, language), statement.request(problem, language)];
  return { statement, problem, language, texts, wishes, request, secrets: [], vocabulary: statement };
}

function tasksIn(file) {
  const { travel, shopping } = parse(readFileSync(join(import.meta.dirname, file), "utf8"));
  return {
    trips: travel.flatMap((task) =>
      ["en", "zh"].map((language) => subject(travelStatement, tripIn(language, task), language, task[language])),
    ),
    carts: shopping.map((task) => subject(shoppingStatement, cartOf(task), "en", task.en)),
  };
}

const [first, more, heldOut] = ["rewordings.yaml", "more-rewordings.yaml", "held-out.yaml"].map(tasksIn);
const rewordingsOf = ({ trips, carts }) =>
  [...trips, ...carts].flatMap((it) => it.texts.map((text) => ({ ...it, text })));

export const TRIPS = [first, more, heldOut].flatMap(({ trips }) => trips);
export const CARTS = [first, more, heldOut].flatMap(({ carts }) => carts);
export const TUNED_ON = [first, more].flatMap(rewordingsOf);
export const HELD_OUT = rewordingsOf(heldOut);
export const REWORDINGS = [...TUNED_ON, ...HELD_OUT];

/** All that would stop a model's draft. */
export function faultsOf(question) {
  const { problems, doubts } = checkWording(question);
  return [...problems, ...doubts];
}
