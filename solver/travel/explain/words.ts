import { compareText } from "../../../model/collections.js";
import { formatMoney } from "../../../model/money.js";
import { formatClock } from "../../../model/time.js";
import type { TravelKey, TravelProblem } from "../../../model/travel/problem.js";
import type { Fields, Filter } from "../../../model/travel/requirement.js";
import type { Condition } from "../../../model/travel/select.js";
import type { AnswerView } from "../../../model/verdict.js";
import { sentenceOf } from "../../../templates/travel/kinds.js";
import { type Decision, type Demands, namesIn } from "../demands.js";

export type Field = Fields[keyof Fields];

const FIELD_NAMES: Readonly<Record<Field, string>> = {
  segments: "segments",
  price: "price",
  duration: "duration",
  departs: "departure",
  arrives: "arrival",
  seatClass: "class",
  carrier: "airline or train type",
  manufacturer: "aircraft maker",
  name: "name",
  rating: "rating",
  stars: "stars",
  brand: "brand",
  services: "services",
  renovated: "year of renovation",
  cuisine: "cuisine",
  tags: "tags",
  distance: "distance by road",
  type: "type",
};

export function nameOfField(field: string): string {
  return FIELD_NAMES[field as Field];
}

export function showValue(problem: TravelProblem, field: string, value: unknown): string {
  if (typeof value !== "number") return String(value);
  if (field === "price") return formatMoney(value, problem.currency);
  if (field === "departs" || field === "arrives") return value === 1440 ? "24:00" : formatClock(value);
  return `${value}${field === "duration" ? " min" : field === "distance" ? " m" : ""}`;
}

function showFilter(problem: TravelProblem, filter: Filter<string>): string {
  const show = (value: unknown): string => showValue(problem, filter.field, value);
  const name = nameOfField(filter.field);
  if ("equals" in filter)
    return filter.field === "segments" && filter.equals === 1 ? "direct" : `${name}: ${show(filter.equals)}`;
  if ("oneOf" in filter) return `${name}: ${filter.oneOf.join(" or ")}`;
  if ("contains" in filter) return `${name}: ${filter.contains}`;
  const ends = [
    filter.min === undefined ? [] : `from ${show(filter.min)}`,
    filter.max === undefined ? [] : `up to ${show(filter.max)}`,
  ];
  return [name, ...ends.flat()].join(" ");
}

export function tableOf({ slot, mode }: Decision): string {
  if (slot === "outbound" || slot === "inbound") return `${mode ?? "journey"}s on that route and date`;
  return { hotel: "hotels", restaurant: "restaurant listings", attractions: "attractions" }[slot];
}

export function showCondition(problem: TravelProblem, decision: Decision, condition: Condition): string {
  if (condition.type === "filter") return showFilter(problem, condition.filter);
  if (condition.type === "near") return `listed near ${condition.place}`;
  if (condition.type === "rank") {
    const { field, best } = condition.rank;
    const isTime = field === "departs" || field === "arrives";
    return `${isTime ? (best === "lowest" ? "earliest" : "latest") : best} ${nameOfField(field)}`;
  }
  return condition.type === "seats" ? `seats for ${problem.trip.people}` : tableOf(decision);
}

/** "hotel", or "restaurant 2" where several constraints choose one. */
export function slotOf({ decisions }: Demands, decision: Decision): string {
  const alike = decisions.filter(({ slot }) => slot === decision.slot);
  return alike.length > 1 ? `${decision.slot} ${alike.indexOf(decision) + 1}` : decision.slot;
}

export function viewOf(demands: Demands, key: TravelKey): AnswerView {
  const lines = demands.decisions.map((decision) => ({
    slot: slotOf(demands, decision),
    label: namesIn(key, decision).sort(compareText).join("; ") || "none",
  }));
  return { lines };
}

/** A constraint's kind, with its plainest English sentence. */
export function showConstraint(problem: TravelProblem, constraint: TravelProblem["constraints"][number]): string {
  const voice = { language: "en", currency: problem.currency, people: problem.trip.people } as const;
  return `${constraint.kind}: ${sentenceOf(constraint, voice)}`;
}
