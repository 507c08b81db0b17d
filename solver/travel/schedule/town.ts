import { groupBy } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import { oncePer } from "../../../model/once.js";
import { MINUTES_PER_DAY, type Minutes } from "../../../model/time.js";
import { ALL_DAY } from "../../../model/travel/cells.js";
import { type Attraction, byName, type Records, type Restaurant, roadBetween } from "../../../model/travel/records.js";
import { coordinatesOf, type Point, type Road } from "../../../model/travel/roads.js";
import { SHORTEST_MEAL } from "../coverage.js";

/** A named place on the map. */
export interface Site {
  readonly id: number;
  readonly name: string;
  readonly point: Point;
  /** Kilometres on a flat map, which is good enough to guess what is near. */
  readonly x: number;
  readonly y: number;
  /** The roads looked up so far, by the id of their other end. Null where there is none. */
  readonly roads: (Road | null | undefined)[];
}

export type Sitting = "lunch" | "dinner";
export const SITTINGS: readonly Sitting[] = ["lunch", "dinner"];

/** Something to do. All sorts share one shape, which keeps the search's inner loop fast. */
export interface Stop {
  readonly type: "visit" | "meal" | "rest";
  /** Undefined for a meal whose restaurant is still to be chosen, near wherever the party then is. */
  readonly site: Site | undefined;
  readonly sitting: Sitting | undefined;
  readonly price: Cents;
  readonly opens: Minutes;
  readonly closes: Minutes;
  readonly closedOn: readonly number[];
  readonly shortest: Minutes;
  /** Long enough not to feel rushed. */
  readonly unhurried: Minutes;
  readonly longest: Minutes;
  /** How many minutes on the road it is worth. */
  readonly appeal: number;
  /** Empty for all but a restaurant, and for one that serves what many do. */
  readonly speciality: string;
}

export interface Town {
  readonly records: Records;
  readonly visits: readonly Stop[];
  /** Each restaurant once for each sitting, in the same order. */
  readonly meals: Readonly<Record<Sitting, readonly Stop[]>>;
  /** The restaurants that are listed near an attraction or a hotel, where an agent would come across them. */
  readonly listed: ReadonlySet<Site | undefined>;
  /** The median price of a meal: the yardstick for money in any currency. */
  readonly mealPrice: Cents;
  siteOf(name: string): Site | undefined;
}

/** A slot that ends at 24:00 is read as ending a minute earlier. */
const LAST_MINUTE = MINUTES_PER_DAY - 1;
const KILOMETERS_PER_DEGREE = 111;
const PLAIN_RATING = 4;
const MINUTES_PER_RATING_POINT = 25;
const VISIT_APPEAL = 20;
const SHORTEST_WORTHWHILE_VISIT = 45;

/** A cuisine with a larger share of a town's restaurants may come again and again. */
const EVERYDAY_CUISINE = 0.2;

function stopWith(fields: Pick<Stop, "type" | "shortest" | "unhurried" | "longest"> & Partial<Stop>): Stop {
  const { type, site, sitting, price = 0, opens = 0, closes = LAST_MINUTE, closedOn = [] } = fields;
  const { shortest, unhurried, longest, appeal = 0, speciality = "" } = fields;
  return {
    type,
    site,
    sitting,
    price,
    opens,
    closes: Math.min(closes, LAST_MINUTE),
    closedOn,
    shortest,
    unhurried,
    longest,
    appeal,
    speciality,
  };
}

const MEAL = { type: "meal", shortest: SHORTEST_MEAL, unhurried: SHORTEST_MEAL, longest: 75 } as const;

export function mealAnywhere(sitting: Sitting): Stop {
  return stopWith({ ...MEAL, sitting });
}

export function restAt(site: Site): Stop {
  return stopWith({ type: "rest", site, shortest: 20, unhurried: 25, longest: 360 });
}

function appealOf({ rating = PLAIN_RATING }: Attraction | Restaurant): number {
  return (Math.min(rating, 5) - PLAIN_RATING) * MINUTES_PER_RATING_POINT;
}

