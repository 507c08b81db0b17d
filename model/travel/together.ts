import type { Cents } from "../money.js";
import type { Journey } from "./journeys.js";
import type { Trip } from "./problem.js";
import { byName, type Hotel, type Records, roadFromTo } from "./records.js";
import type { Direction, Requirement } from "./requirement.js";
import { selectHotels, selectJourneys } from "./select.js";

const SEATS_IN_A_CAR = 4;

export function carsFor(trip: Trip): number {
  return Math.ceil(trip.people / SEATS_IN_A_CAR);
}

/** Both journeys and the hotel, with their cost to the party, the taxis between the stations and the hotel included. */
export interface Package {
  readonly outbound: Journey;
  readonly inbound: Journey;
  readonly hotel: Hotel;
  readonly cost: Cents;
}

/** The journeys with seats that every requirement on that direction selects. */
export function journeysLeft(records: Records, requirements: readonly Requirement[], direction: Direction): Journey[] {
  const selections = requirements.flatMap((requirement) =>
    requirement.type === "journey" && requirement.direction === direction
      ? [selectJourneys(records, requirement).chosen]
      : [],
  );
  return records.journeys[direction].filter(
    (journey) => journey.seats >= records.trip.people && selections.every((chosen) => chosen.includes(journey)),
  );
}

/** The hotels that every requirement on the hotel selects. */
export function hotelsLeft(records: Records, requirements: readonly Requirement[]): Hotel[] {
  const selections = requirements.flatMap((requirement) =>
    requirement.type === "hotel" ? [selectHotels(records, requirement).chosen] : [],
  );
  return [...byName(records.hotels).values()].filter((hotel) =>
    selections.every((chosen) => chosen.some(({ name }) => name === hotel.name)),
  );
}

/** What `cheapest-together` ranks, cheapest first. A package that lacks a price or a road cannot be ranked. */
export function rankPackages(records: Records, requirements: readonly Requirement[]): Package[] {
  const { trip } = records;
  const withTaxi = (journey: Journey, from: string, to: string): { journey: Journey; cost: Cents }[] => {
    const road = roadFromTo(records, from, to);
    if (!road || journey.price === undefined) return [];
    return [{ journey, cost: journey.price * trip.people + road.fare * carsFor(trip) }];
  };
  const ways = journeysLeft(records, requirements, "outbound");
  const returns = journeysLeft(records, requirements, "inbound");
  const packages = hotelsLeft(records, requirements).flatMap((hotel) => {
    if (hotel.price === undefined) return [];
    const nights = hotel.price * trip.rooms * (trip.days - 1);
    const backs = returns.flatMap((journey) => withTaxi(journey, hotel.name, journey.from));
    return ways
      .flatMap((journey) => withTaxi(journey, journey.to, hotel.name))
      .flatMap((out) =>
        backs.map((back) => ({
          outbound: out.journey,
          inbound: back.journey,
          hotel,
          cost: out.cost + nights + back.cost,
        })),
      );
  });
  return packages.sort((left, right) => left.cost - right.cost);
}
