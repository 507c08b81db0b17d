import { distinct } from "../../model/collections.js";
import type { Failure } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import { formatMoney } from "../../model/money.js";
import type { Constraint } from "../../model/request.js";
import { formatClock } from "../../model/time.js";
import type { KeyPart, TravelProblem } from "../../model/travel/problem.js";
import { recordsOf } from "../../model/travel/records.js";
import { kindOf, mistakesIn, sentenceOf } from "../../templates/travel/kinds.js";
import { voiceOf } from "../../templates/travel/statement.js";
import { eligibleFor, isPicking, nearOf, type Picking, sampleOf } from "./choices.js";
import { nameOf } from "./edits.js";
import { type Recipe, TRAPS } from "./recipe.js";

const VALUES_SHOWN = 8;
const NAMES_SHOWN = 3;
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
  distance: "metres by road",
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
      const value = sampleOf(choice, records)(field, nearOf(requirement)) ?? "";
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

/** What a constraint asks as far as it is known, or nothing if it lacks a parameter other than its direction. */
function knownOf(
  constraint: Constraint,
  problem: TravelProblem,
): { sentence: string; requirements: Picking[] } | undefined {
  const kind = kindOf(constraint);
  const needsDirection = kind.parameters.direction && !kind.parameters.direction.optional;
  const params = needsDirection ? { direction: "outbound", ...constraint.params } : constraint.params;
  if (mistakesIn({ ...constraint, params }).length > 0) return undefined;
  return {
    sentence: sentenceOf({ ...constraint, params }, voiceOf(problem, "en")),
    requirements: kind.requirements(params).filter(isPicking),
  };
}

const slotOf = (it: Picking): keyof KeyPart =>
  it.type === "journey"
    ? it.direction
    : ({ hotel: "hotel", meal: "restaurant", visits: "attractions" } as const)[it.type];

/** Why one requirement has no answer: nothing passes it, the wanted record does not, or another constraint objects. */
function faultIn(
  requirement: Picking,
  constraint: Constraint,
  recipe: Recipe,
  problem: TravelProblem,
): Failure | undefined {
  const records = recordsOf(problem);
  const { sentence } = must(knownOf(constraint, problem));
  const slot = slotOf(requirement);
  const eligible = eligibleFor(requirement, records);
  const names = distinct(eligible.map(nameOf));
  if (names.length === 0) {
    return {
      failed: `nothing on a trip from ${problem.trip.origin} to ${problem.trip.destination} meets this: ${sentence}`,
      wayOut: onOffer(requirement, problem) ?? `Leave out ${constraint.kind}, or choose other cities.`,
    };
  }
  const these = `These do: ${names.slice(0, NAMES_SHOWN).join("; ")}.`;
  const unfit = [recipe.wanted[slot] ?? []].flat().find((name) => !names.includes(name));
  if (unfit) return { failed: `${unfit} is wanted in the key, but does not meet this: ${sentence}`, wayOut: these };
  const shared = requirement.type === "journey" || requirement.type === "hotel";
  const objector = recipe.constraints.find((other) =>
    knownOf(other, problem)?.requirements.some(
      (it) => shared && slotOf(it) === slot && !eligibleFor(it, records).some((choice) => eligible.includes(choice)),
    ),
  );
  return (
    objector && {
      failed: `no one ${requirement.type} meets both ${constraint.kind} and ${objector.kind}`,
      wayOut: `Leave one out${requirement.type === "journey" ? ", or give them different directions" : ""}.`,
    }
  );
}

/** Why a constraint could not be given a key in this sandbox, and what the sandbox has instead. */
export function unmet(constraint: Constraint, recipe: Recipe, problem: TravelProblem): Failure {
  const { kind, family } = kindOf(constraint);
  const requirements = knownOf(constraint, problem)?.requirements ?? [];
  const fault = requirements.map((it) => faultIn(it, constraint, recipe, problem)).find(Boolean);
  if (fault) return fault;
  const trip = `a trip from ${problem.trip.origin} to ${problem.trip.destination}`;
  const trap = recipe.traps.find((name) => name !== "closed_days" && TRAPS[name].needs === family);
  if (recipe.decider === (family === "journey" ? "time" : family === "hotel" && "budget")) {
    return {
      failed: `on ${trip}, no two records meet ${kind} that only the ${recipe.decider} tells clearly apart`,
      wayOut: `Widen ${kind}, or make it a standard task.`,
    };
  }
  if (trap) {
    return {
      failed: `on ${trip}, nothing that meets ${kind} can carry the trap ${trap} (${TRAPS[trap].meaning.toLowerCase()})`,
      wayOut: `Leave out the trap, or change ${kind}.`,
    };
  }
  return {
    failed: `no record on ${trip} can be the only answer to ${kind}`,
    wayOut: `Change or leave out ${kind}, or add records to the pack that meet it.`,
  };
}
