/** A tour for people: as lines, as a route and as a ledger. */
import {
  type AnswerLine,
  type Cents,
  compareText,
  fromCents,
  type Ledger,
  must,
  type Pictures,
  type Route,
  type RouteStop,
  sumOf,
  toCents,
} from "../../plugin/index.js";
import { type Itinerary, itineraryOf, validItinerary } from "./itinerary.js";
import type { Row, Tour, TourProblem } from "./problem.js";
import { counted, durationText, moneyText } from "./words.js";

const journeyText = ({ mode, number, departs, arrives }: Row<"journeys">): string =>
  `${mode} ${number}, ${departs}–${arrives}`;

/** The amounts are there only if the bookings make a tour, which after an edit an old key may not. */
export function linesOf(tour: Tour, problem: TourProblem): AnswerLine[] {
  const result = itineraryOf(tour, problem);
  const valid = "faults" in result ? undefined : result;
  const line = (slot: string, label: string, cents: Cents | undefined): AnswerLine => ({
    slot,
    label,
    ...(cents !== undefined && { amount: fromCents(cents) }),
  });
  const journeys = tour.journeys.toSorted((left, right) => compareText(left.date, right.date));
  const stays = tour.stays.toSorted((left, right) => compareText(left.check_in, right.check_in));
  const journeyLines = journeys.map(({ journey: id, date }, index) => {
    const journey = problem.tables.journeys.find((other) => other.id === id);
    const about = journey ? `${journey.from} to ${journey.to}, ${journeyText(journey)}` : "";
    return line(`journey ${index + 1}`, `${date} ${about} (${id})`, valid?.tickets[index]?.cost);
  });
  const stayLines = stays.map(({ hotel: id, nights }, index) => {
    const name = problem.tables.hotels.find((hotel) => hotel.id === id)?.name ?? "";
    return line(`stay ${index + 1}`, `${name}, ${counted(nights, "night")} (${id})`, valid?.visits[index]?.cost);
  });
  return [
    ...journeyLines.flatMap((journey, index) => [journey, ...stayLines.slice(index, index + 1)]),
    ...stayLines.slice(journeyLines.length),
    ...(valid ? [line("taxis", "Taxis", valid.taxis.cost)] : []),
    ...(tour.rail_pass ? [line("rail pass", "The rail pass", valid?.passCost)] : []),
    ...(valid?.refund ? [line("refund", `The refund of ${valid.refund.chain}`, -toCents(valid.refund.amount))] : []),
  ];
}

export function summaryOf(tour: Tour, problem: TourProblem): string {
  const { cost, minutes, meanRating, refund } = validItinerary(tour, problem);
  const totals = [moneyText(cost, problem), durationText(minutes), `mean rating ${meanRating.toFixed(2)}`];
  return [...totals, tour.rail_pass && "rail pass", refund && "refund"].filter(Boolean).join(" · ");
}

function routeOf(title: string, tour: Tour, problem: TourProblem): Route {
  const { tickets, visits } = validItinerary(tour, problem);
  const at = (name: string, date: string): RouteStop => {
    const { latitude, longitude } = must(problem.tables.cities.find((city) => city.name === name));
    return { name, latitude, longitude, date };
  };
  const stops = tickets.map((ticket, index): RouteStop => {
    const visit = visits[index];
    return {
      ...at(ticket.to, ticket.date),
      journey: { label: journeyText(ticket), byAir: ticket.mode === "flight" },
      ...(visit && { stay: { label: `${visit.hotel.name}, rated ${visit.hotel.rating}`, nights: visit.nights } }),
    };
  });
  return {
    title,
    summary: summaryOf(tour, problem),
    stops: [at(must(tickets[0]).from, problem.skeleton.start_date), ...stops],
  };
}

function ledgerOf({ tickets, visits, taxis, passCost, refund, cost }: Itinerary): Ledger {
  const total = (items: readonly { cost: number }[]): number => sumOf(items, (item) => item.cost);
  return {
    title: "Costs of the key",
    rows: [
      { label: "Fares", amount: total(tickets), tone: "move" },
      { label: "Hotels", amount: total(visits), tone: "stay" },
      { label: "Taxis", note: `${taxis.minutes} minutes`, amount: taxis.cost, tone: "move" },
      ...(passCost > 0 ? [{ label: "Rail pass", amount: passCost, tone: "move" as const }] : []),
      ...(refund ? [{ label: "Refund", note: refund.chain, amount: -toCents(refund.amount) }] : []),
      { label: "Total", amount: cost, sum: true },
    ],
    gauges: [],
  };
}

export function picturesOf(task: { problem: TourProblem; key: Tour; runnerUp: Tour | undefined }): Partial<Pictures> {
  const { problem, key, runnerUp } = task;
  return {
    routes: [routeOf("The key", key, problem), ...(runnerUp ? [routeOf("The runner-up", runnerUp, problem)] : [])],
    ledgers: [ledgerOf(validItinerary(key, problem))],
  };
}
