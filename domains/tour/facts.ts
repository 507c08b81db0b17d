/** The environment constraints: what only the tools reveal, and what an agent that overlooks each one believes. */
import { type FactDefinition, fromCents, groupBy, minBy, must, sumOf, toCents } from "../../plugin/index.js";
import { validItinerary } from "./itinerary.js";
import type { TourDrawing } from "./kind.js";
import type { Row, Tables, Tour, TourProblem, TourSchemas } from "./problem.js";
import { counted, moneyText } from "./words.js";

type Fact = FactDefinition<TourSchemas>;

export function withTables(problem: TourProblem, tables: Partial<Tables>): TourProblem {
  return { ...problem, tables: { ...problem.tables, ...tables } };
}

/** Whether two tours have the same journeys and stays, whatever becomes of the pass. Both are in the order of travel. */
export function isSameWay(left: Tour, right: Tour): boolean {
  return JSON.stringify([left.journeys, left.stays]) === JSON.stringify([right.journeys, right.stays]);
}

/** An offer that is not worth taking is as common as this, or "always take it" would be a rule to learn. */
const DECOY_SHARE = 0.3;

/**
 * Of offers in rising order of worth, the first that changes the best tour; now and then the one before it. Either way
 * it is a close call, and so widens the search, where a deep discount would narrow it.
 */
function closeCall<Offer>(
  offers: readonly Offer[],
  tablesFor: (offer: Offer) => Partial<Tables>,
  drawing: TourDrawing,
): Offer {
  const { problem, random, solve } = drawing;
  const { answer } = drawing.best();
  const deciding = offers.findIndex(
    (offer) => !isSameWay(answer, solve(withTables(problem, tablesFor(offer)))?.answer ?? answer),
  );
  const index = deciding < 0 ? offers.length - 1 : deciding - Number(random.chance(DECOY_SHARE));
  return must(offers[Math.max(0, index)]);
}

/** To two figures, in the currency's units. */
const roundAmount = (cents: number): number => Math.max(1, Math.round(Number(fromCents(cents).toPrecision(2))));

const chainRefund: Fact = {
  kind: "chain_refund",
  summary: "A chain pays some money back for enough nights at its hotels",
  place(drawing) {
    const { problem, random } = drawing;
    const { visits, cost } = validItinerary(drawing.best().answer, problem);
    const chains = [...groupBy(problem.tables.hotels, (hotel) => hotel.chain)].flatMap(([chain, hotels]) => {
      const most = new Set(hotels.map(({ city }) => city)).size * problem.skeleton.max_nights;
      const now = sumOf(visits, ({ hotel, nights }) => (hotel.chain === chain ? nights : 0));
      // More than one city can give, so that it spans the trip.
      const nights = Math.max(problem.skeleton.max_nights + 1, now + random.integer(1, 2));
      return chain !== undefined && nights <= Math.min(most, problem.skeleton.nights - 1)
        ? [{ chain, nights, most }]
        : [];
    });
    const widest = minBy(chains, ({ most }) => -most);
    if (!widest) return;
    const { chain, nights } = widest;
    const start = random.between(0.012, 0.02);
    const offers = [1, 1.6, 2.5, 4, 6].map((times) => ({
      id: "R1",
      chain,
      nights,
      amount: roundAmount(cost * start * times),
    }));
    drawing.edit.add(
      "refunds",
      closeCall(offers, (offer) => ({ refunds: [offer] }), drawing),
      "A made-up offer",
    );
  },
  describe: (problem) =>
    problem.tables.refunds
      .map(
        ({ chain, nights, amount }) => `${chain} pays ${moneyText(toCents(amount), problem)} back for ${nights} nights`,
      )
      .at(0),
  ignore: (problem) => withTables(problem, { refunds: [] }),
};

