/** Cuts one tour's sandbox from a city pack. Nothing here knows the key, so no record can give it away. */
import {
  addDays,
  anyName,
  type Cents,
  type City,
  type CityPack,
  distinct,
  formatClock,
  fromCents,
  groupBy,
  type Hotel,
  type IsoDate,
  type Journey,
  journeysBetween,
  MINUTES_PER_DAY,
  minBy,
  minutesOn,
  must,
  numberOf,
  pointAt,
  type Random,
  range,
  roadNetwork,
  runsOn,
  type Station,
  sumOf,
  type Text,
  weekdayOf,
} from "../../plugin/index.js";
import { changeDays } from "./parts.js";
import type { Row, Tables } from "./problem.js";
import { type Outline, positionOf } from "./skeleton.js";

const JOURNEYS_ON_A_ROUTE = 3;
/** So many fares and rates are missing, or have too little left, wherever the key lies. The prune's gaps hide among them. */
const NOT_ON_SALE = { fares: 0.08, rates: 0.03 };
const TOO_FEW_LEFT = { fares: 0.06, rates: 0.04 };
const MINIMUM_STAY_SHARE = 0.2;
/** How far a made-up price moves from day to day, and what a Friday to Sunday adds. */
const SWINGS = { train: 0.14, flight: 0.3, hotel: 0.16 };
const WEEKEND_RISE = 1.12;

const EVENTS: readonly Text[] = [
  { en: "Riverside Jazz Nights", zh: "河畔爵士之夜" },
  { en: "Lantern Walk", zh: "花灯夜游会" },
  { en: "Open-Air Film Festival", zh: "露天电影节" },
  { en: "Old Town Night Market", zh: "老城夜市节" },
  { en: "Youth Orchestra Gala", zh: "青年交响乐团音乐会" },
  { en: "Puppet Theatre Festival", zh: "木偶戏剧节" },
  { en: "Fireworks Show", zh: "焰火晚会" },
  { en: "Night at the Museums", zh: "博物馆之夜" },
  { en: "Folk Music Festival", zh: "民谣音乐节" },
  { en: "Contemporary Dance Showcase", zh: "现代舞展演" },
];

/** A price that the pack gives stands, for its date or for every date. Only a made-up one moves. */
function priceOn(record: Hotel | Journey, date: IsoDate, swing: number, random: Random): Cents {
  const isMadeUp = record.synthesised === "all" || record.synthesised.includes("price");
  const factor = random.between(1 - swing, 1 + swing) * (weekdayOf(date) >= 5 ? WEEKEND_RISE : 1);
  return (
    record.prices?.[date] ?? (isMadeUp ? Math.max(1, Math.round((record.price * factor) / 100)) * 100 : record.price)
  );
}

interface Run {
  readonly journey: Journey;
  readonly from: Station;
  readonly to: Station;
  readonly departs: number;
  readonly arrives: number;
}

function runOf(journey: Journey): Run {
  const [first, last] = [must(journey.segments[0]), must(journey.segments.at(-1))];
  return { journey, from: first.from, to: last.to, departs: first.departs, arrives: last.arrives };
}

/** A cheap one, a quick one and another, so that money and time pull apart on every route. */
function chooseRuns(runs: readonly Run[], date: IsoDate, random: Random): Run[] {
  const affordable = [...groupBy(runs, ({ journey }) => journey.mode).values()].flatMap((ofMode) =>
    ofMode
      .toSorted((left, right) => left.journey.price - right.journey.price)
      .slice(0, Math.max(3, ofMode.length * 0.8)),
  );
  const some = (): Run[] => random.sample(affordable, Math.ceil(affordable.length / 3));
  const picks = [minBy(some(), ({ journey }) => journey.price), minBy(some(), (run) => minutesOn(run, date))];
  return distinct([...picks.filter((run) => run !== undefined), ...random.shuffle(affordable)])
    .slice(0, JOURNEYS_ON_A_ROUTE)
    .sort((left, right) => left.departs - right.departs);
}

/** One of the chain if the city has it, and of the rest a few among which the better rated cost more. */
function chooseHotels(hotels: readonly Hotel[], count: number, chain: string | undefined, random: Random): Hotel[] {
  const plain = hotels
    .toSorted((left, right) => left.price - right.price)
    .slice(0, Math.max(count, hotels.length * 0.8));
  const ofChain = hotels.filter(({ brand }) => brand && anyName(brand) === chain);
  const sets = range(12).map(() => distinct([...random.sample(ofChain, 1), ...random.shuffle(plain)]).slice(0, count));
  const outclassed = (set: readonly Hotel[]): number =>
    sumOf(set, (hotel) => set.filter((other) => other.price < hotel.price && other.rating >= hotel.rating).length);
  return random.shuffle(must(minBy(sets, outclassed)));
}

