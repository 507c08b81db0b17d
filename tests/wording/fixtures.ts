import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { YUAN } from "../../model/money.js";
import { shoppingStatement } from "../../templates/shopping/statement.js";
import { travelStatement } from "../../templates/travel/statement.js";
import { checkWording, objections } from "../../wording/check.js";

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

export function tasksIn(file) {
  const { travel = [], shopping = [] } = parse(readFileSync(join(import.meta.dirname, file), "utf8"));
  return {
    trips: travel.flatMap((task) =>
      ["en", "zh"].map((language) => subject(travelStatement, tripIn(language, task), language, task[language] ?? [])),
    ),
    carts: shopping.map((task) => subject(shoppingStatement, cartOf(task), "en", task.en)),
  };
}

export const rewordingsOf = ({ trips, carts }) =>
  [...trips, ...carts].flatMap((it) => it.texts.map((text) => ({ ...it, text })));

// The other files are large, and only the full tests read them.
export const { trips: TRIPS, carts: CARTS } = tasksIn("rewordings.yaml");
export const REWORDINGS = rewordingsOf({ trips: TRIPS, carts: CARTS });

/** All that would stop a model's draft. */
export function faultsOf(question) {
  return objections(checkWording(question));
}
