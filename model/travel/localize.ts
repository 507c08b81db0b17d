import type { Language } from "../language.js";
import type { Glossary } from "./problem.js";
import type { TableName, TableRow, TravelSandbox } from "./sandbox.js";
import { knownTerm } from "./vocabulary.js";

function lookUp(text: string, glossary: Glossary, language: Language): string | undefined {
  return Object.hasOwn(glossary, text) ? glossary[text] : knownTerm(text)?.[language];
}

/**
 * A name, a word or a whole cell in `language`, which is the glossary's. The format's own words, such as weekdays and
 * services, need no entry. Lists are translated part by part, and what is not known (a train's number) stays as it is.
 */
export function translate(text: string, glossary: Glossary, language: Language): string {
  const whole = lookUp(text, glossary, language);
  if (whole !== undefined) return whole;
  const separator = text.includes(";") ? ";" : ",";
  if (!text.includes(separator)) return text;
  return text
    .split(separator)
    .map((part) => part && (lookUp(part, glossary, language) ?? part))
    .join(separator);
}

const JOURNEY_WORDS = [
  "origin_city",
  "destination_city",
  "dep_station_name",
  "arr_station_name",
  "seat_class",
  "seat_status",
] as const;

const WORDED_COLUMNS: { readonly [Name in TableName]: readonly (keyof TableRow<Name>)[] } = {
  trains: [...JOURNEY_WORDS, "train_type"],
  flights: [...JOURNEY_WORDS, "airline", "equip_size", "manufacturer"],
  hotels: ["city", "name", "address", "brand", "services"],
  attractions: [
    "city",
    "attraction_name",
    "description",
    "attraction_type",
    "address",
    "opening_time",
    "closing_time",
    "closing_dates",
  ],
  restaurants: ["restaurant_name", "city", "cuisine", "opening_time", "closing_time", "nearby_attraction_name", "tags"],
  locations: ["poi_name", "address"],
};

/** The same sandbox, row for row, in the glossary's language. */
export function localizeSandbox(sandbox: TravelSandbox, glossary: Glossary, language: Language): TravelSandbox {
  const known = new Map<string, string>();
  const say = (text: string): string => {
    let said = known.get(text);
    if (said === undefined) {
      said = translate(text, glossary, language);
      known.set(text, said);
    }
    return said;
  };
  const localize = <Column extends string>(
    rows: readonly Readonly<Record<Column, string>>[],
    columns: readonly NoInfer<Column>[],
  ): Record<Column, string>[] =>
    rows.map((row) => {
      const copy: Record<Column, string> = { ...row };
      for (const column of columns) copy[column] = say(row[column]);
      return copy;
    });
  return {
    trains: localize(sandbox.trains, WORDED_COLUMNS.trains),
    flights: localize(sandbox.flights, WORDED_COLUMNS.flights),
    hotels: localize(sandbox.hotels, WORDED_COLUMNS.hotels),
    attractions: localize(sandbox.attractions, WORDED_COLUMNS.attractions),
    restaurants: localize(sandbox.restaurants, WORDED_COLUMNS.restaurants),
    locations: localize(sandbox.locations, WORDED_COLUMNS.locations),
    roads: sandbox.roads,
  };
}
