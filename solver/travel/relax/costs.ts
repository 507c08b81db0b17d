import { must } from "../../../model/errors.js";
import type { Term } from "../../../model/ilp.js";
import type { Cents } from "../../../model/money.js";
import { DIRECTIONS } from "../../../model/travel/journeys.js";
import { byName } from "../../../model/travel/records.js";
import type { Spending } from "../../../model/travel/requirement.js";
import { type ProgramBuilder, termsOf } from "../../builder.js";
import { FULL_DAY } from "../coverage.js";
import type { Choices } from "./choices.js";
import { type Bounds, coverageOf, type Errand } from "./day-search.js";
import { addTaxis } from "./taxis.js";

/** For each sort of spending, a sum that no valid trip with these choices can go below. */
export type Costs = Readonly<Record<Spending, readonly Term[]>>;

/** A table that gives no price lets the plan name any, down to nothing. */
const priceOf = ({ price }: { readonly price: Cents | undefined }): Cents => price ?? 0;

/**
 * The trip has at least as many different meals, or visits, as the rules ask of its days. Those that no key names are
 * taken cheapest first.
 */
function addCovers(
  builder: ProgramBuilder,
  { demands: { records, barred } }: Bounds,
  choices: Choices,
  table: readonly Errand[],
  need: "fewestMeals" | "fewestVisits",
): Term[] {
  const { days, people } = records.trip;
  const what = need === "fewestMeals" ? "meals" : "visits";
  builder.about(`the trip pays for its ${what}, and has as many as the rules ask`);
  const places = [...byName(table).values()].filter((place) => !barred.has(place));
  const named = places
    .filter((place) => choices.days.has(place))
    .map((place): Term => {
      const isUsed = builder.variable(`the trip pays for ${place.name}`);
      builder.atMost([...termsOf([...must(choices.days.get(place)).values()]), [-1, isUsed]], 0);
      return [priceOf(place) * people, isUsed];
    });
  const prices = places
    .filter((place) => !choices.days.has(place))
    .map(priceOf)
    .sort((left, right) => left - right);
  const fillers = builder
    .counter(Math.min(prices.length, days * FULL_DAY[need]), `other ${what}, cheapest first`)
    .map((variable, rank): Term => [must(prices[rank]) * people, variable]);
  const onTravelDays = DIRECTIONS.flatMap((direction) =>
    [...choices.journeys[direction]].map(([journey, variable]): Term => [-coverageOf(journey)[need], variable]),
  );
  const used = [...named, ...fillers];
  builder.atLeast([...termsOf(used.map(([, variable]) => variable)), ...onTravelDays], (days - 2) * FULL_DAY[need]);
  return used;
}

export function addCosts(builder: ProgramBuilder, bounds: Bounds, choices: Choices): Costs {
  const { trip, hotels, restaurants, attractions } = bounds.demands.records;
  const roomNights = trip.rooms * (trip.days - 1);
  const anyHotel = (): Term[] => {
    const always = builder.variable("the nights are paid for, at the cheapest hotel's price");
    builder.about("the nights are spent somewhere");
    builder.exactly([[1, always]], 1);
    return hotels.length > 0 ? [[Math.min(...hotels.map(priceOf)) * roomNights, always]] : [];
  };
  const fares = DIRECTIONS.flatMap((direction) =>
    [...choices.journeys[direction]].map(([journey, variable]): Term => [priceOf(journey) * trip.people, variable]),
  );
  const stays = [...choices.hotels].map(([hotel, variable]): Term => [priceOf(hotel) * roomNights, variable]);
  const parts = {
    transportation: [...fares, ...addTaxis(builder, bounds, choices)],
    accommodation: stays.length > 0 ? stays : anyHotel(),
    meals: addCovers(builder, bounds, choices, restaurants, "fewestMeals"),
    attractions: addCovers(builder, bounds, choices, attractions, "fewestVisits"),
  };
  return { ...parts, total: Object.values(parts).flat() };
}
