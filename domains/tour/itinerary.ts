/** The plain check of a tour, and its totals. It reads the records themselves, and shares nothing with the model. */
import {
  addDays,
  type Cents,
  compareText,
  type IsoDate,
  type Minutes,
  must,
  range,
  sumOf,
  toCents,
} from "../../plugin/index.js";
import { cityIn, lastDate, type Row, SEATS_IN_A_TAXI, type Tour, type World } from "./problem.js";

export interface Ticket extends Row<"journeys"> {
  readonly date: IsoDate;
  /** For the party, after any pass. */
  readonly cost: Cents;
}

export interface Visit {
  readonly hotel: Row<"hotels">;
  readonly checkIn: IsoDate;
  readonly nights: number;
  readonly cost: Cents;
}

/** Bookings that make a tour, in the order of travel. Costs are for the whole party. */
export interface Itinerary {
  readonly tickets: readonly Ticket[];
  readonly visits: readonly Visit[];
  readonly taxis: { readonly cost: Cents; readonly minutes: Minutes };
  readonly passCost: Cents;
  /** Present if the tour earns it. */
  readonly refund: Row<"refunds"> | undefined;
  readonly cost: Cents;
  readonly minutes: Minutes;
  /** Over the nights. */
  readonly meanRating: number;
}

/** A journey on a date for the party, or why it can't be booked. */
export function ticketFor(booking: Tour["journeys"][number], withPass: boolean, world: World): Ticket | string {
  const { skeleton: trip, tables } = world;
  const journey = tables.journeys.find(({ id }) => id === booking.journey);
  if (!journey) return `There is no journey ${booking.journey}.`;
  const fare = tables.fares.find((other) => other.journey === journey.id && other.date === booking.date);
  if (!fare) return `${journey.number} is not on sale on ${booking.date}.`;
  if (fare.seats_left < trip.people) return `${journey.number} has too few seats left on ${booking.date}.`;
  const percentOff = withPass && journey.mode === "train" ? (tables.passes[0]?.percent_off ?? 0) : 0;
  const cost = trip.people * Math.round((toCents(fare.price) * (100 - percentOff)) / 100);
  return { ...journey, date: booking.date, cost };
}

/** A stay in the party's rooms, or why it can't be booked. */
export function visitFor(stay: Tour["stays"][number], { skeleton: trip, tables }: World): Visit | string {
  const hotel = tables.hotels.find(({ id }) => id === stay.hotel);
  if (!hotel) return `There is no hotel ${stay.hotel}.`;
  if (stay.nights < hotel.min_nights) return `${hotel.name} has a minimum stay of ${hotel.min_nights} nights.`;
  if (stay.nights > trip.max_nights) return `The party stays at most ${trip.max_nights} nights in a city.`;
  let cost = 0;
  for (const date of range(stay.nights).map((night) => addDays(stay.check_in, night))) {
    const rate = tables.rates.find((other) => other.hotel === hotel.id && other.date === date);
    if (!rate) return `${hotel.name} is not on sale for the night of ${date}.`;
    if (rate.rooms_left < trip.rooms) return `${hotel.name} has too few rooms left on ${date}.`;
    cost += trip.rooms * toCents(rate.price);
  }
  return { hotel, checkIn: stay.check_in, nights: stay.nights, cost };
}

function routeFaults(
  tickets: readonly Ticket[],
  visits: readonly Visit[],
  { skeleton: trip, tables }: World,
): string[] {
  const [home, count] = [cityIn(tables, trip.home), trip.cities.length];
  if (tickets.length !== count + 1 || visits.length !== count) {
    const booked = `${tickets.length} and ${visits.length} are booked`;
    return [`The tour needs ${count + 1} journeys and ${count} stays, but ${booked}.`];
  }
  const [first, last] = [must(tickets[0]), must(tickets.at(-1))];
  return [
    (first.from !== home || first.date !== trip.start_date) && `The tour must leave ${home} on ${trip.start_date}.`,
    (last.to !== home || last.date !== lastDate(trip)) && `The tour must return to ${home} on ${lastDate(trip)}.`,
    ...trip.cities
      .map((name) => cityIn(tables, name))
      .map((city) => visits.filter(({ hotel }) => hotel.city === city).length !== 1 && `${city} needs one stay.`),
    ...visits.flatMap(({ hotel, checkIn, nights }, index) => {
      const [arriving, leaving, checkOut] = [must(tickets[index]), must(tickets[index + 1]), addDays(checkIn, nights)];
      return [
        (arriving.to !== hotel.city || arriving.date !== checkIn) && `No journey reaches ${hotel.city} on ${checkIn}.`,
        (leaving.from !== hotel.city || leaving.date !== checkOut) && `No journey leaves ${hotel.city} on ${checkOut}.`,
      ];
    }),
  ].filter((fault) => fault !== false);
}

/** The tour that the bookings make, or why they make none. Personal constraints are checked by their kinds. */
export function itineraryOf(tour: Tour, world: World): Itinerary | { readonly faults: readonly string[] } {
  const { skeleton: trip, tables } = world;
  const tried = {
    tickets: tour.journeys.map((booking) => ticketFor(booking, tour.rail_pass, world)),
    visits: tour.stays.map((stay) => visitFor(stay, world)),
  };
  const refused = [...tried.tickets, ...tried.visits].filter((result) => typeof result === "string");
  const pass = tour.rail_pass ? tables.passes[0] : undefined;
  if (tour.rail_pass && !pass) refused.push("No rail pass is on sale.");
  if (refused.length > 0) return { faults: refused };

  const tickets = tried.tickets.filter((result) => typeof result !== "string");
  const visits = tried.visits.filter((result) => typeof result !== "string");
  tickets.sort((left, right) => compareText(left.date, right.date));
  visits.sort((left, right) => compareText(left.checkIn, right.checkIn));
  const faults = routeFaults(tickets, visits, world);
  if (faults.length > 0) return { faults };

  const transfers = visits.flatMap(({ hotel }, index) =>
    [must(tickets[index]).to_station, must(tickets[index + 1]).from_station].flatMap((station) =>
      tables.transfers.filter((transfer) => transfer.hotel === hotel.id && transfer.station === station),
    ),
  );
  if (transfers.length !== 2 * visits.length) return { faults: ["No taxi runs between a hotel and its station."] };
  const taxis = {
    cost: Math.ceil(trip.people / SEATS_IN_A_TAXI) * sumOf(transfers, ({ price }) => toCents(price)),
    minutes: sumOf(transfers, ({ minutes }) => minutes),
  };
  const refund = tables.refunds.find(
    ({ chain, nights }) => sumOf(visits, (visit) => (visit.hotel.chain === chain ? visit.nights : 0)) >= nights,
  );
  const passCost = trip.people * toCents(pass?.price ?? 0);
  return {
    tickets,
    visits,
    taxis,
    passCost,
    refund,
    cost: sumOf([...tickets, ...visits, taxis], ({ cost }) => cost) + passCost - toCents(refund?.amount ?? 0),
    minutes: sumOf([...tickets, taxis], ({ minutes }) => minutes),
    meanRating: sumOf(visits, ({ hotel, nights }) => Math.round(hotel.rating * 100) * nights) / (100 * trip.nights),
  };
}

/** For bookings that are known to make a tour. */
export function validItinerary(tour: Tour, world: World): Itinerary {
  const result = itineraryOf(tour, world);
  return must("faults" in result ? undefined : result, "a valid tour");
}
