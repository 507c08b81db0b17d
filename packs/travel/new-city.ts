import { range } from "../../model/collections.js";
import { InputError, must } from "../../model/errors.js";
import { LANGUAGES, type Language } from "../../model/language.js";
import { type Currency, YUAN } from "../../model/money.js";
import { Random } from "../../model/random.js";
import type { CityTables } from "../../model/travel/city-tables.js";
import { anyName, type Position, type Text } from "../../model/travel/pack.js";
import { term } from "../../model/travel/vocabulary.js";
import { isTimeZone } from "../../model/travel/zones.js";
import { CHINA_TIME } from "./builtin.js";
import { terms } from "./lexicon.js";
import { moved, outskirtsOf, synthesisePlaces } from "./places.js";
import { priceLevel } from "./prices.js";
import { isAtSea, timeZoneAt, usualStations, wordsFor } from "./regions.js";
import { separateCodes } from "./station-codes.js";

export interface NewCity extends Position {
  /** In English or in Chinese; the pack is in that language. */
  readonly name: string;
  /** With a name in the other language too, the pack has both. */
  readonly otherName?: string | undefined;
  readonly timeZone?: string | undefined;
  readonly currency?: Currency | undefined;
  /** The cities that its trains reach; empty for none. Absent: those nearby that share its railway. */
  readonly trainsTo?: readonly string[] | undefined;
  /** Absent: those that it is named in. In any other, it goes by its one name. */
  readonly languages?: readonly Language[] | undefined;
}

const LONGEST_NAME = 80;
/** Beyond it, a step east is many degrees, and no one travels there by train or taxi. */
const HIGHEST_LATITUDE = 85;
const AREAS = terms("Old Town|老城区, North Side|北区, East Side|东区, South Side|南区, West Side|西区");
const AREA_METERS = 2000;
/** A city abroad that is priced in yuan costs about this much more than one in China. */
const DEARNESS_ABROAD = 1.8;

function nameOf({ name, otherName }: NewCity): Text {
  const names = [name, otherName].flatMap((text) => (text === undefined ? [] : [text.trim()]));
  const faulty = names.find((text) => !/^[\p{L}\p{N}][^,;\p{Cc}]*$/u.test(text) || text.length > LONGEST_NAME);
  if (faulty !== undefined) {
    const fix = `Start it with a letter, leave out commas and semicolons, and keep it to ${LONGEST_NAME} characters.`;
    throw new InputError({ place: "--city", cause: `"${faulty.slice(0, LONGEST_NAME)}" can't be a city's name`, fix });
  }
  const text = Object.fromEntries(names.map((one) => [/\p{Script=Han}/u.test(one) ? "zh" : "en", one]));
  if (Object.keys(text).length === names.length) return text;
  throw new InputError({
    place: "--city",
    cause: "the two names are in one language",
    fix: "Give one in English and one in Chinese.",
  });
}

function timeZoneOf(city: NewCity): string {
  const refuse = (place: string, cause: string, fix: string): InputError => new InputError({ place, cause, fix });
  const point = `${city.latitude},${city.longitude}`;
  if (!(Math.abs(city.latitude) <= HIGHEST_LATITUDE && Math.abs(city.longitude) <= 180)) {
    throw refuse("--at", `no city can lie at ${point}`, "Give the latitude first, then the longitude: 48.857,2.352.");
  }
  if (city.timeZone === undefined && isAtSea(city)) {
    throw refuse(
      "--at",
      `${point} is in the open sea`,
      "Give the latitude first. If the point is right, give the time zone too.",
    );
  }
  if (city.timeZone === undefined || isTimeZone(city.timeZone)) return city.timeZone ?? timeZoneAt(city);
  throw refuse("--time-zone", `"${city.timeZone}" is not a time zone`, "Write it like Europe/Paris.");
}

/** A city whose name and position are given, and all else made up. */
export function synthesiseCity(options: NewCity): CityTables {
  const { latitude, longitude, trainsTo, currency = YUAN } = options;
  const [name, timeZone, centre] = [nameOf(options), timeZoneOf(options), { latitude, longitude }];
  const inChina = timeZone === CHINA_TIME;
  const both = term(name.en ?? anyName(name), name.zh ?? anyName(name));
  const words = wordsFor(timeZone);
  const districts = range(AREAS.length).map((index) => ({
    ...moved(centre, index === 0 ? 0 : AREA_METERS, ((index - 1) * Math.PI) / 2),
    area: term(`${must(AREAS[index]).en}, ${both.en}`, `${both.zh}${must(AREAS[index]).zh}`),
  }));
  const plan = {
    name: both,
    districts,
    outskirts: outskirtsOf(centre).filter((position) => !isAtSea(position)),
    spreadMeters: 900,
    words,
    localCuisine: must(words.cuisines.find((cuisine) => /^(?:Local|Home)/.test(cuisine.name.en))),
    level: priceLevel(currency),
    dearness: currency.code === YUAN.code && !inChina ? DEARNESS_ABROAD : 1,
  };
  const { hotels, attractions, restaurants } = synthesisePlaces(plan, new Random("new city", both.en));
  const languages = options.languages ?? LANGUAGES.filter((language) => name[language]);
  const city = { name: both, centre, timeZone, trainsTo };
  const tables: CityTables = {
    languages,
    currency,
    journeys: [],
    cities: [
      {
        ...city,
        synthesised: options.timeZone ? [] : ["time_zone"],
        stations: [...usualStations(city, "train"), ...usualStations(city, "flight")],
        hotels: [...hotels],
        attractions: [...attractions],
        restaurants: [...restaurants],
        roads: [],
      },
    ],
  };
  separateCodes([tables]);
  return tables;
}
