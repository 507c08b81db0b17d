import { minBy } from "../../model/collections.js";
import { numberIn } from "../../model/travel/cells.js";
import { DIRECTIONS, type Journey } from "../../model/travel/journeys.js";
import type { KeyPart } from "../../model/travel/problem.js";
import { type Records, roadBetween } from "../../model/travel/records.js";
import type { Direction } from "../../model/travel/requirement.js";
import type { Finding } from "../../model/verdict.js";
import type { Entry } from "../../templates/travel/kind.js";

type Figure = string | number | undefined;
/** What the tables say, by the field of a constraint's entry that may note it. */
type Figures = Readonly<Record<string, Figure | readonly Figure[]>>;

function journeyFigures(direction: Direction, { segments, duration }: Journey): Figures {
  const [first, last] = [segments[0], segments.at(-1)];
  const figures = {
    price: numberIn(first?.row.price ?? ""),
    dep_time: first?.row.dep_datetime,
    arr_time: last?.row.arr_datetime,
    duration,
    route_index: numberIn(first?.row.route_index ?? ""),
    seat_status: first?.row.seat_status,
    airline: first?.carrier,
    train_type: first?.carrier,
  };
  return Object.fromEntries(Object.entries(figures).map(([field, figure]) => [`${direction}_${field}`, figure]));
}

/** For each record of the key, the figures of every row that bears its name or number. */
function figuresOf(records: Records, entry: Entry, key: KeyPart): Figures[][] {
  const named = <T extends { name: string }>(table: readonly T[], name: string | undefined): T[] =>
    table.filter((record) => record.name === name?.trim());
  const visits = (key.attractions ?? []).map((name) => named(records.attractions, name).at(-1));
  return [
    [{ people_number: records.trip.people }],
    ...DIRECTIONS.map((direction) =>
      records.journeys[direction]
        .filter(({ number }) => number === key[direction])
        .map((one) => journeyFigures(direction, one)),
    ),
    named(records.hotels, key.hotel).map(({ row, rating, renovated }) => ({
      hotel_price: numberIn(row.price),
      hotel_score: rating,
      decoration_time: renovated,
    })),
    named(records.restaurants, key.restaurant)
      .filter(({ near }) => (entry.attraction_name ?? near) === near)
      .map(({ row, rating, nearPoint, point }) => ({
        price_per_person: numberIn(row.price_per_person),
        restaurant_rating: rating,
        distance_meters: roadBetween(records, nearPoint, point)?.meters,
      })),
    visits.length > 0 && !visits.includes(undefined)
      ? [
          {
            attraction_ratings: visits.map((visit) => visit?.rating),
            ticket_prices: visits.map((visit) => numberIn(visit?.row.ticket_price ?? "")),
          },
        ]
      : [],
  ];
}

function agrees(noted: unknown, figure: Figures[string]): boolean {
  const plain = (value: unknown): string => String(numberIn(String(value)) ?? value);
  return [noted].flat().map(plain).join() === [figure].flat().map(plain).join();
}

/** The entry's noted figures that the tables contradict, each with the true one. Of several rows the closest counts. */
export function staleFigures(records: Records, entry: Entry, key: KeyPart): Figures {
  const staleIn = (figures: Figures): [string, Figures[string]][] =>
    Object.entries(figures).filter(
      ([field, figure]) => field in entry && figure !== undefined && !agrees(entry[field], figure),
    );
  return Object.fromEntries(
    figuresOf(records, entry, key).flatMap((rows) => minBy(rows.map(staleIn), (stale) => stale.length) ?? []),
  );
}

export function staleValueFindings(records: Records, kind: string, entry: Entry, key: KeyPart): Finding[] {
  return Object.entries(staleFigures(records, entry, key)).map(([field, figure]) => ({
    code: "stale-value",
    message: `${kind} notes ${field} as ${JSON.stringify(entry[field])}, but it is ${JSON.stringify(figure)}.`,
  }));
}
