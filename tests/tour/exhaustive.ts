// Every tour of a problem, tried one by one from the rules as the prompt states them. It imports nothing.

const cents = (amount) => Math.round(amount * 100);
const dayAfter = (date, days) => new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
const sum = (values) => values.reduce((total, value) => total + value, 0);

const WISHES = {
  nights_in_city: ({ city, nights }, tour) =>
    tour.stays.some((stay) => stay.hotel.city === city && stay.dates.length >= nights),
  city_before({ first, second }, tour) {
    const order = tour.stays.map((stay) => stay.hotel.city);
    return order.indexOf(first) < order.indexOf(second);
  },
  city_event({ city }, tour, { events }) {
    const { dates } = events.find((event) => event.city === city);
    return tour.stays.some((stay) => stay.hotel.city === city && stay.dates.some((date) => dates.includes(date)));
  },
  no_early_departure: ({ time }, tour) => tour.legs.every(({ journey }) => journey.departs >= time),
  transit_time_cap: ({ hours }, tour) => tour.minutes <= hours * 60,
  tour_budget: ({ amount }, tour) => tour.cost <= cents(amount),
  mean_rating_floor: ({ rating }, tour) =>
    sum(tour.stays.map((stay) => (cents(stay.hotel.rating) - cents(rating)) * stay.dates.length)) >= 0,
  flights_cap: ({ flights }, tour) => tour.legs.filter(({ journey }) => journey.mode === "flight").length <= flights,
};

function remembering(compute) {
  const known = new Map();
  return (...args) => known.get(args.join()) ?? known.set(args.join(), compute(...args)).get(args.join());
}

/** The valid tours, best first, each as { total, answer }. */
export function allTours({ skeleton: trip, constraints, tables }) {
  const legsBetween = remembering((from, to, day) =>
    tables.journeys
      .filter((journey) => journey.from === from && journey.to === to)
      .flatMap((journey) =>
        tables.fares
          .filter((fare) => fare.journey === journey.id && fare.date === dayAfter(trip.start_date, day))
          .filter((fare) => fare.seats_left >= trip.people)
          .map((fare) => ({ journey, fare })),
      ),
  );
  const staysIn = remembering((city, day, nights) => {
    const dates = Array.from({ length: nights }, (_, night) => dayAfter(trip.start_date, day + night));
    return tables.hotels
      .filter((hotel) => hotel.city === city && hotel.min_nights <= nights)
      .flatMap((hotel) => {
        const rates = tables.rates.filter((rate) => rate.hotel === hotel.id && dates.includes(rate.date));
        const isFree = rates.filter((rate) => rate.rooms_left >= trip.rooms).length === nights;
        const taxis = new Map(
          tables.transfers.filter((ride) => ride.hotel === hotel.id).map((ride) => [ride.station, ride]),
        );
        return isFree ? [{ hotel, dates, taxis, price: sum(rates.map((rate) => cents(rate.price))) }] : [];
      });
  });

  const valid = [];
  const price = (legs, stays, pass) => {
    const rides = stays.flatMap(({ taxis }, at) => [
      taxis.get(legs[at].journey.to_station),
      taxis.get(legs[at + 1].journey.from_station),
    ]);
    const share = ({ mode }) => (pass && mode === "train" ? 100 - pass.percent_off : 100);
    const fares = sum(legs.map(({ journey, fare }) => Math.round((cents(fare.price) * share(journey)) / 100)));
    const refunds = tables.refunds.filter(
      ({ chain, nights }) => sum(stays.map((stay) => (stay.hotel.chain === chain ? stay.dates.length : 0))) >= nights,
    );
    const cost =
      trip.people * (fares + cents(pass?.price ?? 0)) +
      trip.rooms * sum(stays.map((stay) => stay.price)) +
      Math.ceil(trip.people / 4) * sum(rides.map((ride) => cents(ride.price))) -
      sum(refunds.map(({ amount }) => cents(amount)));
    const minutes = sum(legs.map(({ journey }) => journey.minutes)) + sum(rides.map((ride) => ride.minutes));
    if (!constraints.every(({ kind, params }) => WISHES[kind](params, { legs, stays, cost, minutes }, tables))) return;
    valid.push({
      total: trip.goal === "cost" ? cost : minutes,
      get answer() {
        return {
          journeys: legs.map(({ fare }) => ({ journey: fare.journey, date: fare.date })),
          stays: stays.map(({ hotel, dates }) => ({ hotel: hotel.id, check_in: dates[0], nights: dates.length })),
          rail_pass: pass !== undefined,
        };
      },
    });
  };
  const goOn = (here, day, unseen, legs, stays) => {
    if (unseen.length === 0 && day === trip.nights)
      for (const leg of legsBetween(here, trip.home, day))
        for (const pass of [undefined, ...tables.passes]) price([...legs, leg], stays, pass);
    for (const city of unseen)
      for (const leg of legsBetween(here, city, day))
        for (let nights = 1; nights <= trip.max_nights; nights++)
          for (const stay of staysIn(city, day, nights))
            goOn(
              city,
              day + nights,
              unseen.filter((other) => other !== city),
              [...legs, leg],
              [...stays, stay],
            );
  };
  goOn(trip.home, 0, trip.cities, [], []);
  return valid.sort((left, right) => left.total - right.total);
}
