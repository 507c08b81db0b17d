import { sumOf } from "../../model/collections.js";
import { type Cents, fromCents, toCents } from "../../model/money.js";
import type { Spending } from "../../model/travel/requirement.js";
import { isSamePlace } from "./facts.js";
import type { Line } from "./itinerary.js";
import { type JudgedTrip, journeyOn } from "./judged-trip.js";
import { amountOf } from "./prices.js";

const PEOPLE_IN_A_CAR = 4;

export type Totals = Readonly<Record<Spending, Cents>>;

/** Chooses between the plan's price for something and the table's. */
type Pricing = (stated: unknown, listed: () => unknown) => number;

function totalsBy(judged: JudgedTrip, pricing: Pricing): Totals {
  const { days, facts, trip } = judged;
  const cents: Pricing = (stated, listed) => toCents(pricing(stated, listed));
  const fareOf = ({ from, to }: Line): number | undefined => {
    const fare = isSamePlace(facts, from, to) ? 0 : facts.road(from, to)?.fare;
    return fare && fromCents(fare);
  };
  const journeys = sumOf(days, (day) => cents(day.journeys[0]?.cost, () => journeyOn(judged, day)?.[0].row.price));
  const taxis = sumOf(days, (day) => sumOf(day.cityTrips, (line) => cents(line.cost, () => fareOf(line))));
  const nights = sumOf(days.slice(0, -1), ({ lodging }) =>
    cents(lodging?.price, () => facts.hotels.get(lodging?.name ?? "")?.price),
  );
  const covers = sumOf(days, (day) =>
    sumOf(day.meals, ({ cost, name }) => cents(cost, () => facts.restaurants.get(name)?.price_per_person)),
  );
  const tickets = sumOf(days, (day) =>
    sumOf(day.visits, ({ cost, name }) => cents(cost, () => facts.attractions.get(name)?.ticket_price)),
  );
  const parts = {
    transportation: journeys * trip.people + taxis * Math.ceil(trip.people / PEOPLE_IN_A_CAR),
    accommodation: nights * trip.rooms,
    meals: covers * trip.people,
    attractions: tickets * trip.people,
  };
  return { ...parts, total: sumOf(Object.values(parts), (part) => part) };
}

/** From the plan's own prices. */
export function computedTotals(judged: JudgedTrip): Totals {
  return totalsBy(judged, (stated) => amountOf(stated) ?? 0);
}

/** From the tables' prices. The plan's stands in where a table has none, but never as a refund. */
export function trueTotals(judged: JudgedTrip): Totals {
  return totalsBy(judged, (stated, listed) => amountOf(listed()) ?? Math.max(0, amountOf(stated) ?? 0));
}
