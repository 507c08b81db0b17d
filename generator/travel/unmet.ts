import { distinct } from "../../model/collections.js";
import type { Failure } from "../../model/domain.js";
import { formatMoney } from "../../model/money.js";
import type { Constraint } from "../../model/request.js";
import { formatClock } from "../../model/time.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import { recordsOf } from "../../model/travel/records.js";
import { kindOf, mistakesIn } from "../../templates/travel/kinds.js";
import { voiceOf } from "../../templates/travel/statement.js";
import { eligibleFor, isPicking, type Picking, sampleOf } from "./choices.js";
import type { Recipe } from "./recipe.js";

const VALUES_SHOWN = 8;
const NOUNS: Readonly<Record<Picking["type"], string>> = {
  journey: "journeys",
  hotel: "hotels",
  meal: "restaurants",
  visits: "attractions",
};
const LABELS: Readonly<Record<string, string>> = {
  departs: "departure",
  arrives: "arrival",
  seatClass: "class",
  renovated: "year of renovation",
};

/** What the records offer at the first filter that none of them passes. */
function onOffer(requirement: Picking, problem: TravelProblem): string | undefined {
  const records = recordsOf(problem);
  const passing = (count: number) =>
    eligibleFor({ ...requirement, filters: requirement.filters.slice(0, count) } as Picking, records);
  const at = requirement.filters.findIndex((_, index) => passing(index + 1).length === 0);
  const field = requirement.filters[at]?.field;
  if (!field) return undefined;
  const values = distinct(
    passing(at).flatMap((choice): (string | number)[] => {
      const value = sampleOf(choice, records)(field) ?? "";
      return typeof value === "string" ? value.split(";").filter(Boolean) : [value];
    }),
  ).sort((left, right) => Number(left) - Number(right) || 0);
  const show = (value: string | number): string => {
    if (typeof value === "string") return value;
    if (field === "price") return formatMoney(value, problem.currency);
    return field === "departs" || field === "arrives" ? formatClock(value) : String(value);
  };
  const spread = values.filter(
    (_, index) => index % Math.ceil(values.length / VALUES_SHOWN) === 0 || index === values.length - 1,
  );
  const which = `The ${NOUNS[requirement.type]}${at > 0 ? " that meet the rest of it" : ""}`;
  return values.length > 0
    ? `${which} have, for ${LABELS[field] ?? field}: ${spread.map(show).join(", ")}.`
    : undefined;
}

/** Why a constraint could not be given a key in this sandbox, and what the sandbox has instead. */
export function unmet(constraint: Constraint, recipe: Recipe, problem: TravelProblem): Failure {
  const kind = kindOf(constraint);
  const trip = `from ${problem.trip.origin} to ${problem.trip.destination}`;
  const params =
    "direction" in kind.parameters && !kind.parameters.direction?.optional
      ? { direction: "outbound", ...constraint.params }
      : constraint.params;
  const complete = mistakesIn({ ...constraint, params }).length === 0;
  const empty = complete
    ? kind
        .requirements(params)
        .filter(isPicking)
        .find((it) => eligibleFor(it, recordsOf(problem)).length === 0)
    : undefined;
  if (empty) {
    return {
      failed: `nothing on a trip ${trip} meets this: ${kind.phrasings.en(params, voiceOf(problem, "en"))[0]}`,
      wayOut: onOffer(empty, problem) ?? `Leave out ${kind.kind}, or choose other cities.`,
    };
  }
  const demands = [
    ...Object.values(recipe.wanted)
      .flat()
      .map((name) => `${name} in the key`),
    ...recipe.traps.map((trap) => `the trap ${trap}`),
    ...(recipe.contest ? [`a choice decided by ${recipe.contest}`] : []),
  ];
  return {
    failed: `no record on a trip ${trip} can be the only answer to ${kind.kind}${demands.length > 0 ? `, with ${demands.join(" and ")}` : ""}`,
    wayOut: `Change or leave out ${kind.kind}, or add records to the pack that meet it.`,
  };
}
