import { distinct } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { ByLanguage, Language } from "../../model/language.js";
import type { Random } from "../../model/random.js";
import { addDays } from "../../model/time.js";
import { cityCalled, type Journey, type TravelPack } from "../../model/travel/pack.js";
import type { Glossary, Trip } from "../../model/travel/problem.js";
import type { Mode } from "../../model/travel/requirement.js";
import { pointOf, roadsAmong } from "../../model/travel/roads.js";
import type { TravelSandbox } from "../../model/travel/sandbox.js";
import { journeysBetween, usableJourneys } from "../../packs/travel/timetable.js";
import { type Leg, RowWriter } from "./cut-rows.js";
import {
  type Asked,
  type ClosedSights,
  chooseJourneys,
  choosePlaces,
  NOTHING_ASKED,
  type Outlying,
} from "./cut-select.js";
import { weekdaysOf } from "./skeleton.js";

export interface CutOptions {
  /** The sandbox is in the first; each of the others gets a glossary. */
  readonly languages: readonly Language[];
  /** Places, journey numbers, brands, airlines, classes, cuisines and so on that must be there, in any language. */
  readonly include?: readonly string[];
  readonly closedSights?: ClosedSights;
  /** With more sights and journeys than the published sandboxes have. */
  readonly ample?: boolean;
  readonly outlying?: Outlying;
}

export interface Cut {
  readonly sandbox: TravelSandbox;
  readonly glossaries: ByLanguage<Glossary>;
}

const STATION_TYPES: Readonly<Record<Mode, string>> = { train: "train_station", flight: "airport" };

function askedAmong(names: readonly string[]): Asked {
  const wanted = new Set(names.map((name) => name.trim().toLowerCase()));
  if (wanted.size === 0) return NOTHING_ASKED;
  return (text) => Object.values(text ?? {}).some((written) => wanted.has(written.toLowerCase()));
}

const FILLING_SHARE = 0.3;

/**
 * A made-up timetable gets this date's seats before any key is chosen, so that a low figure says nothing of the key.
 * A journey that a spec names keeps plenty.
 */
function withSeatsLeft(journey: Journey, asked: Asked, random: Random): Journey {
  const isOpen = journey.synthesised === "all" && journey.seats === undefined;
  const isNamed = journey.segments.some(({ number }) => asked({ en: number }));
  return isOpen && !isNamed && random.chance(FILLING_SHARE) ? { ...journey, seats: random.integer(0, 9) } : journey;
}

/** One trip's database, of about the published size, with its rows in random order. */
export function cutSandbox(pack: TravelPack, trip: Trip, options: CutOptions, random: Random): Cut {
  const [language, ...otherLanguages] = options.languages;
  const home = must(cityCalled(pack, trip.origin), `the city ${trip.origin}`);
  const city = must(cityCalled(pack, trip.destination), `the city ${trip.destination}`);
  const places = must(city.places, `places in ${trip.destination}`)();
  const asked = askedAmong(options.include ?? []);
  const write = new RowWriter(city, must(language, "a language"));

  const { closedSights, outlying } = options;
  const visit = { weekdays: weekdaysOf(trip), closedSights, outlying, ample: !!options.ample };
  const { hotels, attractions, listings } = choosePlaces(places, visit, asked, random.fork("places"));
  const restaurants = distinct(listings.map(({ restaurant }) => restaurant));
  const legs: Leg[] = [
    { from: home, to: city, date: trip.departDate },
    { from: city, to: home, date: addDays(trip.departDate, trip.days - 1) },
  ];
  const numbers = new Set<string>();
  const journeysBy = (mode: Mode): { journey: Journey; leg: Leg }[] => {
    const stream = random.fork(mode);
    return legs.flatMap((leg) => {
      const offered = usableJourneys(journeysBetween(pack, leg.from, leg.to, leg.date, mode), city, home);
      return chooseJourneys(offered, { mode, ample: visit.ample }, numbers, asked, stream).map((journey) => ({
        journey: withSeatsLeft(journey, asked, stream),
        leg,
      }));
    });
  };
  const [trains, flights] = [journeysBy("train"), journeysBy("flight")];

  // Names are written first, so that no other text takes their place in a glossary.
  write.say(home.name);
  write.say(city.name);
  for (const { name } of [...attractions, ...hotels, ...restaurants]) write.say(name);
  const locations = [
    ...attractions.map((place) => write.location(place, "attraction")),
    ...hotels.map((place) => write.location(place, "hotel")),
    ...restaurants.map((place) => write.location(place, "restaurant")),
    ...city.stations.flatMap(({ name, position, address = city.name, mode }) =>
      position ? [write.location({ name, address, ...position }, STATION_TYPES[mode])] : [],
    ),
  ];
  const ids = random.fork("ids");
  const sandbox: TravelSandbox = {
    trains: trains.flatMap(({ journey, leg }, index) => write.trains(journey, leg, index + 1)),
    flights: flights.flatMap(({ journey, leg }, index) => write.flights(journey, leg, index + 1)),
    hotels: hotels.map((hotel) => write.hotel(hotel)),
    attractions: attractions.map((attraction) => write.attraction(attraction, `A${ids.hex(9).toUpperCase()}`)),
    restaurants: listings.map((listing) => write.restaurant(listing)),
    locations,
    roads: roadsAmong(places.roads, locations.map(pointOf)),
    ...(city.boarding && { boarding: city.boarding }),
  };
  return { sandbox, glossaries: Object.fromEntries(otherLanguages.map((other) => [other, write.glossary(other)])) };
}
