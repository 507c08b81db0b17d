import { distinct } from "../../../model/collections.js";
import { type Attraction, byName } from "../../../model/travel/records.js";
import { LONG_VISIT } from "../coverage.js";
import type { Demands } from "../demands.js";
import { type Errand, earliestStart, isVisit } from "./day-search.js";
import type { Bound } from "./distances.js";

const lengthOf = ({ shortestVisit = 0 }: Attraction): number => Math.max(0, shortestVisit);

/** A sight that takes most of a day. */
export const isDayTrip = (record: Errand): boolean => isVisit(record) && lengthOf(record) >= LONG_VISIT;

export const longestFirst = (sights: readonly Attraction[]): Attraction[] =>
  sights.toSorted((left, right) => lengthOf(right) - lengthOf(left));

/** Those that every key has. */
export function requiredSights({ records, decisions }: Demands): Attraction[] {
  const sights = byName(records.attractions);
  return distinct(decisions.flatMap(({ certain }) => certain)).flatMap((name) => sights.get(name) ?? []);
}

function canFollow(first: Attraction, second: Attraction, time: Bound): boolean {
  const leaves = earliestStart(first.hours, 0, lengthOf(first)) + lengthOf(first);
  return Number.isFinite(earliestStart(second.hours, leaves + time(first.name, second.name), lengthOf(second)));
}

/** Whether the hours of two sights, the lengths of their visits and the way between them keep them off one day. */
export function clash(one: Attraction, other: Attraction, time: Bound): boolean {
  return one !== other && !canFollow(one, other, time) && !canFollow(other, one, time);
}

/** Sights of which no two can share a day. Each is taken in its turn if it clashes with all that were before it. */
export function keptApart(sights: readonly Attraction[], time: Bound): Attraction[] {
  const apart: Attraction[] = [];
  for (const sight of sights) if (apart.every((other) => clash(sight, other, time))) apart.push(sight);
  return apart;
}

export const showApart = (sights: readonly Attraction[]): string =>
  `no day has time for two of ${sights.map(({ name }) => name).join(", ")}`;