export function cutTables({ trip, home, cities }: Outline, pack: CityPack, hotelCount: number, random: Random): Tables {
  const translations = new Map<string, string>();
  const say = (text: Text): string => {
    const name = anyName(text);
    if (text.zh && text.zh !== name && !translations.has(name)) translations.set(name, text.zh);
    return name;
  };
  const serials = random.shuffle(range(900));
  const serial = (): number => 100 + must(serials.pop());
  const left = (needed: number, table: keyof typeof TOO_FEW_LEFT, most: number): number =>
    random.chance(TOO_FEW_LEFT[table]) ? random.integer(0, needed - 1) : needed + random.integer(0, most);
  const dateOf = (day: number): IsoDate => addDays(trip.start_date, day);
  const everywhere = [home, ...cities];
  const placesOf = (city: City) => must(city.places, "a city with hotels")();
  const roads = new Map(cities.map((city) => [city, roadNetwork(placesOf(city).roads)]));

  const journeys: Row<"journeys">[] = [];
  const fares: Row<"fares">[] = [];
  const stations = new Map(everywhere.map((city) => [city, new Map<string, Station>()]));
  for (const [from, to] of everywhere.flatMap((one) => everywhere.map((other) => [one, other] as const))) {
    if (from === to) continue;
    const days = from === home ? [0] : to === home ? [trip.nights] : changeDays(trip).slice(1, -1);
    const firstDate = dateOf(must(days[0]));
    // A night on board would be a night in no city, and a station without a position has no taxi.
    const usable = journeysBetween(pack, from, to, firstDate)
      .map(runOf)
      .filter((run) => run.arrives < MINUTES_PER_DAY && run.arrives >= 0)
      .filter((run) => (from === home || run.from.position) && (to === home || run.to.position));
    for (const run of chooseRuns(usable, firstDate, random)) {
      const { journey } = run;
      const [id, minutes] = [`J${serial()}`, minutesOn(run, firstDate)];
      stations.get(from)?.set(say(run.from.name), run.from);
      stations.get(to)?.set(say(run.to.name), run.to);
      journeys.push({
        id,
        from: say(from.name),
        to: say(to.name),
        mode: journey.mode,
        number: numberOf(journey),
        from_station: say(run.from.name),
        to_station: say(run.to.name),
        departs: formatClock(run.departs),
        arrives: formatClock(run.arrives),
        minutes,
      });
      for (const date of days.map(dateOf)) {
        // After one end has changed its clocks, the timetable's times no longer hold.
        if (random.chance(NOT_ON_SALE.fares) || minutesOn(run, date) !== minutes || !runsOn(journey, date)) continue;
        const price = fromCents(priceOn(journey, date, SWINGS[journey.mode], random));
        const seats_left = Math.min(journey.seats ?? Infinity, left(trip.people, "fares", 30));
        fares.push({ id: `${id}/${date.slice(5)}`, journey: id, date, price, seats_left });
      }
    }
  }

  const chainsIn = (city: City): string[] =>
    distinct(placesOf(city).hotels.flatMap(({ brand, stars }) => (brand && stars < 5 ? anyName(brand) : [])));
  const [chain] = random.sample(cities.flatMap(chainsIn), 1);
  const hotels: Row<"hotels">[] = [];
  const rates: Row<"rates">[] = [];
  const transfers: Row<"transfers">[] = [];
  for (const city of cities)
    for (const hotel of chooseHotels(placesOf(city).hotels, hotelCount, chain, random)) {
      const id = `H${serial()}`;
      hotels.push({
        id,
        city: say(city.name),
        name: say(hotel.name),
        ...(hotel.brand && { chain: say(hotel.brand) }),
        stars: hotel.stars,
        rating: Math.round(hotel.rating * 100) / 100,
        min_nights: random.chance(MINIMUM_STAY_SHARE) ? Math.min(2, trip.max_nights) : 1,
      });
      for (const date of range(trip.nights).map(dateOf)) {
        if (random.chance(NOT_ON_SALE.rates)) continue;
        const price = fromCents(priceOn(hotel, date, SWINGS.hotel, random));
        rates.push({ id: `${id}/${date.slice(5)}`, hotel: id, date, price, rooms_left: left(trip.rooms, "rates", 8) });
      }
      for (const [index, [station, { position }]] of [...must(stations.get(city))].entries()) {
        const road = must(roads.get(city))(pointAt(must(position)), pointAt(hotel)) ?? { minutes: 0, fare: 0 };
        transfers.push({
          id: `${id}/${index + 1}`,
          hotel: id,
          station,
          minutes: road.minutes,
          price: fromCents(road.fare),
        });
      }
    }

  const eventNames = random.shuffle(EVENTS);
  const events = cities.map((city, index) => {
    const days = random.sample(range(trip.nights), Math.ceil(trip.nights / 3)).sort((early, late) => early - late);
    return { id: `E${serial()}`, city: say(city.name), name: say(must(eventNames[index])), dates: days.map(dateOf) };
  });
  const cityRows = everywhere.map((city, index) => {
    const { latitude, longitude } = must(positionOf(city));
    return { id: `C${index + 1}`, name: say(city.name), spellings: Object.values(city.name), latitude, longitude };
  });
  return {
    journeys,
    fares,
    hotels,
    rates,
    transfers,
    events,
    refunds: [],
    passes: [],
    cities: cityRows,
    translations: [...translations].map(([id, zh]) => ({ id, zh })),
    currencies: [{ id: pack.currency.code, symbol: pack.currency.symbol }],
  };
}
