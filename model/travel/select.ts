import { distinct } from "../collections.js";
import { oncePer } from "../once.js";
import { type FieldValue, passes } from "./filter.js";
import type { Journey } from "./journeys.js";
import {
  type Attraction,
  byName,
  type Hotel,
  type Records,
  type Restaurant,
  roadBetween,
  roadFromTo,
} from "./records.js";
import type { Fields, Filter, Requirement, Selection } from "./requirement.js";

export type RequirementOf<Type extends Requirement["type"]> = Extract<Requirement, { readonly type: Type }>;

/** What narrows a list at one step. `seats` is the only one that the question does not state. */
export type Condition =
  | { readonly type: "all" | "seats" }
  | { readonly type: "near"; readonly place: string }
  | { readonly type: "filter"; readonly filter: Filter<string> }
  | { readonly type: "rank"; readonly rank: NonNullable<Selection<string>["rank"]> };

export interface Selected<T> {
  /** The first step is the whole table; the last leaves `chosen`. */
  readonly steps: readonly { readonly condition: Condition; readonly left: readonly T[] }[];
  /** The records that pass every filter, best first if there is a rank. */
  readonly eligible: readonly T[];
  /** Those of them that are best, with all that tie. */
  readonly chosen: readonly T[];
  /** The figure that a record is ranked by. */
  figureOf(record: T): number | undefined;
}

export interface SelectedVisits extends Selected<Attraction> {
  /** Names that are in every answer. */
  readonly certain: readonly string[];
  /** Names that tie for the `open` places that are left. Fewer names than places: there is no answer. */
  readonly tied: readonly string[];
  readonly open: number;
}

type Readers<Field extends string, T> = Readonly<Record<Field, (record: T, records: Records) => FieldValue>>;

export const JOURNEY_FIELDS: Readers<Fields["journey"], Journey> = {
  segments: (journey) => journey.segments.length,
  price: (journey) => journey.price,
  duration: (journey) => journey.duration,
  departs: (journey) => journey.departs,
  arrives: (journey) => journey.arrives,
  seatClass: (journey) => ({ each: journey.segments.map((segment) => segment.seatClass) }),
  carrier: (journey) => ({ each: journey.segments.map((segment) => segment.carrier) }),
  manufacturer: (journey) => ({ each: journey.segments.map((segment) => segment.manufacturer) }),
};

const PLACE_FIELDS: Readers<"name" | "price" | "rating", Hotel | Restaurant | Attraction> = {
  name: (place) => place.name,
  price: (place) => place.price,
  rating: (place) => place.rating,
};

export const HOTEL_FIELDS: Readers<Exclude<Fields["hotel"], "distance">, Hotel> = {
  ...PLACE_FIELDS,
  stars: (hotel) => hotel.stars,
  brand: (hotel) => hotel.brand,
  services: (hotel) => hotel.services,
  renovated: (hotel) => hotel.renovated,
};

/** By the road from one named place to another. Undefined if there is none. */
export function metersByRoad(records: Records, from: string, to: string | undefined): number | undefined {
  return roadFromTo(records, from.trim(), to?.trim() ?? "")?.meters;
}

export const RESTAURANT_FIELDS: Readers<Fields["restaurant"], Restaurant> = {
  ...PLACE_FIELDS,
  cuisine: (restaurant) => restaurant.cuisine,
  tags: (restaurant) => restaurant.tags,
  distance: (restaurant, records) => roadBetween(records, restaurant.nearPoint, restaurant.point)?.meters,
};

export const ATTRACTION_FIELDS: Readers<Fields["attraction"], Attraction> = {
  ...PLACE_FIELDS,
  type: (attraction) => attraction.type,
};

type Step<T> = Selected<T>["steps"][number];

/** `count` is how many records the rank keeps, before ties. */
function select<Field extends string, T>(
  records: Records,
  start: readonly Step<T>[],
  { filters, rank }: Selection<Field>,
  readers: Readers<Field, T>,
  count = 1,
): Selected<T> {
  const steps = [...start];
  let left = steps.at(-1)?.left ?? [];
  for (const filter of filters) {
    left = left.filter((record) => passes(readers[filter.field](record, records), filter));
    steps.push({ condition: { type: "filter", filter }, left });
  }
  const figureOf = (record: T): number | undefined => {
    const value = rank && readers[rank.field](record, records);
    return typeof value === "number" ? value : undefined;
  };
  if (!rank) return { steps, eligible: left, chosen: left, figureOf };
  const ranked = left
    .map((record) => ({ record, order: (figureOf(record) ?? Number.NaN) * (rank.best === "lowest" ? 1 : -1) }))
    .filter(({ order }) => !Number.isNaN(order))
    .sort((first, second) => first.order - second.order);
  const cutOff = ranked[count - 1]?.order ?? Number.POSITIVE_INFINITY;
  const chosen = ranked.filter(({ order }) => order <= cutOff).map(({ record }) => record);
  steps.push({ condition: { type: "rank", rank }, left: chosen });
  return { steps, eligible: ranked.map(({ record }) => record), chosen, figureOf };
}

