import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { drawSkeleton } from "../../generator/travel/skeleton.js";
import { unsupportedBy } from "../../generator/travel/support.js";
import { groupBy, range } from "../../model/collections.js";
import { Random } from "../../model/random.js";
import { localizeSandbox, translate } from "../../model/travel/localize.js";
import { cityCalled } from "../../model/travel/pack.js";
import { roadTable } from "../../model/travel/road-table.js";
import { pointOf, roadNetwork } from "../../model/travel/roads.js";
import { TABLE_NAMES } from "../../model/travel/sandbox.js";
import { builtinCentre, builtinTravelPack } from "../../packs/travel/builtin.js";
import { isAtSea } from "../../packs/travel/regions.js";
import { kilometersApart } from "../../packs/travel/routes.js";
import { journeysBetween } from "../../packs/travel/timetable.js";
import { CHINESE_WORDS, REGIONAL_CUISINES } from "../../packs/travel/words-china.js";
import { WORLD_WORDS } from "../../packs/travel/words-world.js";
import { cutTrip } from "./packs.js";

const pack = builtinTravelPack();
const cuts = pack.cities.map((city, seed) =>
  cutTrip(pack, { destination: city.name.en, days: 2 + (seed % 6) }, { seed }),
);
const journeys = (from, to, mode) =>
  journeysBetween(pack, cityCalled(pack, from), cityCalled(pack, to), "2026-05-01").filter((one) => one.mode === mode);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const repeats = (values) => values.length - new Set(values).size;

describe("the built-in cities", () => {
  it("keep their places near their middle or in the outskirts, and their stations within reach", () => {
    expect(pack.cities.length).toBeGreaterThanOrEqual(24);
    for (const city of pack.cities) {
      const { hotels, attractions, restaurants } = city.places();
      const furthest = (spots) => Math.max(...spots.map((spot) => kilometersApart(spot, builtinCentre(city.name))));
      const places = groupBy([...hotels, ...attractions, ...restaurants], ({ address }) =>
        /outskirts/.test(address.en),
      );
      expect(furthest(places.get(false)), city.name.en).toBeLessThan(22);
      expect(furthest(places.get(true)), city.name.en).toBeLessThan(35);
      expect(places.get(true).filter(isAtSea), city.name.en).toEqual([]);
      expect(furthest(city.stations.map(({ position }) => position)), city.name.en).toBeLessThan(60);
    }
  });

  it.each([2, 3, 4, 5, 6, 7])("carry every kind and trap in %i days, which `generate` takes for granted", (days) => {
    expect(unsupportedBy(pack, days)).toEqual([]);
  });

  it("price hotels by their stars", () => {
    const byStars = groupBy(cityCalled(pack, "Chengdu").places().hotels, ({ stars }) => stars);
    const prices = [2, 3, 4, 5].map((stars) => mean(byStars.get(stars).map(({ price }) => price)));
    expect(prices).toEqual(prices.toSorted((a, b) => a - b));
  });

  it("have no train between far cities or to an island, and no flight between neighbours", () => {
    expect(journeys("Harbin", "Kunming", "train")).toEqual([]);
    expect(journeys("Sanya", "Nanning", "train")).toEqual([]);
    expect(journeys("Shanghai", "Hangzhou", "flight")).toEqual([]);
    expect(journeys("Harbin", "Kunming", "flight").length).toBeGreaterThan(10);
  });

  it("have trains that take about as long as real ones, also round the sea", () => {
    const fastest = (from, to) =>
      Math.min(...journeys(from, to, "train").map(({ segments }) => segments.at(-1).arrives - segments[0].departs));
    for (const [from, to, real] of [
      ["Beijing", "Shanghai", 265],
      ["Shanghai", "Hangzhou", 45],
      ["Beijing", "Dalian", 235],
    ]) {
      expect(Math.abs(fastest(from, to) / real - 1), `${from} to ${to}`).toBeLessThan(0.25);
    }
  });

  it("have no cuisine whose name is part of another's", () => {
    for (const cuisines of [[...CHINESE_WORDS.cuisines, ...REGIONAL_CUISINES], WORLD_WORDS.cuisines]) {
      const names = cuisines.flatMap(({ name }) => [name.en.toLowerCase(), name.zh]);
      expect(names.filter((name, at) => names.some((other, index) => index !== at && other.includes(name)))).toEqual(
        [],
      );
    }
  });
});

describe("a skeleton", () => {
  const draw = (wanted, seed = 0) => drawSkeleton(pack, { language: "en", days: 2, ...wanted }, new Random(seed));

  it("keeps what is fixed, in the language asked for", () => {
    const fixed = { departDate: "2027-01-30", days: 4, people: 5, rooms: 4 };
    expect(draw({ ...fixed, origin: "北京", destination: "xi'an" })).toEqual({
      ...fixed,
      origin: "Beijing",
      destination: "Xi'an",
    });
  });

  it("goes no further than a weekend allows, by the mode wanted", () => {
    for (const seed of range(20)) {
      const mode = seed % 2 ? "train" : "flight";
      const { origin, destination } = draw({ mode }, seed);
      const minutes = journeys(origin, destination, mode).map(
        ({ segments }) => segments.at(-1).arrives - segments[0].departs,
      );
      expect(Math.min(...minutes)).toBeLessThanOrEqual(210);
    }
  });

  it("says why there is none", () => {
    expect(draw({ destination: "Nanjin" }).wayOut).toContain("Nanjing");
    expect(draw({ destination: "Suzhou", mode: "flight" }).failed).toContain("no flight runs");
  });
});

