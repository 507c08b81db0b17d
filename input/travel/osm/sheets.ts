import { groupBy, minBy } from "../../../model/collections.js";
import { InputError, type InputProblem, must } from "../../../model/errors.js";
import type { Language } from "../../../model/language.js";
import type { Currency } from "../../../model/money.js";
import type { PackOptions } from "../../../model/pack.js";
import type { Table } from "../../../model/table.js";
import { CHINA_TIME } from "../../../packs/travel/builtin.js";
import { currencyCodeIn } from "../../../packs/travel/prices.js";
import { timeZoneAt } from "../../../packs/travel/regions.js";
import { kilometersApart } from "../../../packs/travel/routes.js";
import { currencyNamed } from "../../tables/currencies.js";
import type { PlaceKind } from "../pack/kinds.js";
import { type Cells, madeTable } from "../pack/made-table.js";
import { centresOf, citiesAsked, isNamed, radiusOf } from "./areas.js";
import { cellsOf } from "./cells.js";
import { choosePlaces } from "./choose.js";
import { openOsmJson } from "./json.js";
import { type Located, type MapPlace, placesIn, type Survey, survey } from "./places.js";
import { nameIn } from "./tags.js";

export interface MapSheets {
  readonly tables: readonly Table[];
  /** That of the cities' country, where it is known. */
  readonly currency: Currency | undefined;
  readonly notes: readonly InputProblem[];
}

const AIRPORT_KILOMETERS = 50;
const SHEETS: Readonly<Record<PlaceKind, string>> = {
  train: "stations",
  flight: "stations",
  hotel: "hotels",
  attraction: "attractions",
  restaurant: "restaurants",
};

interface Town {
  readonly centre: Located;
  readonly found: number;
  readonly places: readonly MapPlace[];
}

async function townsIn(files: readonly string[], flags: PackOptions["flags"], notes: InputProblem[]): Promise<Town[]> {
  const [radius, asked] = [radiusOf(flags), citiesAsked(flags)];
  const { openPbf } = await import("./pbf.js");
  const surveys: Survey[] = [];
  for (const extract of files.map((file) => (/\.pbf$/i.test(file) ? openPbf(file) : openOsmJson(file))))
    surveys.push(await survey(extract, (tags) => asked.some((name) => isNamed(tags, name))));
  const centres = centresOf(surveys, flags);
  const centreOf = (place: MapPlace): Located => must(minBy(centres, (centre) => kilometersApart(centre, place)));
  let near: MapPlace[] = [];
  for (const surveyed of surveys) {
    let far = 0;
    const { places, unlocated } = await placesIn(surveyed, (place) => {
      const reach = place.sort.kind === "flight" ? Math.max(radius, AIRPORT_KILOMETERS) : radius;
      const isNear = kilometersApart(centreOf(place), place) <= reach;
      if (!isNear) far++;
      return isNear;
    });
    near = near.concat(places);
    const { file } = surveyed.extract;
    if (far > 0)
      notes.push({
        file,
        cause: `the limit of ${radius} km leaves out ${far} of its places`,
        fix: "--radius takes in more.",
      });
    const fix = /\.pbf$/i.test(file) ? undefined : "In an Overpass query, end with `out center;`.";
    if (unlocated > 0) notes.push({ file, cause: `it gives no position for ${unlocated} of its places`, fix });
  }
  const byCentre = groupBy(near, centreOf);
  return centres.map((centre) => {
    const found = byCentre.get(centre) ?? [];
    if (found.length > 0) return { centre, found: found.length, places: choosePlaces(found, centre) };
    const cause = `no named hotel, sight or restaurant lies within ${radius} km of ${nameIn(centre.tags, "en")}`;
    const fix =
      "Check --at, which has the latitude first, or widen --radius. In an Overpass query, end with `out center;`.";
    throw new InputError({ file: files.join(", "), cause, fix });
  });
}

/** The sheets of places in OpenStreetMap extracts. A row is numbered by its place's id on the map. */
export async function readMaps(files: readonly string[], options: PackOptions): Promise<MapSheets> {
  const notes: InputProblem[] = [];
  const towns = await townsIn(files, options.flags, notes);
  const zone = timeZoneAt(must(towns[0]).centre);
  const currency = options.currency ?? currencyNamed(currencyCodeIn(zone) ?? "");
  const languages = options.languages ?? [zone === CHINA_TIME ? "zh" : "en"];
  const worded = (field: string, textIn: (language: Language) => string): Cells =>
    Object.fromEntries(languages.map((language) => [`${field}_${language}`, textIn(language)]));

  const lines = towns.flatMap(({ centre, found, places }) => {
    const city = worded("city", (language) => nameIn(centre.tags, language));
    const at = `${centre.latitude.toFixed(4)},${centre.longitude.toFixed(4)}`;
    const name = nameIn(centre.tags, "en");
    notes.push({
      cause: `${name} is taken to lie at ${at}. Of ${found} places round it, the ${places.length} best known are read`,
    });
    const real = places.map((place) => {
      const names = worded("name", (language) => nameIn(place.tags, language));
      const cells = { ...city, ...names, ...cellsOf(place, currency, worded) };
      return { file: place.file, sheet: SHEETS[place.sort.kind], row: place.id, cells };
    });
    // With a railway station alone, a city could not be reached from anywhere.
    const has = (kind: PlaceKind): boolean => places.some(({ sort }) => sort.kind === kind);
    if (towns.length > 1 || has("flight") || !has("train")) return real;
    notes.push({ cause: `The extract has no airport for ${name}, so one is made up` });
    const airport = worded(
      "name",
      (language) => nameIn(centre.tags, language) + { en: " Airport", zh: "机场" }[language],
    );
    const cells = { ...city, ...airport, type: "airport", synthesised: "all" };
    return [...real, { file: must(files[0]), sheet: SHEETS.flight, row: 1, cells }];
  });
  const sheets = groupBy(lines, ({ file, sheet }) => `${file}\n${sheet}`).values();
  const tables = [...sheets].flatMap((rows) => madeTable(must(rows[0]).file, must(rows[0]).sheet, rows));
  return { tables, currency, notes };
}
