import type { Mistake } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import { suggest } from "../../model/nearest.js";
import type { Constraint, Parameter, Parameters, Value, Values } from "../../model/request.js";
import { isIsoDate, parseClock } from "../../model/time.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import type { Meaning } from "../../model/travel/requirement.js";
import { ATTRACTION_KINDS } from "./attractions.js";
import { HOTEL_KINDS } from "./hotels.js";
import { JOURNEY_KINDS } from "./journeys.js";
import type { TravelKind } from "./kind.js";
import { RESTAURANT_KINDS } from "./restaurants.js";
import { TRIP_KINDS } from "./whole-trip.js";

export const TRAVEL_KINDS: readonly TravelKind[] = [
  ...JOURNEY_KINDS,
  ...HOTEL_KINDS,
  ...RESTAURANT_KINDS,
  ...ATTRACTION_KINDS,
  ...TRIP_KINDS,
];

const BY_NAME = new Map(TRAVEL_KINDS.map((kind) => [kind.kind, kind]));

export function findKind(name: string): TravelKind | undefined {
  return BY_NAME.get(name);
}

/** For a constraint that `mistakesIn` has passed. */
export function kindOf({ kind }: Pick<Constraint, "kind">): TravelKind {
  return must(findKind(kind), `a travel constraint kind named ${kind}`);
}

export function meaningsOf({ constraints }: Pick<TravelProblem, "constraints">): Meaning[] {
  return constraints.map(({ kind, params }) => ({ kind, requirements: kindOf({ kind }).requirements(params) }));
}

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const TYPES: Readonly<Record<Parameter["type"], readonly [expected: string, test: (value: Value) => boolean]>> = {
  text: ["text", isText],
  texts: ["a list of names", (value) => Array.isArray(value) && value.length > 0 && value.every(isText)],
  integer: ["a whole number", Number.isInteger],
  integers: ["a list of whole numbers", (value) => Array.isArray(value) && value.every(Number.isInteger)],
  number: ["a number", Number.isFinite],
  money: ["an amount", Number.isFinite],
  clock: ["a time such as 08:30", (value) => isText(value) && parseClock(value) !== undefined],
  date: ["a date such as 2026-05-03", (value) => isText(value) && isIsoDate(value)],
  value: ["text or a number", (value) => isText(value) || Number.isFinite(value)],
};

function expectationMissed({ type, choices, min, max }: Parameter, value: Value): string | undefined {
  const [expected, test] = TYPES[type];
  if (!test(value)) return expected;
  if (choices && !choices.includes(String(value))) return `one of ${choices.join(", ")}`;
  if (min !== undefined && Number(value) < min) return `at least ${min}`;
  return max !== undefined && Number(value) > max ? `at most ${max}` : undefined;
}

/** Each path is a parameter's name. With `partial`, parameters may be left out. */
export function mistakesInValues(parameters: Parameters, values: Values, partial = false): Mistake[] {
  const unknown = Object.keys(values)
    .filter((name) => !Object.hasOwn(parameters, name))
    .map((name) => ({
      path: [name],
      cause: `"${name}" is not known here`,
      fix: suggest(name, Object.keys(parameters)),
    }));
  const wrong = Object.entries(parameters).flatMap(([name, parameter]): Mistake[] => {
    const value = values[name];
    if (value === undefined) {
      const fix = `Add it: ${parameter.description.replace(/^./, (first) => first.toLowerCase())}.`;
      return partial || parameter.optional ? [] : [{ path: [name], cause: `"${name}" is missing`, fix }];
    }
    const expected = expectationMissed(parameter, value);
    return expected ? [{ path: [name], cause: `"${name}" must be ${expected}, but is ${JSON.stringify(value)}` }] : [];
  });
  return [...unknown, ...wrong];
}

/** An unknown kind, at ["kind"], or faulty parameters, at ["params", name]. */
export function mistakesIn({ kind, params }: Constraint, partial = false): Mistake[] {
  const known = findKind(kind);
  if (!known) {
    return [{ path: ["kind"], cause: `"${kind}" is not a constraint kind`, fix: suggest(kind, BY_NAME.keys()) }];
  }
  return mistakesInValues(known.parameters, params, partial).map((it) => ({ ...it, path: ["params", ...it.path] }));
}