function whole<T>(left: readonly T[]): Step<T> {
  return { condition: { type: "all" }, left };
}

/** To see what an agent that ignores seats would choose, pass 0 as `people`. */
export function selectJourneys(
  records: Records,
  requirement: RequirementOf<"journey">,
  people = records.trip.people,
): Selected<Journey> {
  const all = records.journeys[requirement.direction].filter((journey) => journey.mode === requirement.mode);
  const seated = all.filter((journey) => journey.seats >= people);
  return select(records, [whole(all), { condition: { type: "seats" }, left: seated }], requirement, JOURNEY_FIELDS);
}

export function selectHotels(records: Records, requirement: RequirementOf<"hotel">): Selected<Hotel> {
  const distance = ({ name }: Hotel): number | undefined => metersByRoad(records, name, requirement.near);
  return select(records, [whole(records.hotels)], requirement, { ...HOTEL_FIELDS, distance });
}

const listsIn = oncePer((_records: Records) => new Map<string, readonly Restaurant[]>());

/** The tool lists restaurants by coordinates, so two places at one point share a list. */
function listedNear(records: Records, place: string): readonly Restaurant[] {
  const known = listsIn(records).get(place);
  if (known) return known;
  const points = new Set([records.points.get(place)]);
  for (const { near, nearPoint } of records.restaurants) if (near === place) points.add(nearPoint);
  const listed = records.restaurants.filter(({ nearPoint }) => points.has(nearPoint));
  listsIn(records).set(place, listed);
  return listed;
}

export function selectRestaurants(records: Records, requirement: RequirementOf<"meal">): Selected<Restaurant> {
  const start = [whole(records.restaurants)];
  const place = requirement.near?.trim();
  if (place !== undefined) {
    start.push({ condition: { type: "near", place }, left: listedNear(records, place) });
  }
  return select(records, start, requirement, RESTAURANT_FIELDS);
}

const lastOfEachName = oncePer((attractions: readonly Attraction[]) => {
  const last = byName(attractions);
  return attractions.filter((attraction) => last.get(attraction.name) === attraction);
});

export function selectVisits(records: Records, requirement: RequirementOf<"visits">): SelectedVisits {
  const { count, filters } = requirement;
  // The list that an agent is shown has each name once.
  const listed = lastOfEachName(records.attractions);
  const kept = count === "all" ? Number.POSITIVE_INFINITY : count;
  const selected = select(records, [whole(listed)], requirement, ATTRACTION_FIELDS, kept);
  const names = selected.chosen.map(({ name }) => name);
  if (count === "all") {
    // A place that is asked for by name and is not there cannot be visited.
    const asked = filters.flatMap((filter) => (filter.field === "name" ? namesAskedBy(filter) : []));
    const missing = distinct(asked).filter((name) => !listed.some((attraction) => attraction.name === name));
    return { ...selected, certain: names, tied: [], open: missing.length };
  }
  if (names.length <= count) return { ...selected, certain: names, tied: [], open: count - names.length };
  const figures = selected.chosen.map(selected.figureOf);
  const certain = names.filter((_, at) => figures[at] !== figures.at(-1));
  return { ...selected, certain, tied: names.slice(certain.length), open: count - certain.length };
}

/** Whether a rule for every meal, or one on sights to avoid, keeps the trip away from the place. */
export function isBarred(
  records: Records,
  requirements: readonly Requirement[],
  place: Attraction | Restaurant,
): boolean {
  return requirements.some((rule) => {
    if ("closedOn" in place) {
      return rule.type === "avoid" && rule.where.every((it) => passes(ATTRACTION_FIELDS[it.field](place, records), it));
    }
    return (
      rule.type === "every-meal" && !rule.where.every((it) => passes(RESTAURANT_FIELDS[it.field](place, records), it))
    );
  });
}

/** Each by its last row, as in scoring. */
export function barredPlaces(records: Records, requirements: readonly Requirement[]): (Attraction | Restaurant)[] {
  if (!requirements.some(({ type }) => type === "avoid" || type === "every-meal")) return [];
  const places = [...byName(records.attractions).values(), ...byName(records.restaurants).values()];
  return places.filter((place) => isBarred(records, requirements, place));
}

/** The attractions, or restaurants, that every valid trip goes to, although no part of the key may name them. */
export function placesAskedBy(requirements: readonly Requirement[], activity: "visit" | "meal"): string[] {
  const names = requirements.flatMap((it) => {
    if (it.type === "appointment") return it.activity === activity ? it.place : [];
    if (activity === "meal") return [];
    return it.type === "on-day" ? it.place : it.type === "before" ? [it.first, it.second] : [];
  });
  return distinct(names);
}

function namesAskedBy(filter: Filter<string>): string[] {
  if ("oneOf" in filter) return filter.oneOf.map((name) => name.trim());
  return "equals" in filter ? [String(filter.equals).trim()] : [];
}
