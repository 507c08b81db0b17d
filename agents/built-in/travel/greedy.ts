import { minBy } from "../../../model/collections.js";
import type { Player } from "../../../model/player.js";
import { formatClock, MINUTES_PER_DAY } from "../../../model/time.js";
import { type Hours, hoursIn } from "../../../model/travel/cells.js";
import { DIRECTIONS, legOf } from "../../../model/travel/journeys.js";
import { hotelsLeft, journeysLeft } from "../../../model/travel/together.js";
import {
  type Decision,
  type Demands,
  demandsOf,
  keyOf,
  labelOf,
  placesNamedByRules,
} from "../../../solver/travel/demands.js";
import { scheduleFor } from "../../../solver/travel/schedule.js";
import { draftTrip } from "./drafting.js";
import { type Notes, type TravelWishes, takeNotes } from "./notes.js";
import { FIRST_GUESS } from "./sketch-map.js";

const USUAL_VISITING: Hours = { opens: 10 * 60, closes: 17 * 60 };
const USUAL_DINING: Hours = { opens: 11 * 60, closes: 21 * 60 };

function openAsUsual<Row extends { opening_time: string; closing_time: string }>(row: Row, usual: Hours): Row {
  const { opens, closes } = hoursIn(row.opening_time, row.closing_time) ?? usual;
  if (opens <= usual.opens && closes >= usual.closes) return row;
  const closing = Math.min(Math.max(closes, usual.closes), MINUTES_PER_DAY - 1);
  return { ...row, opening_time: formatClock(Math.min(opens, usual.opens)), closing_time: formatClock(closing) };
}

function cheapestOf({ options, open, selected }: Decision): string[] {
  const priceOf = (name: string): number => selected?.chosen.find((it) => labelOf(it) === name)?.price ?? 0;
  return options.toSorted((left, right) => priceOf(left) - priceOf(right)).slice(0, open);
}

function demandsOn(wishes: TravelWishes, notes: Notes): Demands {
  return demandsOf({ ...wishes, glossaries: {}, sandbox: { ...notes, roads: { model: FIRST_GUESS } } });
}

/** The notes of an agent that takes it for granted that whatever the wishes ask for can be had. */
function trusting(wishes: TravelWishes, notes: Notes): Notes {
  const demands = demandsOn(wishes, notes);
  const { decisions } = demands;
  const chosenOrigins = DIRECTIONS.filter((direction) => decisions.some(({ slot }) => slot === direction)).map(
    (direction) => legOf(wishes.trip, direction).from,
  );
  const seated = <Row extends { origin_city: string }>(row: Row): Row =>
    chosenOrigins.includes(row.origin_city) ? { ...row, seat_status: "" } : row;
  const wanted = new Set([
    ...decisions.flatMap(({ certain, options }) => [...certain, ...options]),
    ...placesNamedByRules(demands),
  ]);
  return {
    ...notes,
    trains: notes.trains.map(seated),
    flights: notes.flights.map(seated),
    attractions: notes.attractions.map((row) =>
      wanted.has(row.attraction_name) ? { ...openAsUsual(row, USUAL_VISITING), closing_dates: "" } : row,
    ),
    restaurants: notes.restaurants.map((row) =>
      wanted.has(row.restaurant_name) ? openAsUsual(row, USUAL_DINING) : row,
    ),
  };
}

/** Where journeys and hotel are to be cheapest together, it keeps the cheapest of each. */
function cheapestApart(wishes: TravelWishes, notes: Notes): Notes {
  const { together, records, requirements } = demandsOn(wishes, notes);
  if (!together) return notes;
  const priceOf = ({ price = Number.POSITIVE_INFINITY }): number => price;
  const journeys = DIRECTIONS.flatMap((way) => minBy(journeysLeft(records, requirements, way), priceOf) ?? []);
  const kept = new Set<unknown>(journeys.flatMap(({ segments }) => segments.map(({ row }) => row)));
  kept.add(minBy(hotelsLeft(records, requirements), priceOf)?.row);
  const only = <Row>(rows: readonly Row[]): Row[] => rows.filter((row) => kept.has(row));
  return { ...notes, trains: only(notes.trains), flights: only(notes.flights), hotels: only(notes.hotels) };
}

/**
 * Takes the cheapest record that each wish selects, without a look at its seats, closing days or unusual hours, and
 * never goes back on a choice. The rest of the trip is planned as well as the careful agent plans it.
 */
export const greedy: Player<TravelWishes> = (wishes, tools) => {
  const notes = cheapestApart(wishes, trusting(wishes, takeNotes(wishes, tools)));
  return draftTrip(wishes, notes, tools, (problem) => {
    const demands = demandsOf(problem);
    return scheduleFor(demands, keyOf(demands, cheapestOf))?.plan;
  });
};
