import type { Random } from "../../../model/random.js";
import type { Constraint } from "../../../model/request.js";
import { DIRECTIONS } from "../../../model/travel/journeys.js";
import { JOURNEY_KINDS } from "../../../templates/travel/journeys.js";
import type { Family, TravelKind } from "../../../templates/travel/kind.js";
import { kindOf } from "../../../templates/travel/kinds.js";
import { BUDGET, CHEAPEST_TOGETHER } from "../../../templates/travel/whole-trip.js";
import { fewestConstraints } from "./definition.js";

/** The whole trip decides an expert task's journeys, among cheap and dear ones. This kind would decide them itself. */
export function fixesTheJourneys(kind: TravelKind): boolean {
  return kind === CHEAPEST_TOGETHER || (kind.family === "journey" && (kind.ranks || "seat_class" in kind.parameters));
}

export const takesNames = (kind: TravelKind): boolean => "attraction_names" in kind.parameters;

/** Wishes for both ways by one mode: one for the round trip, or one for each way. */
function journeyWishes(offered: readonly TravelKind[], given: readonly Constraint[], random: Random): Constraint[] {
  const kinds = random.shuffle(JOURNEY_KINDS.filter((kind) => offered.includes(kind) && !fixesTheJourneys(kind)));
  const [first] = [...given, ...kinds.map(({ kind }): Constraint => ({ kind, params: {} }))];
  const own = JOURNEY_KINDS.find(({ kind }) => kind === first?.kind);
  if (!first || !own || given.length > 1) return [...given];
  const second = kinds.find((kind) => kind !== own && kind.mode === own.mode);
  const direction = first.params.direction ?? (own.ways.includes("both") || !second ? "both" : random.pick(DIRECTIONS));
  const other = DIRECTIONS.find((way) => way !== direction && direction !== "both");
  const wishes = [{ ...first, params: { ...first.params, direction } }];
  return second && other ? [...wishes, { kind: second.kind, params: { direction: other } }] : wishes;
}

/**
 * The constraints of an expert trip: those that are `given`, and others drawn from `offered`. No kind is drawn twice,
 * since the official harness files constraints by kind.
 */
export function drawExpertMix(
  offered: readonly TravelKind[],
  given: readonly Constraint[],
  days: number,
  random: Random,
): Constraint[] {
  const givenOf = (family: Family): Constraint[] => given.filter((it) => kindOf(it).family === family);
  const free = offered.filter(({ kind }) => !given.some((it) => it.kind === kind));
  const freeOf = (family: Family): TravelKind[] => random.shuffle(free.filter((kind) => kind.family === family));
  const [visits, meals] = [freeOf("visits"), freeOf("meal")];
  const ranked = visits.filter((it) => it.family !== "trip" && it.ranks);
  const needed = [
    ...freeOf("hotel").slice(0, givenOf("hotel").length > 0 ? 0 : 1),
    // A short trip seldom has time for more than the three best-rated sights.
    ...ranked.filter((kind) => days > 3 || !kind.parameters.attraction_type || random.chance(0.25)),
    ...visits.filter((kind) => days > 2 && takesNames(kind)),
    ...meals.slice(0, Math.max(0, Math.floor(days / 2) - givenOf("meal").length)),
    ...free.filter((kind) => kind === BUDGET),
  ];
  const fixed = [
    ...journeyWishes(offered, givenOf("journey"), random),
    ...given.filter((it) => kindOf(it).family !== "journey"),
  ];
  const others = meals.filter((kind) => !needed.includes(kind));
  const lacking = Math.max(0, fewestConstraints(days) - fixed.length - needed.length);
  return [...fixed, ...[...needed, ...others.slice(0, lacking)].map(({ kind }) => ({ kind, params: {} }))];
}
