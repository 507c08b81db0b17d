import { distinct, groupBy, sumOf } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import { Random } from "../../../model/random.js";
import { daysBetween, isIsoDate, MINUTES_PER_DAY, type Minutes } from "../../../model/time.js";
import type { CityRecord, JourneyRecord } from "../../../model/travel/city-tables.js";
import { anyName, isSameName, type Segment, type Station, type Text } from "../../../model/travel/pack.js";
import type { Mode } from "../../../model/travel/requirement.js";
import { knownTerm, SEAT_CLASSES, TRAIN_TYPES, term } from "../../../model/travel/vocabulary.js";
import { builtinTravelPack } from "../../../packs/travel/builtin.js";
import { CHINESE_CARRIERS, NARROW_BODIES } from "../../../packs/travel/carriers.js";
import { priced, priceLevel } from "../../../packs/travel/prices.js";
import { builtinTwin } from "../../../packs/travel/regions.js";
import { minutesOn } from "../../../packs/travel/timetable.js";
import { readClock } from "../../tables/times.js";
import type { Atlas } from "./atlas.js";
import { type Field, headingOf, titleOf } from "./columns.js";
import { readCalendar } from "./dates.js";
import { kindCalled, kindMentioned } from "./kinds.js";
import type { Row } from "./row.js";
import { looseStation, stationCalled, stationFor } from "./stations.js";

/** Any day on which no clocks change. It serves only to compare time zones. */
const ORDINARY_DAY = "2026-06-10";
/** An arrival before the departure is taken for the next day's, unless the journey would then be longer than this. */
const LONGEST_IMPLIED_MINUTES = 18 * 60;
const YUAN_PER_MINUTE: Readonly<Record<Mode, number>> = { train: 1.7, flight: 5.5 };
const PLENTY = /^(?:sufficient|available|plenty|充足|有)$/i;

function modeOf(row: Row): Mode | undefined {
  const headers = (["number", "carrier", "train_type"] as const).map((field) => headingOf(row.columns, field));
  const said = row.text("type");
  const kinds = [
    kindCalled(said) ?? kindMentioned(said ?? ""),
    kindMentioned(
      headers
        .join(" ")
        .replace(/airline|航空/i, " flight ")
        .replace("车次", " train "),
    ),
    kindMentioned(titleOf(row.sheet)),
  ];
  const mode = kinds.find((kind) => kind === "train" || kind === "flight");
  return (
    mode ??
    row.fault(
      "type",
      "nothing says whether this is a train or a flight",
      "In a column called mode, write train or flight.",
    )
  );
}

/** "08:05", "06:10+1" or "2026-05-03 08:05:00". */
function timeIn(text: string): { time: Minutes; date?: string; daysLater?: number } | undefined {
  const [, date, clock = "", later] = /^(?:(\d{4}-\d\d-\d\d)[ T])?(.+?)(?:\s*\(?\+(\d)\)?)?$/.exec(text) ?? [];
  const reading = readClock(clock);
  if (!("value" in reading) || (date && !isIsoDate(date))) return undefined;
  return { time: reading.value, ...(date && { date }), ...(later && { daysLater: Number(later) }) };
}

interface End {
  readonly city: CityRecord;
  readonly stationName: Text | undefined;
}

/** Stations are often named for their city: 上海虹桥, Paris Nord. The city is the pack's, or a built-in one. */
function cityNamedIn(station: Text, atlas: Atlas): CityRecord | undefined {
  const begins = (city: string): boolean =>
    Object.values(station).some(
      (name) => name.startsWith(city) && /^[ \p{Script=Han}-]/u.test(name.slice(city.length)),
    );
  const city = [...atlas.cities, ...builtinTravelPack().cities].find(({ name }) => Object.values(name).some(begins));
  const name = city && atlas.context.languages.map((language) => [language, city.name[language]]);
  return name && atlas.findOrAdd(Object.fromEntries(name), undefined);
}

/** Chinese timetables leave off the 站. A built-in city's station is added, as it has its true position. */
function stationNamed(city: CityRecord, mode: Mode, name: Text): Text {
  const full = { zh: `${anyName(name)}站` };
  if (stationCalled(city, mode, full)) return full;
  const real = builtinTwin(city.name, city.centre)?.stations.find(
    (it) => it.mode === mode && isSameName(it.name, full),
  );
  if (real) city.stations.push({ ...real, synthesised: [] });
  return real ? full : name;
}

