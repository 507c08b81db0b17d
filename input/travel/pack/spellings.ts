import { groupBy, minBy } from "../../../model/collections.js";
import { type InputProblem, must } from "../../../model/errors.js";
import type { Language } from "../../../model/language.js";
import type { CityRecord } from "../../../model/travel/city-tables.js";
import { anyName, type Text } from "../../../model/travel/pack.js";
import { knownTerm } from "../../../model/travel/vocabulary.js";
import { nameKey } from "./atlas.js";

/** One word that a city's rows spell in several ways. The tools would take them for different things. */
export interface Respelling {
  readonly table: "hotels" | "attractions" | "restaurants";
  readonly column: string;
  readonly usual: string;
  readonly others: readonly string[];
}

type Column = readonly [table: Respelling["table"], column: string, texts: readonly Text[]];

function columnsOf({ hotels, attractions, restaurants }: CityRecord): Column[] {
  return [
    ["hotels", "services", hotels.flatMap(({ services }) => services)],
    ["hotels", "brand", hotels.flatMap(({ brand }) => brand ?? [])],
    ["attractions", "category", attractions.map(({ type }) => type)],
    ["restaurants", "cuisine", restaurants.flatMap(({ cuisines }) => cuisines)],
    ["restaurants", "tags", restaurants.flatMap(({ tags }) => tags)],
  ];
}

export function respellingsIn(city: CityRecord, languages: readonly Language[]): Respelling[] {
  return columnsOf(city).flatMap(([table, column, texts]) => {
    const words = texts.flatMap((text) => languages.flatMap((language) => text[language] ?? []));
    return [...groupBy(words, nameKey).values()].flatMap((group) => {
      const spellings = [...groupBy(group.toSorted(), (word) => word)];
      const [usual] = must(minBy(spellings, ([word, uses]) => -uses.length - (knownTerm(word) ? 0.5 : 0)));
      const others = spellings.map(([word]) => word).filter((word) => word !== usual);
      return others.length > 0 ? { table, column, usual, others } : [];
    });
  });
}

/** Gives each word its commonest spelling, and says so. */
export function unifySpellings(city: CityRecord, languages: readonly Language[]): InputProblem[] {
  const found = respellingsIn(city, languages);
  if (found.length === 0) return [];
  const respelt = (column: string, text: Text): Text => {
    const usualOf = (word: string): string =>
      found.find((one) => one.column === column && one.others.includes(word))?.usual ?? word;
    return Object.fromEntries(Object.entries(text).map(([language, word]) => [language, usualOf(word)]));
  };
  const all = (column: string, texts: readonly Text[]): Text[] => [
    ...new Map(texts.map((text) => respelt(column, text)).map((text) => [JSON.stringify(text), text])).values(),
  ];
  for (const [index, hotel] of city.hotels.entries())
    city.hotels[index] = {
      ...hotel,
      services: all("services", hotel.services),
      brand: hotel.brand && respelt("brand", hotel.brand),
    };
  for (const [index, sight] of city.attractions.entries())
    city.attractions[index] = { ...sight, type: respelt("category", sight.type) };
  for (const [index, place] of city.restaurants.entries())
    city.restaurants[index] = { ...place, cuisines: all("cuisine", place.cuisines), tags: all("tags", place.tags) };
  const changes = found.map(({ usual, others }) => `"${others.join('" and "')}" as "${usual}"`);
  return [
    {
      place: anyName(city.name),
      cause: `words that differ only in letter case get their commonest spelling: ${changes.join(", ")}`,
    },
  ];
}
