import { openTravelPacks } from "../input/travel/pack/open.js";
import { readPublishedCities } from "../input/travel/pack/published.js";
import type { ReadTables } from "../input/travel/pack/read.js";
import type { Packs } from "../model/domain.js";
import { describeProblem, InputError } from "../model/errors.js";
import type { PackDraft } from "../model/pack.js";
import { placeCount } from "../model/travel/city-tables.js";
import type { TravelPack } from "../model/travel/pack.js";
import { cityFiles } from "../output/travel/pack-files.js";

const PROBLEMS_SHOWN = 20;

/** Throws `InputError` if no place could be read. */
export function cityDraft(
  { tables, problems, warnings }: ReadTables,
  credit: Pick<PackDraft["manifest"], "source" | "licence">,
  notes: readonly string[] = [],
): PackDraft {
  if (!tables.cities.some(placeCount)) {
    const none = {
      cause: "no hotel, attraction or restaurant could be read",
      fix: "Each needs a name, a latitude and a longitude.",
    };
    throw new InputError([...problems.slice(0, PROBLEMS_SHOWN), none]);
  }
  const { files, counts, synthesised } = cityFiles(tables);
  return {
    manifest: { ...credit, languages: [...tables.languages], currency: tables.currency, synthesised },
    files,
    counts,
    leftOut: problems.map(({ file = "", place = "", cause, fix }) => ({
      file,
      place,
      reason: describeProblem({ cause, fix }),
    })),
    notes: [...notes, ...warnings.map(describeProblem)],
  };
}

export const travelPacks: Packs<TravelPack> = {
  open: openTravelPacks,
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