/** One end of a journey. Either of its two columns may hold a city or a station. */
function endOf(
  row: Row,
  [cityField, stationField]: readonly [Field, Field],
  mode: Mode,
  atlas: Atlas,
  other?: End,
): End | undefined {
  const [cityName, stationName] = [row.words(cityField), row.words(stationField)];
  const name = cityName ?? stationName;
  if (!name) return undefined;
  const owner = atlas.find(name) ? undefined : atlas.cities.find((city) => stationCalled(city, mode, name));
  if (owner) return { city: owner, stationName: name };
  const named = cityName || atlas.find(name) ? undefined : cityNamedIn(name, atlas);
  if (named) return { city: named, stationName: stationNamed(named, mode, name) };
  const city =
    cityName || !other ? atlas.findOrAdd(name, other?.city) : (atlas.find(name) ?? atlas.findOrAdd(name, undefined));
  return city && { city, stationName: cityName && stationName };
}

function airlineOf(row: Row, number: string): Pick<Segment, "carrier"> {
  const code = number.slice(0, 2).toUpperCase();
  const usual = CHINESE_CARRIERS.airlines.find((airline) => airline.code === code)?.name;
  return { carrier: row.or<Text>("carrier", row.words("carrier"), usual ?? term(`Airline ${code}`, `${code}航空`)) };
}

/** Who runs a train is not its type. Without a type, its number may begin with one: G101, Nozomi 7, ICE 503. */
function trainOf(row: Row, number: string): Pick<Segment, "carrier" | "operator"> {
  const [type, operator] = [row.words("train_type"), row.words("carrier")];
  // Packs of format 1 keep the type under carrier.
  const holdsType = (text: Text): boolean => row.context.formatVersion === 1 || !!knownTerm(anyName(text));
  if (!type && operator && holdsType(operator)) return { carrier: operator };
  const word = /^(\p{L}[\p{L} ]*\p{L}) \d/u.exec(number)?.[1];
  const usual =
    CHINESE_CARRIERS.trains.find(({ prefix }) => new RegExp(`^${prefix}\\d`).test(number))?.type ??
    (word ? term(word, word) : TRAIN_TYPES.intercity);
  if (!type && operator)
    row.remark("carrier", "a carrier is not the train's type, which is taken from its number", `"${usual.en}"`);
  return { carrier: row.or<Text>("train_type", type, usual), ...(operator && { operator }) };
}

function aircraftOf(row: Row, random: Random): Segment["aircraft"] {
  const [model, maker] = [row.label("aircraft"), row.words("manufacturer")];
  const fitting = NARROW_BODIES.filter(({ manufacturer }) =>
    maker ? isSameName(manufacturer, maker) : !model || /^(?:b|7)/i.test(model) === (manufacturer.en === "Boeing"),
  );
  const usual = random.pick(fitting.length > 0 ? fitting : NARROW_BODIES);
  return {
    model: row.or("aircraft", model, fitting.length > 0 ? usual.model : "Jet"),
    size: row.or<Text>("aircraft_size", row.words("aircraft_size"), usual.size),
    manufacturer: row.or<Text>("manufacturer", maker, usual.manufacturer),
  };
}

/** A row's two times, counted from the midnight that starts the journey, which `start` dates if the rows have dates. */
function timesOf(
  row: Row,
  stations: Pick<Segment, "from" | "to">,
  earliest: Minutes,
  start?: string,
): Pick<Segment, "departs" | "arrives"> | undefined {
  const [leaving, arriving] = (["departs", "arrives"] as const).map((field) => {
    if (!row.text(field)) return row.fault(field, "the time is missing", "Fill it in.");
    const read = row.parsed(field, timeIn, "a time", "08:05, or 06:10+1 for the next day");
    const days = read?.date && start ? daysBetween(start, read.date) : read?.daysLater;
    return read && { at: read.time + (days ?? 0) * MINUTES_PER_DAY, dated: days !== undefined };
  });
  if (!leaving || !arriving) return undefined;
  const departs = leaving.at + (leaving.at < earliest && !leaving.dated ? MINUTES_PER_DAY : 0);
  const lasts = (arrives: Minutes): Minutes => minutesOn({ ...stations, departs, arrives }, ORDINARY_DAY);
  const nextDay = !arriving.dated && lasts(arriving.at) <= 0;
  const arrives = arriving.at + (nextDay ? MINUTES_PER_DAY : 0);
  if (departs < earliest || (nextDay && departs - earliest > LONGEST_IMPLIED_MINUTES && earliest > 0)) {
    return row.fault("departs", "it leaves before the segment before it arrives", "Correct the times.");
  }
  if (lasts(arrives) <= 0 || (nextDay && lasts(arrives) > LONGEST_IMPLIED_MINUTES)) {
    return row.fault(
      "arrives",
      "it arrives before it leaves",
      "Give local times, with +1 after an arrival on the next day.",
    );
  }
  return { departs, arrives };
}

