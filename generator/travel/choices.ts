import { minBy } from "../../model/collections.js";
import type { Values } from "../../model/request.js";
import type { Minutes } from "../../model/time.js";
import type { Hours } from "../../model/travel/cells.js";
import type { Journey } from "../../model/travel/journeys.js";
import type { Attraction, Records, Restaurant } from "../../model/travel/records.js";
import type { Requirement } from "../../model/travel/requirement.js";
import {
  ATTRACTION_FIELDS,
  barredPlaces,
  HOTEL_FIELDS,
  JOURNEY_FIELDS,
  metersByRoad,
  RESTAURANT_FIELDS,
  type RequirementOf,
  selectHotels,
  selectJourneys,
  selectRestaurants,
  selectVisits,
} from "../../model/travel/select.js";
import type { ChoiceKind, Sample, Surroundings } from "../../templates/travel/kind.js";
import { mistakesIn } from "../../templates/travel/kinds.js";
import { type Choice, isHotel, isJourney, isRestaurant } from "./edits.js";

/** A requirement that picks records. */
export type Picking = RequirementOf<"journey" | "hotel" | "meal" | "visits">;

export const isPicking = (requirement: Requirement): requirement is Picking => "filters" in requirement;

/** None if the parameters are not complete. */
export const requirementsOf = (kind: ChoiceKind, params: Values): Picking[] =>
  mistakesIn({ kind: kind.kind, params }).length > 0 ? [] : kind.requirements(params).filter(isPicking);

/** The records that pass its filters, best first, whether or not they have seats. */
export function eligibleFor(requirement: Picking, records: Records): readonly Choice[] {
  if (requirement.type === "journey") return selectJourneys(records, requirement, 0).eligible;
  if (requirement.type === "hotel") return selectHotels(records, requirement).eligible;
  if (requirement.type === "meal") return selectRestaurants(records, requirement).eligible;
  return selectVisits(records, requirement).eligible;
}

/** Whether the record is of the sort, and for a journey of the direction, that the requirement decides. */
export function isDecidedBy(requirement: Picking, choice: Choice): boolean {
  if (isJourney(choice)) return requirement.type === "journey" && requirement.direction === choice.direction;
  if (isHotel(choice)) return requirement.type === "hotel";
  return requirement.type === (isRestaurant(choice) ? "meal" : "visits");
}

type Read = string | number | undefined | readonly string[] | { readonly each: readonly string[] };

function sampleFrom<T>(
  readers: Readonly<Record<string, (record: T, records: Records) => Read>>,
  record: T,
  records: Records,
): Sample {
  return (field) => {
    const value = readers[field]?.(record, records);
    if (typeof value !== "object") return value;
    if (!("each" in value)) return value.join(";");
    // A bar joins a group of airlines to a member, and nobody asks for one by both names.
    const [first = ""] = value.each;
    return value.each.every((other) => other === first) && !/[|｜]/.test(first) ? first : undefined;
  };
}

const LISTING_FIELDS = { ...RESTAURANT_FIELDS, near: ({ near }: Restaurant): string => near };

export function sampleOf(choice: Choice, records: Records): Sample {
  if (isJourney(choice)) return sampleFrom(JOURNEY_FIELDS, choice, records);
  if (isHotel(choice)) {
    const metersTo = (place?: string): number | undefined => metersByRoad(records, choice.name, place);
    const own = sampleFrom(HOTEL_FIELDS, choice, records);
    return (field, place) => {
      if (field === "near") return minBy(records.attractions, ({ name }) => metersTo(name) ?? Number.MAX_VALUE)?.name;
      return field === "distance" ? metersTo(place) : own(field);
    };
  }
  if (!isRestaurant(choice)) return sampleFrom(ATTRACTION_FIELDS, choice, records);
  return sampleFrom(LISTING_FIELDS, choice, records);
}

export const nearOf = (requirement: Picking): string | undefined =>
  "near" in requirement ? requirement.near : undefined;

/** Lower is better, and 0 for all where nothing is ranked. Ratings count as listings show them, to one decimal. */
export function standingOf(choice: Choice, requirement: Picking, records: Records): number {
  const { rank } = requirement;
  if (!rank) return 0;
  const figure = Number(sampleOf(choice, records)(rank.field, nearOf(requirement)));
  const shown = rank.field === "rating" ? Math.round(figure * 10) : figure;
  return rank.best === "lowest" ? shown : -shown;
}

export function surroundingsIn(records: Records, required: readonly string[] = []): Surroundings {
  return { records, required, barredBy: (rules) => barredPlaces(records, rules).map(({ name }) => name) };
}

const HOUR = 60;
const SHORT_HOURS = 5 * HOUR;
const TOO_LATE_FOR_LUNCH = 15 * HOUR;

export const hasShortHours = ({ hours }: Attraction): boolean => !!hours && hours.closes - hours.opens <= SHORT_HOURS;
export const isDinnerOnly = ({ hours }: Restaurant): boolean => !!hours && hours.opens >= TOO_LATE_FOR_LUNCH;

/** A journey that a traveller would take gladly: it has seats, ends on its day, and costs no night's sleep. */
export function isAgreeable(journey: Journey, { trip }: Records): boolean {
  const [earliest, latest] = journey.direction === "outbound" ? [5 * HOUR, 22 * HOUR] : [7 * HOUR, 24 * HOUR - 1];
  return journey.seats >= trip.people && journey.departs >= earliest && journey.arrives <= latest;
}

/** Of a two-day trip, it leaves at least an evening or a morning. */
export function leavesTimeThere(journey: Journey, { trip }: Records): boolean {
  return (
    trip.days > 2 || (journey.direction === "outbound" ? journey.arrives <= 17 * HOUR : journey.departs >= 12 * HOUR)
  );
}

/** From a station to a sight or back, with a stop at the hotel. An estimate: the scheduler has the last word. */
const STATION_TO_SIGHT = 2 * HOUR;

/** Minutes to spare if the attraction is visited on the journey's day, with no time lost in between. */
export function slackFor(journey: Journey, hours: Hours, visit: Minutes): Minutes {
  return journey.direction === "outbound"
    ? hours.closes - visit - journey.arrives
    : journey.departs - visit - hours.opens;
}

export function leavesTimeFor(journey: Journey, { hours, shortestVisit = 0 }: Attraction): boolean {
  if (!hours) return false;
  const waking = { opens: Math.max(hours.opens, 8 * HOUR), closes: Math.min(hours.closes, 21 * HOUR) };
  return slackFor(journey, waking, shortestVisit) >= STATION_TO_SIGHT;
}
