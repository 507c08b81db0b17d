import { must } from "../../model/errors.js";
import { hashOf } from "../../model/hash.js";
import { LANGUAGES } from "../../model/language.js";
import { YUAN } from "../../model/money.js";
import type { PackCredit } from "../../model/pack.js";
import { Random } from "../../model/random.js";
import type { City, Places, Position, Station, Text, TravelPack } from "../../model/travel/pack.js";
import type { Mode } from "../../model/travel/requirement.js";
import { coordinatesOf } from "../../model/travel/roads.js";
import { type Term, term } from "../../model/travel/vocabulary.js";
import { CHINESE_CITIES, type ChineseCity } from "./china.js";
import { named } from "./lexicon.js";
import { type District, outskirtsOf, synthesisePlaces } from "./places.js";
import { CHINESE_WORDS, REGIONAL_CUISINES } from "./words-china.js";

/** Timetables keep Beijing time all over the country. */
export const CHINA_TIME = "Asia/Shanghai";
export const CHINA_RAIL = "China";

const STATION_PATTERNS: Readonly<Record<Mode, Term>> = {
  train: term("* Station", "*站"),
  flight: term("* Airport", "*机场"),
};

function positionOf(point: string): Position {
  const [latitude, longitude] = coordinatesOf(point);
  return { latitude, longitude };
}

function readEntry(entry: string): { name: Term; code: string; position: Position } {
  const fields = entry.split("|");
  return {
    name: term(must(fields[0]), must(fields[1])),
    code: must(fields[2]),
    position: positionOf(must(fields.at(-1))),
  };
}

function districtOf(entry: string, city: Term): District {
  const { name, position } = readEntry(entry);
  const full = name.zh.endsWith("街道")
    ? name
    : named(term(name.en.endsWith(" New") ? "* Area" : "* District", "*区"), name);
  return { ...position, area: term(`${full.en}, ${city.en}`, `${city.zh}市${full.zh}`) };
}

function cityOf(source: ChineseCity): City {
  const { name, position } = readEntry(source.city);
  const { inland } = source;
  const station = (mode: Mode, entry: string): Station => {
    const read = readEntry(entry);
    return { ...read, mode, name: named(STATION_PATTERNS[mode], read.name), timeZone: CHINA_TIME };
  };
  const synthesise = (): Places => {
    const cuisines = [...CHINESE_WORDS.cuisines, ...REGIONAL_CUISINES];
    const plan = {
      name,
      districts: source.districts.map((entry) => districtOf(entry, name)),
      outskirts: outskirtsOf(position, inland === undefined ? undefined : [inland - 6, inland, inland + 6]),
      spreadMeters: source.coastal ? 650 : 1200,
      words: CHINESE_WORDS,
      localCuisine: must(cuisines.find((cuisine) => cuisine.name.en === source.cuisine)),
      level: 1,
      dearness: source.dearness,
    };
    return synthesisePlaces(plan, new Random("built-in city", name.en));
  };
  let places: Places | undefined;
  return {
    name,
    timeZone: CHINA_TIME,
    stations: [
      ...source.stations.map((entry) => station("train", entry)),
      ...source.airports.map((entry) => station("flight", entry)),
    ],
    rail:
      source.railVia === "none"
        ? { to: [] }
        : { network: CHINA_RAIL, to: [], ...(source.railVia && { via: positionOf(source.railVia) }) },
    places: () => {
      places ??= synthesise();
      return places;
    },
  };
}

const CENTRES = new Map(
  CHINESE_CITIES.map(({ city }) => readEntry(city)).flatMap(({ name, position }) =>
    Object.values(name).map((text) => [text.toLowerCase(), position]),
  ),
);

/** The middle of the built-in city of this name. */
export function builtinCentre(name: Text): Position | undefined {
  return Object.values(name)
    .map((text) => CENTRES.get(text.toLowerCase()))
    .find(Boolean);
}

let pack: TravelPack | undefined;

export function builtinTravelPack(): TravelPack {
  pack ??= { languages: LANGUAGES, currency: YUAN, cities: CHINESE_CITIES.map(cityOf), timetables: new Map() };
  return pack;
}

export function builtinTravelCredit(): PackCredit {
  return {
    name: "built-in cities",
    source: "planforge. The cities, districts, stations and airports are real; everything in them is made up.",
    licence: "MIT",
    synthesised: ["hotels", "attractions", "restaurants", "timetables", "roads"],
    hash: hashOf(CHINESE_CITIES),
  };
}