describe("a sandbox", () => {
  it("is of about the published size, with each place once in the locations, at the same point", () => {
    for (const { sandbox, trip } of cuts) {
      const { hotels, attractions, restaurants, locations } = sandbox;
      expect(hotels).toHaveLength(19);
      expect(attractions.length).toBeGreaterThanOrEqual(2 * trip.days);
      expect(restaurants.length).toBeGreaterThan(140);
      expect(repeats(locations.map((row) => row.poi_name)) + repeats(locations.map(pointOf))).toBe(0);
      const points = new Map(locations.map((row) => [row.poi_name, pointOf(row)]));
      const misplaced = [
        ...[...hotels, ...attractions, ...restaurants].filter(
          (row) => points.get(row.name ?? row.attraction_name ?? row.restaurant_name) !== pointOf(row),
        ),
        ...restaurants.filter(
          (row) => points.get(row.nearby_attraction_name) !== row.nearby_attraction_coords.split(",").reverse().join(),
        ),
        ...locations.filter((row) => !row.address || !/^\d+\.\d{6},\d+\.\d{6}$/.test(pointOf(row))),
      ];
      expect(misplaced).toEqual([]);
    }
  });

  it("gives a number to one journey, changes only where no journey ends, and has roads to its stations", () => {
    let changes = 0;
    for (const { sandbox, trip } of cuts) {
      expect(repeats([...sandbox.trains, ...sandbox.flights].map((row) => row.train_no ?? row.flight_no))).toBe(0);
      const routes = [sandbox.trains, sandbox.flights].flatMap((rows) => [
        ...groupBy(rows, (row) => row.route_index).values(),
      ]);
      const ends = routes.flatMap((rows) => [rows[0].dep_station_name, rows.at(-1).arr_station_name]);
      const via = routes.flatMap((rows) => rows.slice(1).map((row) => row.dep_station_name));
      changes += via.length;
      expect(via.filter((name) => ends.includes(name))).toEqual([]);
      const there = routes.map((rows) =>
        rows[0].origin_city === trip.origin ? rows.at(-1).arr_station_name : rows[0].dep_station_name,
      );
      expect(there.filter((name) => !sandbox.locations.some((row) => row.poi_name === name))).toEqual([]);
    }
    expect(changes).toBeGreaterThan(cuts.length);
  });

  it("is wholly translated, and different names stay different", () => {
    for (const { sandbox, glossaries } of cuts) {
      const chinese = localizeSandbox(sandbox, glossaries.zh, "zh");
      const rows = TABLE_NAMES.flatMap((name) => chinese[name]);
      const cells = rows.flatMap(({ poi_type, ...row }) => Object.values(row));
      expect(cells.filter((cell) => /[A-Z][a-z]/.test(cell))).toEqual([]);
      expect(repeats(chinese.locations.map((row) => row.poi_name))).toBe(0);
    }
  });

  it("translates what the generator may write into it", () => {
    const cells = ["Monday,Sunday", "Gym;Swimming Pool", "Sufficient", "3", "constructor"];
    expect(cells.map((cell) => translate(cell, {}, "zh"))).toEqual([
      "周一,周日",
      "健身房;泳池",
      "充足",
      "3",
      "constructor",
    ]);
  });

  it("holds whatever a spec names", () => {
    const { hotels, attractions, restaurants } = cityCalled(pack, "Wuhan").places();
    for (const seed of range(6)) {
      const named = [hotels[seed * 6], attractions[seed * 4], restaurants[seed * 40]];
      const { number } = journeys("Beijing", "Wuhan", "train")[seed * 3].segments[0];
      const include = [...named.map(({ name }) => name.zh), number];
      const { sandbox } = cutTrip(pack, { origin: "Beijing", destination: "Wuhan" }, { seed, include });
      expect(sandbox.locations.map((row) => row.poi_name)).toEqual(
        expect.arrayContaining(named.map(({ name }) => name.en)),
      );
      expect(sandbox.trains.map((row) => row.train_no)).toContain(number);
    }
  });

  it("has a road table of every ordered pair, as the solver sees them", () => {
    const locations = cuts[0].sandbox.locations.slice(-40);
    const [first, second] = locations.map(pointOf);
    const roads = { ...cuts[0].sandbox.roads, given: `"${first}","${second}",1234,56,7.5\n` };
    const rows = parse([...roadTable({ locations, roads })].join(""), { columns: true });
    const network = roadNetwork(roads);
    const expected = locations.map(pointOf).flatMap((origin, _, points) =>
      points
        .filter((point) => point !== origin)
        .map((destination) => {
          const { meters, minutes, fare } = network(origin, destination);
          return {
            origin,
            destination,
            distance_meters: `${meters}`,
            duration_minutes: `${minutes}`,
            cost: `${fare / 100}`,
          };
        }),
    );
    expect(rows).toEqual(expected);
    expect(rows[0].cost).toBe("7.5");
  });
});
