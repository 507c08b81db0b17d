import { distinct, groupBy, sumOf } from "../../../model/collections.js";
import type { Term } from "../../../model/ilp.js";
import type { Cents } from "../../../model/money.js";
import { DIRECTIONS, type Journey } from "../../../model/travel/journeys.js";
import { type Attraction, byName } from "../../../model/travel/records.js";
import type { Direction } from "../../../model/travel/requirement.js";
import { carsFor } from "../../../model/travel/together.js";
import { type ProgramBuilder, termsOf } from "../../builder.js";
import type { Choices } from "./choices.js";
import { keptApart, requiredSights } from "./clashes.js";
import type { Bounds } from "./day-search.js";

const stationOf = ({ direction, from, to }: Journey): string => (direction === "outbound" ? to : from);

/** The cheapest ways from the station to the hotel and back, for each pair that the trip may have. */
function addTransfers(builder: ProgramBuilder, { distances }: Bounds, choices: Choices): Term[] {
  builder.about("the trip pays for the way between its station and its hotel");
  return DIRECTIONS.flatMap((direction) =>
    [...groupBy(choices.journeys[direction], ([journey]) => stationOf(journey))].flatMap(([station, journeys]) =>
      [...choices.hotels].flatMap(([{ name }, stays]): Term[] => {
        const fare = direction === "outbound" ? distances.fare(station, name) : distances.fare(name, station);
        // Where there is no way at all, the day does not fit either.
        if (fare === 0 || !Number.isFinite(fare)) return [];
        const both = builder.variable(`the ${direction} transfer is between ${station} and ${name}`);
        builder.atMost([...termsOf([stays, ...journeys.map(([, variable]) => variable)]), [-1, both]], 1);
        return [[fare, both]];
      }),
    ),
  );
}

/**
 * Beyond the transfers. Each full day goes from the hotel to some sight and back. Required sights that can't share a
 * day each add what their own round trip costs more, except that one may be a detour on each day with a journey.
 */
function outingsFrom(hotel: string, { demands, distances: { fare, time } }: Bounds, choices: Choices): Cents {
  const { records, barred } = demands;
  const roundTrip = ({ name }: Attraction): Cents => fare(hotel, name) + fare(name, hotel);
  const sights = [...byName(records.attractions).values()]
    .filter((it) => !barred.has(it) && Number.isFinite(roundTrip(it)))
    .sort((left, right) => roundTrip(right) - roundTrip(left));
  const nearest = sights.at(-1);
  if (!nearest) return 0;
  const required = requiredSights(demands);
  const apart = keptApart(
    sights.filter((it) => required.includes(it)),
    time,
  );
  const surcharge = (sight: Attraction): Cents => roundTrip(sight) - roundTrip(nearest);
  const savingOn = (direction: Direction): Cents => {
    const savings = distinct([...choices.journeys[direction].keys()].map(stationOf)).flatMap((station) => {
      const [from, to] = direction === "outbound" ? [station, hotel] : [hotel, station];
      return apart.map((it) => surcharge(it) - (fare(from, it.name) + fare(it.name, to) - fare(from, to)));
    });
    return Math.max(0, ...savings.filter(Number.isFinite));
  };
  const surcharges = Math.max(0, sumOf(apart, surcharge) - sumOf(DIRECTIONS, savingOn));
  return (records.trip.days - 2) * roundTrip(nearest) + surcharges;
}

/** A sum that the party's taxis can't cost less than. */
export function addTaxis(builder: ProgramBuilder, bounds: Bounds, choices: Choices): Term[] {
  const outings = [...choices.hotels].map(([{ name }, stays]): Term => [outingsFrom(name, bounds, choices), stays]);
  return [...addTransfers(builder, bounds, choices), ...outings]
    .filter(([fare]) => fare > 0)
    .map(([fare, variable]) => [fare * carsFor(bounds.demands.records.trip), variable]);
}