const railPass: Fact = {
  kind: "rail_pass",
  summary: "A pass, bought once for each person, takes a share off every train fare",
  place(drawing) {
    const { problem, random } = drawing;
    const { tickets } = validItinerary(drawing.best().answer, problem);
    const trains = tickets.filter(({ mode }) => mode === "train");
    if (trains.length === 0) return;
    const percent_off = random.pick([30, 40, 50]);
    const saving = (sumOf(trains, ({ cost }) => cost) * percent_off) / 100 / problem.skeleton.people;
    const offers = [1.5, 1.3, 1.15, 1.05, 0.95].map((times) => ({
      id: "P1",
      price: roundAmount(saving * times),
      percent_off,
    }));
    drawing.edit.add(
      "passes",
      closeCall(offers, (offer) => ({ passes: [offer] }), drawing),
      "A made-up offer",
    );
  },
  describe: (problem) =>
    problem.tables.passes
      .map(
        ({ price, percent_off }) => `A pass for ${moneyText(toCents(price), problem)} takes ${percent_off}% off trains`,
      )
      .at(0),
  ignore: (problem) => withTables(problem, { passes: [] }),
};

const some = (count: number, noun: string, rest: string): string | undefined =>
  count > 0 ? `${counted(count, noun)} ${rest}` : undefined;

/** Each record at the price of the first date of its journey or hotel. */
function atFirstPrice<Priced extends Row<"fares"> | Row<"rates">>(records: readonly Priced[]): Priced[] {
  const groups = groupBy(records, (record) => ("journey" in record ? record.journey : record.hotel));
  return [...groups.values()].flatMap((group) => group.map((record) => ({ ...record, price: must(group[0]).price })));
}

/** These are in the sandbox as it is cut, before there is a key. */
const BACKGROUND: readonly Fact[] = [
  {
    kind: "prices_by_date",
    summary: "Fares and room prices differ from date to date",
    describe({ tables: { fares, rates } }) {
      const flat = new Map([...atFirstPrice(fares), ...atFirstPrice(rates)].map(({ id, price }) => [id, price]));
      const moved = [...fares, ...rates].filter(({ id, price }) => flat.get(id) !== price);
      return some(moved.length, "price", "unlike that of the same journey or hotel on its first date");
    },
    ignore: (problem) =>
      withTables(problem, { fares: atFirstPrice(problem.tables.fares), rates: atFirstPrice(problem.tables.rates) }),
  },
  {
    kind: "seats_left",
    summary: "A journey has too few seats for the party on some dates",
    describe: ({ skeleton, tables }) =>
      some(tables.fares.filter((fare) => fare.seats_left < skeleton.people).length, "departure", "with too few seats"),
    ignore: (problem) =>
      withTables(problem, {
        fares: problem.tables.fares.map((fare) => ({ ...fare, seats_left: problem.skeleton.people })),
      }),
  },
  {
    kind: "rooms_left",
    summary: "A hotel has too few rooms for the party on some nights",
    describe: ({ skeleton, tables }) =>
      some(tables.rates.filter((rate) => rate.rooms_left < skeleton.rooms).length, "hotel night", "with too few rooms"),
    ignore: (problem) =>
      withTables(problem, {
        rates: problem.tables.rates.map((rate) => ({ ...rate, rooms_left: problem.skeleton.rooms })),
      }),
  },
  {
    kind: "minimum_stay",
    summary: "A hotel takes no stay of a single night",
    describe: ({ tables }) =>
      some(tables.hotels.filter((hotel) => hotel.min_nights > 1).length, "hotel", "with a minimum stay"),
    ignore: (problem) =>
      withTables(problem, { hotels: problem.tables.hotels.map((hotel) => ({ ...hotel, min_nights: 1 })) }),
  },
  {
    kind: "transfers",
    summary: "The taxi between a station and a hotel adds time and money that depend on both",
    describe({ tables: { transfers } }) {
      const minutes = transfers.map((transfer) => transfer.minutes);
      return `A taxi ride takes from ${Math.min(...minutes)} to ${Math.max(...minutes)} minutes`;
    },
    ignore: (problem) =>
      withTables(problem, { transfers: problem.tables.transfers.map((ride) => ({ ...ride, minutes: 0, price: 0 })) }),
  },
];

export const OFFERS: readonly Fact[] = [chainRefund, railPass];
export const FACTS: readonly Fact[] = [...BACKGROUND, ...OFFERS];
