import { minBy, range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import { Random } from "../../../model/random.js";
import type { CityRecord } from "../../../model/travel/city-tables.js";
import { anyName, type Position, type Text } from "../../../model/travel/pack.js";
import type { Mode } from "../../../model/travel/requirement.js";
import { term } from "../../../model/travel/vocabulary.js";
import { attractionDetails, hotelDetails, NIGHTLY_RATES, restaurantDetails } from "../../../packs/travel/details.js";
import { cuisine } from "../../../packs/travel/lexicon.js";
import { priceLevel } from "../../../packs/travel/prices.js";
import { stationCode } from "../../../packs/travel/regions.js";
import { minutesOpen } from "../../tables/hours.js";
import { saysNone } from "../../tables/words.js";
import { type Atlas, nameKey } from "./atlas.js";
import { branchNames } from "./branches.js";
import { closedDaysOf, hoursOf } from "./hours.js";
import { kindCalled, type PlaceKind, placeKindOf, sightLike } from "./kinds.js";
import { priceOf } from "./place-prices.js";
import type { Row } from "./row.js";
import { starsOf } from "./stars.js";
import { visitOf } from "./visits.js";

export interface PlaceRow {
  readonly row: Row;
  readonly city: Text | undefined;
  readonly position: Position | undefined;
}

interface Entry {
  readonly row: Row;
  readonly city: CityRecord;
  readonly place: Position & { readonly name: Text; readonly address: Text };
  /** Named after the place, so that what is made up for it does not depend on the other rows. */
  readonly random: Random;
  readonly level: number;
}

const HIGHEST_RATING = 10;
const NIGHTLIFE = /night|club|\bbars?\b|casino|disco\b|karaoke|夜|酒吧/i;
const LOCAL_FOOD = cuisine("Local Cuisine|本地菜", 85, "*|*");

function ratingOf(row: Row, madeUp: number): number {
  return row.or(
    "rating",
    row.number("rating", 0, HIGHEST_RATING, (cell) =>
      cell.replace(/\s*\([\d,.]+k?(?: reviews)?\)$/i, "").replace(/\s*(?:\/|out of)\s*(?:5|10)$/, ""),
    ),
    madeUp,
  );
}

function readHotel({ row, city, place, random, level }: Entry): void {
  const price = priceOf(row, "hotel");
  const fitting =
    price && minBy(range(4), (index) => Math.abs(Math.log(price / 100 / level / must(NIGHTLY_RATES[index + 1]))));
  const stars = row.or("stars", starsOf(row), 2 + (price ? must(fitting) : random.pick([0, 1, 1, 2, 2, 3])));
  const usual = hotelDetails(stars, level, random);
  const hotel = {
    ...place,
    stars,
    price: row.or("price", price, usual.price),
    rating: ratingOf(row, usual.rating),
    renovated: row.or("renovated", row.number("renovated", 1000, 2100), usual.renovated),
    brand: saysNone(row.text("brand") ?? "") ? undefined : row.words("brand"),
    services: row.or("services", row.list("services"), usual.services),
  };
  if (row.sound) city.hotels.push({ ...hotel, synthesised: row.synthesised() });
}

function readAttraction({ row, city, place, random, level }: Entry): void {
  const category = [row.words("category"), row.words("type")].find(
    (text) => text && kindCalled(anyName(text)) !== "attraction",
  );
  const like = sightLike(row.text("type"), category && anyName(category), anyName(place.name));
  const usual = attractionDetails(like, level, random);
  const isDaytime = !NIGHTLIFE.test(`${category ? anyName(category) : ""} ${anyName(place.name)}`);
  const { hours, daysOff } = hoursOf(row, usual, isDaytime);
  const open = minutesOpen(hours) / 60;
  const [shortest, longest] = visitOf(row, open);
  const [min, max] = [
    row.duration("min_hours", "hours", 24) ?? shortest,
    row.duration("max_hours", "hours", 24) ?? longest,
  ];
  const minHours = row.or("min_hours", min, Math.min(usual.minHours, max ?? open, open));
  const maxHours = row.or("max_hours", max, Math.max(usual.maxHours, minHours + 1));
  if (row.sound && minHours > maxHours)
    row.fault("max_hours", "the longest visit is shorter than the shortest", "Swap the two.");
  if (row.sound && minHours > open) {
    row.fault(
      row.either("min_hours", "visit_hours"),
      `a visit takes ${minHours} hours, longer than it is open`,
      "Correct one of them.",
    );
  }
  const about = term(`A place to visit in ${city.name.en}.`, `${city.name.zh}的一处景点。`);
  const attraction = {
    ...place,
    ...hours,
    type: row.or<Text>("category", category, usual.type),
    description: row.or<Text>("description", row.words("description"), about),
    rating: ratingOf(row, usual.rating),
    price: row.or("price", priceOf(row, "attraction"), usual.price),
    closedOn: row.or("closed_on", closedDaysOf(row, daysOff), usual.closedOn),
    minHours,
    maxHours,
  };
  if (row.sound) city.attractions.push({ ...attraction, synthesised: row.synthesised() });
}

function readRestaurant({ row, city, place, random, level }: Entry): void {
  const usual = restaurantDetails(LOCAL_FOOD, level, random);
  const cuisines = row
    .list(row.either("cuisine", "category"))
    ?.filter((text) => row.has("cuisine") || !kindCalled(anyName(text)));
  const { hours, daysOff } = hoursOf(row, usual, false);
  const restaurant = {
    ...place,
    ...hours,
    cuisines: row.or("cuisine", cuisines?.length ? cuisines : undefined, usual.cuisines),
    price: row.or("price", priceOf(row, "restaurant"), usual.price),
    rating: ratingOf(row, usual.rating),
    tags: row.or("tags", row.list("tags"), usual.tags),
    closedOn: closedDaysOf(row, daysOff),
  };
  if (row.sound) city.restaurants.push({ ...restaurant, synthesised: row.synthesised() });
}

const READERS = { hotel: readHotel, attraction: readAttraction, restaurant: readRestaurant } as const;

function isStation(kind: PlaceKind): kind is Mode {
  return kind === "train" || kind === "flight";
}

/** Adds each sound row to its city. */
export function readPlaces(rows: readonly PlaceRow[], atlas: Atlas): void {
  const level = priceLevel(atlas.context.currency);
  const firstRows = new Map<string, Row>();
  // In a pack, names are final: roads and prices refer to them.
  const branches = branchNames(atlas.context.formatVersion ? [] : rows);
  for (const { row, city: cityName, position } of rows) {
    const kind = placeKindOf(row);
    const name =
      branches.get(row) ??
      row.words("name") ??
      (row.sound ? row.fault("name", "it has no name", "Fill it in.") : undefined);
    const mayLackPosition = kind && isStation(kind) && cityName && !row.text("latitude") && !row.text("longitude");
    if (!position && row.sound && !mayLackPosition) {
      row.fault(row.either("latitude", "coordinates"), "it has no coordinates", "Fill in its latitude and longitude.");
    }
    // A city is known by its places, so without coordinates a row's city may be unknown through no fault of its name.
    const city = (position || (cityName && row.sound)) && atlas.locate(row, cityName, position);
    if (!kind || !name || !city) continue;

    // A plan names its places, so a name means one place in a city, whatever its kind.
    const keys = Object.entries(name).map(([language, text]) => `${anyName(city.name)}\n${language}\n${nameKey(text)}`);
    const first = keys.map((key) => firstRows.get(key)).find(Boolean);
    if (first) {
      const { file, place } = first.where();
      const cause = `the name "${anyName(name)}" is already used in ${file === row.sheet.file ? place : `${file}, ${place}`}`;
      row.fault("name", cause, "Remove one row, or give each its own address or name.");
    }
    const random = new Random("missing fields", anyName(city.name), anyName(name));
    if (isStation(kind)) {
      const code = row.or("code", row.label("code"), stationCode(name, kind, random));
      const station = { mode: kind, name, code, position, address: row.words("address"), timeZone: city.timeZone };
      if (row.sound) city.stations.push({ ...station, synthesised: row.synthesised() });
    } else if (position) {
      const address = row.or("address", row.words("address"), city.name);
      READERS[kind]({ row, city, place: { name, address, ...position }, random, level });
    }
    if (row.sound) for (const key of keys) firstRows.set(key, row);
  }
}