function readJourney(rows: readonly Row[], atlas: Atlas): JourneyRecord | undefined {
  const [first, last] = [must(rows[0]), must(rows.at(-1))];
  const mode = modeOf(first);
  if (!mode) return undefined;
  const start = (other?: End): End | undefined => endOf(first, ["origin", "from"], mode, atlas, other);
  const finish = endOf(last, ["destination", "to"], mode, atlas, start());
  const origin = start(finish);
  if (!origin) atlas.unknown(first, first.either("origin", "from"));
  if (!finish) atlas.unknown(last, last.either("destination", "to"));
  if (!origin || !finish) return undefined;
  if (origin.city === finish.city)
    return last.fault(last.either("destination", "to"), "it ends in the city where it starts", "Correct it.");

  const station = (row: Row, field: "from" | "to", end: End | undefined): Station | undefined => {
    const code = row.label(`${field}_code`);
    if (end)
      return (
        stationFor(end.city, mode, end.stationName, code) ??
        row.fault(field, `${anyName(end.city.name)} has no station for it`, "Name the station.")
      );
    const name = row.words(field) ?? row.fault(field, "the station of the change is missing", "Fill it in.");
    const known = name && atlas.cities.map((city) => stationCalled(city, mode, name)).find(Boolean);
    return known ?? (name && looseStation(name, mode, code, origin.city.timeZone));
  };
  const random = new Random(
    "journey",
    anyName(origin.city.name),
    anyName(finish.city.name),
    mode,
    first.text("departs") ?? "",
  );
  const segments: Segment[] = [];
  for (const row of rows) {
    const [from, to] = [
      station(row, "from", row === first ? origin : undefined),
      station(row, "to", row === last ? finish : undefined),
    ];
    const before = segments.at(-1);
    const times =
      from && to && timesOf(row, { from, to }, before?.arrives ?? 0, timeIn(first.text("departs") ?? "")?.date);
    if (!from || !to || !times) return undefined;
    if (before && !isSameName(before.to.name, from.name))
      return row.fault("from", "it does not leave from where the segment before it arrives", "Correct the station.");
    const number = row.or(
      "number",
      row.label("number"),
      `${mode === "train" ? "IC" : "XM"}${random.integer(1000, 9999)}`,
    );
    const aircraft = mode === "flight" ? aircraftOf(row, random) : undefined;
    segments.push({ number, ...(mode === "train" ? trainOf : airlineOf)(row, number), from, to, ...times, aircraft });
  }
  const yuan =
    sumOf(segments, (segment) => minutesOn(segment, ORDINARY_DAY)) * YUAN_PER_MINUTE[mode] * random.between(0.8, 1.25);
  const price = first.or("price", first.money("price"), priced(yuan, priceLevel(atlas.context.currency)));
  const seatClass = first.or<Text>(
    "class",
    first.words("class"),
    mode === "train" ? SEAT_CLASSES.secondSeat : SEAT_CLASSES.economy,
  );
  const seatsOf = (row: Row): number =>
    (PLENTY.test(row.text("seats") ?? "") ? undefined : row.number("seats", 0, 10_000)) ?? Infinity;
  const seats = Math.floor(Math.min(...rows.map(seatsOf)));
  const calendar = readCalendar(first);
  const marks = rows.map((row) => row.synthesised());
  if (!rows.every((row) => row.sound)) return undefined;
  return {
    origin: origin.city,
    destination: finish.city,
    mode,
    segments,
    seatClass,
    price,
    seats: seats === Infinity ? undefined : seats,
    ...(calendar && { calendar }),
    synthesised: marks.includes("all") ? "all" : distinct(marks.flat()),
  };
}

/** Rows of one sheet with the same cities, date and `journey` are the segments of one journey, in order. */
export function readJourneys(rows: readonly Row[], atlas: Atlas): JourneyRecord[] {
  const keyOf = (row: Row): Row | string =>
    row.text("journey")
      ? [
          row.sheet.file,
          row.sheet.sheet,
          ...(["journey", "origin", "destination", "date"] as const).map((field) => row.text(field)),
        ].join("\n")
      : row;
  const firstRows = new Map<string, Row>();
  return [...groupBy(rows, keyOf).values()].flatMap((group) => {
    const journey = readJourney(group, atlas);
    const row = must(group[0]);
    if (!journey) {
      for (const other of group.filter(({ sound }) => sound))
        other.fault("journey", "another row of its journey can't be used", "Mend that row.");
      return [];
    }
    const runs = journey.segments.map(({ number, from, to, departs }) => [
      number,
      anyName(from.name),
      anyName(to.name),
      departs,
    ]);
    const key = JSON.stringify([
      anyName(journey.origin.name),
      anyName(journey.destination.name),
      runs,
      anyName(journey.seatClass),
      journey.calendar,
    ]);
    const first = firstRows.get(key);
    if (first)
      row.fault(
        "number",
        `this journey is already in ${first.where().place}`,
        "Remove one, or say under runs_on when each runs.",
      );
    else firstRows.set(key, row);
    return first ? [] : [journey];
  });
}
