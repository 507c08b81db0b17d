import { groupBy, minBy } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import { suggest } from "../../../model/nearest.js";
import type { Minutes } from "../../../model/time.js";
import type { CityRecord } from "../../../model/travel/city-tables.js";
import type { Position, Text } from "../../../model/travel/pack.js";
import type { Mode } from "../../../model/travel/requirement.js";
import { isTimeZone } from "../../../model/travel/zones.js";
import { builtinCentre } from "../../../packs/travel/builtin.js";
import { builtinTwin, CITY_RADIUS_KILOMETERS, timeZoneAt } from "../../../packs/travel/regions.js";
import { kilometersApart } from "../../../packs/travel/routes.js";
import { splitList } from "../../tables/words.js";
import type { Field } from "./columns.js";
import type { Context, Row } from "./row.js";

type Known = Partial<Pick<CityRecord, "centre" | "timeZone" | "trainsTo" | "boarding" | "synthesised">>;

/** Names are compared without regard to case or width. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").toLowerCase();
}

export function trainsToIn(text: string): string[] {
  return /^(?:none|no|无)$/i.test(text) ? [] : splitList(text);
}

/** Unlike a mean, it is not dragged away by a misplaced row. */
export function middleOf(positions: readonly Position[]): Position | undefined {
  const median = (values: number[]): number => must(values.sort((a, b) => a - b)[Math.floor(values.length / 2)]);
  if (positions.length === 0) return undefined;
  return {
    latitude: median(positions.map((at) => at.latitude)),
    longitude: median(positions.map((at) => at.longitude)),
  };
}

/** The rules of a plan ask for half an hour before a flight. */
const BOARDING_MINUTES = { train: [0, 240], flight: [30, 240] } as const;

function boardingOf(row: Row, mode: Mode): Minutes | undefined {
  const [least, most] = BOARDING_MINUTES[mode];
  const minutes = row.within(`${mode}_boarding`, row.duration(`${mode}_boarding`, "minutes", most), least, most);
  return minutes && Math.round(minutes);
}

/** The cities of one pack, by any of their names. */
export class Atlas {
  readonly cities: CityRecord[] = [];
  readonly #byName = new Map<string, CityRecord>();
  /** With a list of cities, a name that is not on it is a slip; without one, it is a new city. */
  readonly #listed: boolean;

