import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readCityPack } from "../../input/travel/pack/open.js";
import { cityTools } from "../../pipeline/travel/packs.js";
import { importSheets, savePack } from "./packs.js";

/** Imports, saves and reads back, so that each reading must also survive in the pack. */
function cityFrom(sheets) {
  const draft = importSheets(sheets);
  const folder = savePack(draft);
  const { tables, problems } = readCityPack(folder);
  expect(problems).toEqual([]);
  const reasons = draft.leftOut.map(({ reason }) => reason);
  return { ...tables.cities[0], currency: tables.currency.code, folder, report: draft.notes.join("\n"), reasons };
}

function placesWith(kind, header, cells) {
  const rows = cells.map((cell, at) => `Porto,Place ${at},41.14${at},-8.61,${cell}`);
  return cityFrom({ [`${kind}.csv`]: `City,Name,Lat,Lng,${header}\n${rows.join("\n")}` });
}

describe("a city's sheets as people write them", () => {
  it("in Chinese", () => {
    const city = cityFrom({
      "景点.csv": `城市,景点名称,经纬度,门票,开放时间,建议游玩时长
        喀什,古城,"75.99,39.47",成人60元，儿童30元,周二至周日 09:00-17:00,半天`,
      "酒店.csv": "城市,酒店名称,星级,经度,纬度,最低价,设施,品牌\n喀什,驿站,五星级,75.98,39.46,￥175起,无,无",
      "餐厅.csv": "城市,店名,经度,纬度,人均消费,营业时间\n喀什,面馆,75.97,39.46,￥94/人,11:00-14:00 17:00-21:00",
    });
    expect(city.reasons).toEqual([]);
    expect(city.attractions).toMatchObject([{ latitude: 39.47, price: 6000, closedOn: [1], minHours: 4 }]);
    expect(city.hotels).toMatchObject([{ stars: 5, price: 17_500, services: [], brand: undefined }]);
    expect(city.restaurants).toMatchObject([{ price: 9400, opens: 1020, closes: 1260 }]);
    expect(city.restaurants[0].synthesised).toContain("opens");
    expect(city.report).toContain('only the longest opening period is kept (row 2: "11:00-14:00 17:00-21:00" as');
  });

  it.each([
    ["经纬度", "24.9,118.6"],
    ["坐标", "118.6,24.9"],
    ["Coordinates", "118.6E, 24.9N"],
  ])("with %s as %s", (heading, cell) => {
    const { hotels } = cityFrom({ "hotels.csv": `city,name,${heading}\n泉州,驿站,"${cell}"` });
    expect(hotels).toMatchObject([{ latitude: 24.9, longitude: 118.6 }]);
  });

  it("with price levels, which are made up within their bands", () => {
    const { restaurants, currency } = placesWith("restaurants", "Price", ["€", "€€", "€€€€"]);
    const [low, middle, high] = restaurants.map(({ price }) => price / 100);
    expect(currency).toBe("EUR");
    expect([low <= 13, middle >= 13 && middle <= 25, high >= 50]).toEqual([true, true, true]);
    expect(restaurants[1].synthesised).toContain("price");
    expect(placesWith("restaurants", "Price level", ["2"]).restaurants[0].price).toBeGreaterThan(4000);
  });

  it("with words round a price", () => {
    const cells = [
      "Free (donation)",
      "$8 adults",
      "$10–20",
      "from $15",
      "$12 pp",
      "$18 (reduced $2)",
      "under $9",
      "free for children",
      "$20-10",
    ];
    const { attractions, reasons } = placesWith("attractions", "Price", cells);
    expect(attractions.map(({ price }) => price / 100)).toEqual([0, 8, 20, 15, 12, 18, 9]);
    expect(reasons).toHaveLength(2);
  });

  it("with half stars, but not ratings for stars", () => {
    const { hotels, reasons, report } = placesWith("hotels", "Stars", ["3.5", "Four", "经济型", "4.3"]);
    expect(hotels.map(({ stars }) => stars)).toEqual([3, 4, 2]);
    expect(hotels.map(({ synthesised }) => synthesised.includes("stars"))).toEqual([true, false, true]);
    expect(reasons).toEqual([expect.stringContaining("4.3 is no class of hotel")]);
    expect(report).toContain("half a star is rounded down");
  });

  it("with lengths of visit in words, and never an unknown unit for hours", () => {
    const cells = ["1个半小时", "1 hr 30 min", "半小时", "约两小时", "1天", "Half day", "2 days", "3 km"];
    const rows = cells.map((cell) => `${cell},10:00-17:00`);
    const { attractions, reasons } = placesWith("attractions", "Duration,Hours", rows);
    expect(attractions.map(({ minHours }) => minHours)).toEqual([1.5, 1.5, 0.5, 2, 7, 4]);
    expect(reasons).toHaveLength(2);
  });

  it("with 9:00 and 5:00 in two columns", () => {
    const rows = ["9:00,5:00", "18:00,02:00"];
    const { attractions, report } = placesWith("attractions", "Opens,Closes", rows);
    expect(attractions).toMatchObject([{ closes: 1020 }, { closes: 120 }]);
    expect(report).toContain("as 09:00-17:00");
    expect(placesWith("restaurants", "Opens,Closes", rows).reasons).toEqual([expect.stringMatching(/or afternoon/)]);
    expect(placesWith("attractions", "Opens,Closes", ["09:00,05:00"]).report).toContain("until the next morning");
  });

  it("with an unknown heading for names, which makes them no cities", () => {
    const sheet = { "eat.csv": "City,Eatery,Lat,Lng,Cuisine\nPorto,Casa Um,41.14,-8.61,Fish" };
    expect(() => importSheets(sheet)).toThrow("no column for name");
  });

  it("with a word in two letter cases, which an import unifies and a check warns of", () => {
    const { hotels, report, folder } = placesWith("hotels", "Amenities", ["Free wifi", "Free WiFi", "Free WiFi; Bar"]);
    expect(hotels[0].services).toEqual([{ en: "Free WiFi" }]);
    expect(report).toContain('"Free wifi" as "Free WiFi"');
    const file = join(folder, "cities/hotels.csv");
    writeFileSync(file, readFileSync(file, "utf8").replace("WiFi", "WIFI"));
    expect(cityTools.check([folder]).warnings).toContainEqual(
      expect.objectContaining({ file, cause: expect.stringContaining('also spelt "Free WIFI"') }),
    );
  });
});
