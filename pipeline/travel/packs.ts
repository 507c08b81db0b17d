import { basename } from "node:path";
import { csvText } from "../../input/tables/write.js";
import { isOpenData, readOpenData } from "../../input/travel/open-data.js";
import { accountsOf } from "../../input/travel/pack/account.js";
import { trainsToIn } from "../../input/travel/pack/atlas.js";
import { FIELDS } from "../../input/travel/pack/columns.js";
import { pointOfFlag } from "../../input/travel/pack/coordinates.js";
import { importCityTables, isCityTable } from "../../input/travel/pack/import.js";
import { openTravelPacks } from "../../input/travel/pack/open.js";
import { readPublishedCities } from "../../input/travel/pack/published.js";
import type { ReadTables } from "../../input/travel/pack/read.js";
import { distinct } from "../../model/collections.js";
import type { Packs } from "../../model/domain.js";
import { describeProblem, InputError } from "../../model/errors.js";
import type { PackDraft, PackOptions, PackTools } from "../../model/pack.js";
import { placeCount } from "../../model/travel/city-tables.js";
import type { TravelPack } from "../../model/travel/pack.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import { cityFiles } from "../../output/travel/pack-files.js";
import { synthesiseCity } from "../../packs/travel/new-city.js";
import { checkCities } from "./pack-check.js";

const PROBLEMS_SHOWN = 8;

/** Throws `InputError` if no place could be read. */
function cityDraft(
  { tables, problems, warnings }: ReadTables,
  credit: Pick<PackDraft["manifest"], "source" | "licence">,
  notes: readonly string[] = [],
): PackDraft {
  if (!tables.cities.some(placeCount)) {
    const none = {
      cause: "no hotel, attraction or restaurant could be read",
      fix: "Each needs a name, a latitude and a longitude. If these are products, add --domain shopping.",
    };
    throw new InputError([...problems.slice(0, PROBLEMS_SHOWN), none]);
  }
  const { files, counts, synthesised } = cityFiles(tables);
  return {
    manifest: { ...credit, languages: [...tables.languages], currency: tables.currency, synthesised },
    files: files.map(({ path, header, rows }) => ({ path, content: csvText(header, rows) })),
    counts,
    leftOut: problems.map(({ file = "", place = "", cause, fix }) => ({
      file,
      place,
      reason: describeProblem({ cause, fix }),
    })),
    notes: [...notes, ...warnings.map(describeProblem)],
  };
}

function newCity({ flags, currency, languages }: PackOptions): PackDraft {
  const { city: name, "other-name": otherName, "time-zone": timeZone, "trains-to": trains } = flags;
  if (name === undefined)
    throw new InputError({ place: "--city", cause: "a new city needs a name", fix: "Add --city NAME." });
  const { latitude, longitude } = pointOfFlag(flags.at);
  const trainsTo = trains === undefined ? undefined : trainsToIn(trains);
  const tables = synthesiseCity({ name, otherName, latitude, longitude, timeZone, trainsTo, currency, languages });
  const note =
    "The places lie within 3.5 km of the point given, or 32 km out, whatever is there. Move any that fall in water.";
  const credit = { source: "Made up by planforge, but for the city's name and position", licence: "MIT" };
  return cityDraft({ tables, problems: [], warnings: [] }, credit, [note]);
}

export const cityTools: PackTools = {
  needs: "a city's places need a name, a latitude and a longitude",
  fields: FIELDS,
  flags: {
    city: "The city of places whose rows name none, or the cities to take from a map: Lyon,Paris",
    at: "The middle of the city to take from a map: 48.857,2.352 (default: where the map puts it)",
    radius: "How many kilometres round it to take (default: 10)",
  },
  claim: (table, mapping) => (isCityTable(table, mapping) ? 2 : 0),
  fromTables(tables, options) {
    const idle = ["at", "radius"].find((flag) => options.flags[flag] !== undefined);
    if (idle)
      throw new InputError({
        place: `--${idle}`,
        cause: "it is only for OpenStreetMap extracts",
        fix: "Leave it out.",
      });
    const source = distinct(tables.map(({ file }) => basename(file))).join(", ");
    const read = importCityTables(tables, options);
    const draft = cityDraft(read, { source, licence: "Not stated" });
    return { ...draft, accounts: accountsOf(tables, options.mapping, cityFiles(read.tables).files) };
  },
  formats: {
    owns: isOpenData,
    async read(files, own, options) {
      const { tables, localCurrency, credit, attribution, notes } = await readOpenData(files, own, options);
      const read = importCityTables(tables, options, localCurrency);
      const draft = cityDraft(read, credit, notes.map(describeProblem));
      return { ...draft, attribution, accounts: accountsOf(own, options.mapping, cityFiles(read.tables).files) };
    },
  },
  starter: {
    flags: {
      city: "The city's name, in English or Chinese",
      at: "Its latitude and longitude: 48.857,2.352",
      "other-name": "Its name in the other language, for a pack in both",
      "time-zone": "Such as Europe/Paris (default: that of the position)",
      "trains-to": "The cities that its trains reach, or none (default: those nearby)",
    },
    create: newCity,
  },
  check: checkCities,
};

export const travelPacks: Packs<TravelPack> = {
  open: (folders) => openTravelPacks(folders, ({ trip }: TravelProblem) => [trip.origin, trip.destination]),
  fromPublished(folders) {
    const read = readPublishedCities(folders);
    const credit = {
      source: "The travel sandboxes of DeepPlanning, by Yinger Zhang and others at Alibaba's Qwen team",
      licence: "That of the copy it was imported from",
    };
    const notes = [
      "Where tasks differ on a place or a journey, the first task's record is kept. Every journey runs daily.",
      "cities/taxis.csv is fitted to the road tables; cities/roads.csv holds the rows that it does not give exactly.",
    ];
    return read && cityDraft(read, credit, notes);
  },
};