  /** `located` gives each place's row with the name of its city, if it has one. */
  constructor(
    readonly context: Context,
    cityRows: readonly Row[],
    located: readonly { readonly row: Row; readonly city: Text | undefined; readonly position: Position }[],
  ) {
    const groups = groupBy(located, ({ city }) => nameKey(Object.values(city ?? {})[0] ?? ""));
    const middle = (name: Text): Position | undefined =>
      middleOf(
        Object.values(name)
          .flatMap((text) => groups.get(nameKey(text)) ?? [])
          .map(({ position }) => position),
      );
    for (const row of cityRows) this.#read(row, middle);
    this.#listed = cityRows.length > 0;
    if (this.#listed) return;
    for (const group of groups.values()) {
      const spellings = groupBy(group, ({ city }) => JSON.stringify(city)).values();
      const name = minBy(spellings, ({ length }) => -length)?.[0]?.city;
      if (name && !this.find(name)) this.#add(name, { centre: middle(name) }, "UTC");
    }
  }

  #read(row: Row, middle: (name: Text) => Position | undefined): undefined {
    const field = row.either("name", "city");
    const name = row.words(field) ?? row.fault(field, "the city has no name", "Fill it in.");
    let centre = row.position();
    const timeZone = row.parsed(
      "time_zone",
      (zone) => (isTimeZone(zone) ? zone : undefined),
      "a time zone",
      "Europe/Paris",
    );
    const trains = row.text("trains_to");
    const boarding = { train: boardingOf(row, "train"), flight: boardingOf(row, "flight") };
    if (!name) return;
    if (this.find(name)) return row.fault(field, `${row.text(field)} is listed twice`, "Remove one of the rows.");
    const ofPlaces = middle(name);
    if (centre && ofPlaces && isSwapOf(centre, ofPlaces)) centre = row.swapped();
    const trainsTo = trains === undefined ? undefined : trainsToIn(trains);
    const marked = row.synthesised();
    // Its places are not to blame for a faulty row, so the city stays, with what could be read.
    this.#add(
      name,
      { centre: centre ?? ofPlaces, timeZone, trainsTo, boarding, synthesised: marked === "all" ? [] : marked },
      "UTC",
    );
  }

  #add(name: Text, known: Known, otherwiseZone: string): CityRecord {
    const twin = builtinTwin(name, known.centre);
    const centre = known.centre ?? (twin && builtinCentre(name));
    const city: CityRecord = {
      name,
      centre,
      timeZone: known.timeZone ?? twin?.timeZone ?? (centre ? timeZoneAt(centre) : otherwiseZone),
      trainsTo: known.trainsTo,
      boarding: known.boarding,
      synthesised: [...new Set([...(known.synthesised ?? []), ...(known.timeZone ? [] : ["time_zone"])])],
      stations: [],
      hotels: [],
      attractions: [],
      restaurants: [],
      roads: [],
    };
    this.cities.push(city);
    for (const text of Object.values(name)) this.#byName.set(nameKey(text), city);
    return city;
  }

  find(name: Text | undefined): CityRecord | undefined {
    return Object.values(name ?? {})
      .map((text) => this.#byName.get(nameKey(text)))
      .find(Boolean);
  }

  unknown(row: Row, field: Field): undefined {
    const name = row.text(field) ?? "";
    const known = this.cities.flatMap((city) => Object.values(city.name));
    const fix = /^[A-Z]{3}$/.test(name)
      ? "If it is an airport's code, add a sheet of stations with city, type, name and code."
      : `${suggest(name, known)} Correct it, or add the city.`.trim();
    return row.fault(field, `"${name}" is not one of the cities`, fix);
  }

  /** For a timetable, which may name a built-in city, or one that has no places and keeps the other end's time. */
  findOrAdd(name: Text, otherEnd: CityRecord | undefined): CityRecord | undefined {
    const isNew = (): boolean =>
      builtinTwin(name, undefined) !== undefined || (!this.#listed && otherEnd !== undefined);
    return this.find(name) ?? (isNew() ? this.#add(name, {}, otherEnd?.timeZone ?? "UTC") : undefined);
  }

  /** The city of a place: the one named, or else the nearest. It must be near. */
  locate(row: Row, name: Text | undefined, position: Position | undefined): CityRecord | undefined {
    const away = ({ centre }: CityRecord): number =>
      centre && position ? kilometersApart(centre, position) : Infinity;
    const city = name ? this.find(name) : this.cities.toSorted((a, b) => away(a) - away(b) || 0)[0];
    if (!city && name) return this.unknown(row, "city");
    if (!city)
      return row.fault("city", "nothing says which city this is in", "Add a column called city, or give --city NAME.");
    if (!position || !city.centre || away(city) <= CITY_RADIUS_KILOMETERS) return city;
    if (this.cities.some(({ centre }) => centre && (!name || centre === city.centre) && isSwapOf(position, centre)))
      return row.swapped();
    const cause = `it lies ${Math.round(away(city))} km from ${Object.values(city.name)[0]}`;
    return row.fault(row.either("latitude", "coordinates"), cause, "Correct its coordinates or its city.");
  }
}

function isSwapOf(position: Position, centre: Position): boolean {
  const swapped = { latitude: position.longitude, longitude: position.latitude };
  return (
    kilometersApart(position, centre) > CITY_RADIUS_KILOMETERS &&
    kilometersApart(swapped, centre) <= CITY_RADIUS_KILOMETERS
  );
}
