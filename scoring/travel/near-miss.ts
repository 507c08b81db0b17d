import { distinct } from "../../model/collections.js";
import type { FailedAttempt, FailureCause } from "../../model/player.js";
import type { Score } from "../../model/score.js";
import type { Case } from "../../model/task.js";
import { entriesOf } from "../../model/travel/entries.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { meaningsOf } from "../../templates/travel/kinds.js";

/** Mild, since one slip fails up to seven checks: a misspelt hotel is unknown, has no roads and is not the key's. */
const KEPT_AFTER_A_FAULT = 0.9;
/** Less than the worst slip keeps, so that a needed line earns more when it is wrong than when it is left out. */
const KEPT_AFTER_A_GAP = 0.25;

/** Failed checks alone would favour a stub, which passes those that find nothing to check. */
export function tripNearness({ checks, metrics: { gaps = 0, true_facts = 0 } }: Score): number {
  const failed = Object.values(checks).filter((passed) => !passed).length;
  return true_facts * KEPT_AFTER_A_FAULT ** failed * KEPT_AFTER_A_GAP ** gaps;
}

/** The checks of a plan that are not here are about fitting the whole together: times, transfers, variety, sums. */
const CHECKS_BY_CAUSE: Readonly<Partial<Record<FailureCause, readonly string[]>>> = {
  "misquoted-facts": [
    "validated_accommodation",
    "validated_attractions",
    "validated_meals",
    "validated_transportation",
    "timetable_match",
    "city_travel_match",
  ],
  "environment-constraints": [
    "seats_available",
    "attraction_visit_within_opening_hours",
    "dining_within_service_hours",
    "avoidance_of_closure_days",
    "reasonable_duration_at_attractions",
  ],
  "incomplete-answer": [
    "answer",
    "readable_plan",
    "valid_trip_duration",
    "closed_loop_route_structure",
    "round_trip",
    "traceable_accommodation",
    "ends_with_accommodation",
  ],
};

const CAUSE_OF_CHECK = new Map(
  Object.entries(CHECKS_BY_CAUSE).flatMap(([cause, checks]) => checks.map((check) => [check, cause as FailureCause])),
);

const WHOLE_TRIP = ["spending-cap", "travel-cap", "cheapest-together"];

export function tripCauses(
  { problem, key }: Case<TravelProblem, TravelKey>,
  { score: { failures, checks }, lookups }: FailedAttempt,
): FailureCause[] {
  const meanings = meaningsOf(problem);
  const causeOf = (check: string): FailureCause => {
    const types = meanings.find(({ kind }) => kind === check)?.requirements.map(({ type }) => type);
    if (!types) return CAUSE_OF_CHECK.get(check) ?? "global-optimisation";
    if (types.includes("journey") && checks.seats_available === false) return "environment-constraints";
    const isContested = entriesOf(problem.constraints).some(([name, it]) => name === check && it.decidedBy);
    return isContested || types.some((type) => WHOLE_TRIP.includes(type))
      ? "global-optimisation"
      : "personal-constraints";
  };
  // A night at the wrong hotel also fails this check, which then says nothing new.
  const hasWrongHotel = Object.entries(key).some(([kind, { hotel }]) => hotel && checks[kind] === false);
  const causes = failures.flatMap(({ check }) =>
    check === "consistent_lodging" && hasWrongHotel ? [] : causeOf(check),
  );

  const wasShown = (name: string): boolean =>
    lookups.some(({ result }) => result.includes(name) || result.includes(JSON.stringify(name)));
  const names = Object.values(key).flatMap((part) => Object.values(part).flat());
  const hasRoads = lookups.some(({ tool }) => tool === "query_road_route_info");
  if (!names.every(wasShown) || !hasRoads) causes.push("missed-information");
  return distinct(causes);
}