function visitTo(attraction: Attraction, site: Site | undefined): Stop[] {
  const { hours, price = 0, closedOn, shortestVisit = 60 } = attraction;
  const shortest = Math.max(1, shortestVisit);
  const longest = attraction.longestVisit ?? shortest + 60;
  if (!site || !hours || longest < shortest) return [];
  const { opens, closes } = hours;
  const wished = Math.max(SHORTEST_WORTHWHILE_VISIT, shortest + Math.floor((longest - shortest) / 15) * 5);
  const unhurried = Math.max(shortest, Math.min(wished, longest, closes - opens));
  const appeal = VISIT_APPEAL + appealOf(attraction);
  return [stopWith({ type: "visit", site, price, opens, closes, closedOn, shortest, unhurried, longest, appeal })];
}

function mealAt(restaurant: Restaurant, site: Site, sitting: Sitting, speciality: string): Stop {
  const { type, shortest, unhurried, longest } = MEAL;
  const { hours: { opens, closes } = ALL_DAY, price = 0 } = restaurant;
  const appeal = appealOf(restaurant);
  return stopWith({ type, site, sitting, price, opens, closes, shortest, unhurried, longest, appeal, speciality });
}

export const townOf = oncePer((records: Records): Town => {
  const sites = new Map<string, Site>();
  let narrowing: number | undefined;
  const siteOf = (name: string): Site | undefined => {
    const point = records.points.get(name);
    if (point === undefined || sites.has(name)) return sites.get(name);
    const [latitude, longitude] = coordinatesOf(point);
    narrowing ??= Math.cos((latitude * Math.PI) / 180);
    const x = longitude * narrowing * KILOMETERS_PER_DEGREE;
    const site = { id: sites.size, name, point, x, y: latitude * KILOMETERS_PER_DEGREE, roads: [] };
    sites.set(name, site);
    return site;
  };
  const visits = [...byName(records.attractions).values()].flatMap((place) => visitTo(place, siteOf(place.name)));
  const restaurants = [...byName(records.restaurants).values()];
  const cuisines = groupBy(restaurants, ({ cuisine }) => cuisine);
  const meals: Record<Sitting, Stop[]> = { lunch: [], dinner: [] };
  for (const place of restaurants) {
    const site = siteOf(place.name);
    const isEveryday = must(cuisines.get(place.cuisine)).length > restaurants.length * EVERYDAY_CUISINE;
    for (const sitting of site ? SITTINGS : [])
      meals[sitting].push(mealAt(place, must(site), sitting, isEveryday ? "" : place.cuisine));
  }
  const anchors = new Set([...records.attractions, ...records.hotels].map(({ name }) => records.points.get(name)));
  const listed = new Set(
    records.restaurants.filter(({ nearPoint }) => anchors.has(nearPoint)).map(({ name }) => siteOf(name)),
  );
  const prices = restaurants.map(({ price = 0 }) => price).sort((left, right) => left - right);
  const mealPrice = Math.max(100, prices[prices.length >> 1] ?? 0);
  return { records, visits, meals, listed, mealPrice, siteOf };
});

export function townWithout(town: Town, barred: ReadonlySet<Attraction | Restaurant>): Town {
  if (barred.size === 0) return town;
  const allowed = (stops: readonly Stop[], table: readonly (Attraction | Restaurant)[]): Stop[] => {
    const names = new Set(table.flatMap((place) => (barred.has(place) ? place.name : [])));
    return stops.filter(({ site }) => !names.has(site?.name ?? ""));
  };
  const { attractions, restaurants } = town.records;
  const meals = { lunch: allowed(town.meals.lunch, restaurants), dinner: allowed(town.meals.dinner, restaurants) };
  return { ...town, visits: allowed(town.visits, attractions), meals };
}

export function roadFrom(town: Town, from: Site, to: Site): Road | null {
  const known = from.roads[to.id];
  if (known !== undefined) return known;
  const road = roadBetween(town.records, from.point, to.point) ?? null;
  from.roads[to.id] = road;
  return road;
}

export function kilometersBetween(from: Site, to: Site): number {
  return Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);
}
