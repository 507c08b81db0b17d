import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readTextTables } from "../../input/tables/read.js";
import { cityCalled } from "../../model/travel/pack.js";
import { pointOf, roadNetwork } from "../../model/travel/roads.js";
import { cityTools, travelPacks } from "../../pipeline/travel/packs.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";
import { expectSoundExport, generate } from "../travel/tasks.js";
import { cutTrip, EURO, importSheets, newCity, savePack } from "./packs.js";

const PORTO = `Name,Type,Lat,Lng,Price,Hours
  River Inn,Hotel,41.1410,-8.6120,€84.50,
  Tile Museum,Museum,41.1470,-8.6230,€7,9am-5pm
  Bridge Park,Park,41.1490,-8.6010,,
  Casa Um,Restaurant,41.1421,-8.6131,€18,
  Casa Dois,Restaurant,41.1462,-8.6222,€21,
  Casa Três,Cafe,41.1483,-8.6023,,
  Casa Quatro,Restaurant,41.1444,-8.6104,€30,
  Porto East,Station,41.1486,-8.5855,,
  Porto Field,Airport,41.2370,-8.6700,,`;
const open = (...drafts) => travelPacks.open(drafts.map(savePack)).data;
const reasons = ({ leftOut }) => leftOut.map(({ place, reason }) => `${place}: ${reason}`);

describe("importing one sheet of places", () => {
  it("keeps what is given, and marks what is made up", () => {
    const draft = importSheets({ "porto.csv": PORTO });
    expect(draft.manifest).toMatchObject({ languages: ["en"], currency: EURO });
    expect(draft.counts).toEqual({ cities: 1, stations: 2, hotels: 1, attractions: 2, restaurants: 4 });
    const city = cityCalled(open(draft), "Porto");
    expect(city.timeZone).toBe("Europe/Lisbon");
    const { hotels, attractions } = city.places();
    expect(hotels[0]).toMatchObject({ price: 8450, latitude: 41.141, longitude: -8.612 });
    expect(hotels[0].synthesised).toEqual(["address", "rating", "renovated", "services", "stars"]);
    expect(attractions[0]).toMatchObject({ type: { en: "Museum" }, opens: 540, closes: 1020, price: 700 });
    expect(attractions[1].synthesised).toEqual(expect.arrayContaining(["price", "opens", "closes"]));
  });

  const inPorto = PORTO.replace("Name", "City,Name").replace(/\n +/g, "\nPorto,");

  it("warns of a second spelling of a city, and of none where there is one", () => {
    const slip = importSheets({ "places.csv": inPorto.replace("Porto,Casa Um", "Porto.,Casa Um") });
    expect(slip.notes.join()).toContain(
      '"Porto.", with 1 place, is taken as a city of its own, but lies where "Porto"',
    );
    expect(importSheets({ "places.csv": inPorto }).notes.join()).not.toContain("city of its own");
  });

  it("says where the coordinates put a city, which shows that all are swapped", () => {
    const swapped = importSheets({ "porto.csv": PORTO.replace("Lat,Lng", "Lng,Lat") });
    expect(swapped.notes.join()).toMatch(/The coordinates put Porto in (?!Europe)/);
  });

  it("blames the coordinates, not the city, where none can be read", () => {
    const sheet = inPorto.replace(/(41|-8)\./g, "$1");
    expect(() => importSheets({ "places.csv": sheet })).toThrow(/^\S+ row 2, column Lat: "411410" .*decimal mark/);
  });

  it("takes a sight's Duration as its visit, and names the columns that a restaurant has no use for", () => {
    const draft = importSheets({
      "porto.csv": PORTO,
      "porto-sights.csv": "Name,Lat,Lng,Duration\nOld Mint,41.142,-8.615,90 min\nHigh Walk,41.143,-8.616,1-2.5 hours",
      "porto-restaurants.csv": "Name,Lat,Lng,Stars\nCasa Cinco,41.144,-8.617,2",
    });
    const { attractions } = cityCalled(open(draft), "Porto").places();
    expect(attractions.slice(2)).toMatchObject([{ minHours: 1.5 }, { minHours: 1, maxHours: 2.5 }]);
    expect(draft.notes.filter((note) => note.includes("not used"))).toEqual([
      expect.stringMatching(/restaurants.*Stars/),
    ]);
  });

  it("keeps a restaurant's closing days, and leaves it out of a trip that has one of them", () => {
    const sheet =
      "Name,Lat,Lng,Closed,Hours\nCasa Cinco,41.144,-8.617,Monday,\nCasa Seis,41.145,-8.618,,Mon-Sat 11am-10pm";
    const pack = open(importSheets({ "porto.csv": PORTO, "porto-restaurants.csv": sheet }));
    const served = (departDate) =>
      ["Casa Cinco", "Casa Seis"].filter((name) =>
        cutTrip(pack, { departDate }).sandbox.restaurants.some((row) => row.restaurant_name === name),
      );
    // A Thursday, a Saturday and a Monday, each with the next day.
    expect(["2026-07-02", "2026-07-04", "2026-07-06"].map(served)).toEqual([
      ["Casa Cinco", "Casa Seis"],
      ["Casa Cinco"],
      ["Casa Seis"],
    ]);
  });

  it("reads degrees, minutes and seconds", () => {
    const draft = importSheets({ "porto.csv": PORTO.replace("41.1410,-8.6120", "41°08′27.6″N,8° 36.72' W") });
    expect(cityCalled(open(draft), "Porto").places().hotels[0]).toMatchObject({ latitude: 41.141, longitude: -8.612 });
  });

  it("reports every row that it leaves out", () => {
    const draft = importSheets({
      "porto.csv": `${PORTO}
        river inn,Restaurant,41.1411,-8.6121,,
        Turned Round,Hotel,-8.6120,41.1410,,
        Far Off,Hotel,48.85,2.35,,
        Backwards,Museum,41.15,-8.61,,17:00-09:00
        Nowhere,Hotel,,,,
        Dollars,Hotel,41.15,-8.62,$90,
        Odd,Dentist,41.15,-8.63,,`,
    });
    expect(draft.counts).toMatchObject({ hotels: 1, attractions: 2, restaurants: 4 });
    expect(reasons(draft)).toEqual(
      [
        /^row 11, column Name: .*already used in row 2/,
        /^row 12, column Lat: latitude and longitude are swapped/,
        /^row 13, column Lat: it lies 12\d\d km from Porto/,
        /^row 14, column Hours: it opens at 17:00 and closes at 09:00/,
        /^row 15, column Lat: it has no coordinates/,
        /^row 16, column Price: the price is in \$/,
        /^row 17, column Type: "Dentist" is not a kind of place/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it("gives the same pack from semicolons, decimal commas and a title", () => {
    const saved = `My trip\n\n${PORTO.replaceAll(",", ";").replaceAll(".", ",").replace("Name;Type", "NAME;type")}`;
    expect(importSheets({ "porto.csv": saved }).files).toEqual(importSheets({ "porto.csv": PORTO }).files);
  });

  it("reads Chinese headings into a Chinese pack, with a built-in city's real stations", () => {
    const draft = importSheets({
      "地点.csv": `城市,名称,类型,经度,纬度,价格,开放时间,闭馆日
        杭州,湖畔小住,酒店,120.160,30.255,"¥1,299.00",,
        杭州,丝竹馆,景点,120.150,30.240,免费,上午9点-下午5点,周一`,
    });
    const pack = open(draft);
    const city = cityCalled(pack, "杭州");
    expect(pack.languages).toEqual(["zh"]);
    expect(city.stations.map(({ code }) => code)).toContain("HGH");
    expect(city.places().hotels).toMatchObject([{ price: 129_900 }]);
    expect(city.places().attractions).toMatchObject([{ price: 0, opens: 540, closes: 1020, closedOn: [1] }]);
  });

  it("takes a mapping, and asks for what it can't tell", () => {
    const sheet = { "places.csv": PORTO.replace("Lat,Lng", "North,East") };
    const mapping = { latitude: "North", longitude: "East" };
    expect(() => importSheets(sheet)).toThrow("no column for latitude or longitude");
    expect(() => importSheets(sheet, { mapping })).toThrow("--city");
    expect(importSheets(sheet, { mapping, flags: { city: "Porto" } }).leftOut).toEqual([]);
  });

  it("drops the sign that would make a name a formula in an export, and says so", () => {
    const draft = importSheets({ "porto.csv": PORTO.replace("River Inn", "=1+1 Inn") });
    expect(draft.files.find(({ path }) => path.endsWith("hotels.csv")).content).toContain(",1+1 Inn,");
    expect(draft.notes.join()).toMatch(/formula.*"=1\+1 Inn" as "1\+1 Inn"/);
    expect(cityCalled(open(draft), "Porto").places().hotels[0].name).toEqual({ en: "1+1 Inn" });
  });
});

describe("a pack's own timetable and roads", () => {
  const sheets = {
    "cities.csv": "City,Latitude,Longitude\nPorto,41.15,-8.61\nVigo,42.24,-8.72",
    "places.csv": PORTO,
    "trains.csv": `Journey,Train,Origin,Destination,From,To,Departs,Arrives,Fare
      a,T1,Vigo,Porto,Vigo Quay,Porto East,09:00,10:20,15.25
      b,T2,Porto,Vigo,Porto East,Midway,18:00,19:00,12
      b,T4,Porto,Vigo,Midway,Vigo Quay,19:30,21:45,12
      c,T6,Porto,Vigo,Porto East,Vigo Quay,22:30,01:50,9
      d,T8,Porto,Vigo,Porto East,Vigo Quay,12:00,11:00,9`,
    "roads.csv": "From,To,Distance (km),Minutes,Fare\nRiver Inn,Tile Museum,2.5,17,9\nRiver Inn,Tile Musem,1,1,1",
  };

  it("are used as given, in local times with true durations", () => {
    const draft = importSheets(sheets);
    expect(reasons(draft)).toEqual([
      expect.stringMatching(/^row 6, column Arrives: it arrives before it leaves/),
      expect.stringMatching(/^row 3, column To: .*The nearest is "Tile Museum"/),
    ]);
    const { sandbox } = cutTrip(open(draft), { departDate: "2026-07-01" });
    const rows = sandbox.trains.map((row) => [
      row.train_no,
      row.dep_datetime,
      row.arr_datetime,
      row.duration,
      row.price,
    ]);
    expect(rows.sort()).toEqual([
      ["T1", "2026-07-01 09:00:00", "2026-07-01 10:20:00", "140", "15.25"],
      ["T2", "2026-07-02 18:00:00", "2026-07-02 19:00:00", "60", "12"],
      ["T4", "2026-07-02 19:30:00", "2026-07-02 21:45:00", "75", "12"],
      ["T6", "2026-07-02 22:30:00", "2026-07-03 01:50:00", "140", "9"],
    ]);
    expect(sandbox.flights).toEqual([]);
    const [inn, museum] = ["River Inn", "Tile Museum"].map((name) =>
      pointOf(sandbox.locations.find((row) => row.poi_name === name)),
    );
    expect(roadNetwork(sandbox.roads)(museum, inn)).toEqual({ meters: 2500, minutes: 17, fare: 900 });
  });

  it("give the same files when the pack is imported again", () => {
    const draft = importSheets(sheets);
    const written = Object.fromEntries(draft.files.map(({ path, content }) => [path.replace("cities/", ""), content]));
    expect(importSheets(written, { currency: EURO }).files).toEqual(draft.files);
  });
});

describe("a new city", () => {
  it("in China is reached by train from the built-in ones, in both languages", () => {
    const pack = open(newCity({ city: "Luoyang", "other-name": "洛阳", at: "34.62,112.45" }));
    const { trip, sandbox, glossaries } = cutTrip(pack, { mode: "train", days: 7 });
    expect(trip.destination).toBe("Luoyang");
    expect(sandbox.trains.length).toBeGreaterThan(20);
    expect(glossaries.zh["Luoyang Station"]).toBe("洛阳站");
  });

  it("abroad follows summer time, and has a train only where one is wanted", () => {
    const euros = { currency: EURO };
    const pack = open(
      newCity({ city: "Vienna", at: "48.21,16.37" }, euros),
      newCity({ city: "Istanbul", at: "41.06,28.95", "trains-to": "none" }, euros),
    );
    const ahead = (departDate) => {
      const { sandbox } = cutTrip(pack, { origin: "Vienna", destination: "Istanbul", departDate });
      expect(sandbox.trains).toEqual([]);
      const row = sandbox.flights.find((flight) => flight.origin_city === "Vienna");
      return (Date.parse(`${row.arr_datetime}Z`) - Date.parse(`${row.dep_datetime}Z`)) / 60_000 - Number(row.duration);
    };
    expect([ahead("2026-01-10"), ahead("2026-07-10")]).toEqual([120, 60]);
  });

  it("alone and far from China is reached from a large airport nearby", () => {
    const pack = open(newCity({ city: "Sacramento", at: "38.58,-121.49" }));
    expect(cutTrip(pack, { days: 2 }).trip.origin).toBe("Los Angeles");
  });

  it("is refused at an impossible point", () => {
    expect(() => newCity({ city: "Tokyo", at: "139.69,35.69" })).toThrow("latitude first");
    expect(() => newCity({ city: "Atlantis", at: "30,-40" })).toThrow("open sea");
  });

  it("does not combine with a pack in another currency, or with the same city", () => {
    const vienna = { city: "Vienna", at: "48.21,16.37" };
    expect(() => open(newCity(vienna), newCity({ city: "Graz", at: "47.07,15.44" }, { currency: EURO }))).toThrow(
      "EUR",
    );
    expect(() => open(newCity(vienna), newCity(vienna))).toThrow("also has places in Vienna");
  });
});

describe("checking a pack", () => {
  it("lists all problems at once, and what to add", () => {
    const folder = savePack(importSheets({ "porto.csv": PORTO }));
    const [hotels, sights] = ["hotels", "attractions"].map((name) => join(folder, `cities/${name}.csv`));
    appendFileSync(hotels, "Porto,River Inn,41.15,-8.61,9\n");
    writeFileSync(sights, readFileSync(sights, "utf8").replace("Museum,7,", "Museum,seven,"));
    const { problems, support } = cityTools.check([folder]);
    expect(problems.map(({ file, place }) => [file, place])).toEqual([
      [sights, "row 2, column price"],
      [hotels, "row 3, column name"],
      [hotels, "row 3, column stars"],
    ]);
    expect(support.find(({ name }) => name === "3 days").needs).toContain(
      "Add 3 attractions and 2 restaurants to Porto",
    );
    expect(() => travelPacks.open([folder])).toThrow("row 2, column price");
  });

  it("names the kinds that it can't give", () => {
    const { support } = cityTools.check([savePack(importSheets({ "porto.csv": PORTO }))]);
    const needs = Object.fromEntries(support.map(({ name, needs }) => [name, needs]));
    expect(needs).toMatchObject({
      "2 days": undefined,
      hotel_highest_rated: undefined,
      hotel_cheapest_brand: expect.stringContaining("brand"),
      train_cheapest_direct: expect.stringContaining("trains_to"),
    });
    expect(support).toContainEqual({ topic: "travel traps", name: "closed_days", needs: undefined });
  });
});

describe("the European example", () => {
  it("gives unique trips of 2 to 5 days between its cities", () => {
    const folder = join(ROOT, "examples/european-cities");
    const tables = readdirSync(folder)
      .filter((name) => name.endsWith(".csv"))
      .flatMap((name) => readTextTables(join(folder, name)));
    const draft = cityTools.fromTables(tables, { mapping: {}, flags: {} });
    expect(draft.leftOut).toEqual([]);
    const tasks = generate({ each: 2, flags: { days: "2-5" }, pack: open(draft) });
    const cities = tasks.flatMap(({ problem }) => [problem.trip.origin, problem.trip.destination]);
    expect(new Set(cities)).toEqual(new Set(["Lisbon", "Madrid", "Barcelona", "Porto"]));
    expect(tasks[0].problem.currency).toEqual(EURO);
    expectSoundExport(scratchFolder(), tasks);
  });
});

describe("made-up station codes", () => {
  const codesIn = ({ cities }) => cities.flatMap(({ stations }) => stations.map(({ code }) => code));

  it("differ from one another and from given ones, in the pack's files and its timetable too", () => {
    const draft = importSheets({
      "porto.csv": `${PORTO}\nPorto West,Station,41.1500,-8.6400,,`,
      "stations.csv": "City,Type,Name,Code,Lat,Lng\nPorto,Station,Bolhao,POZ,41.1490,-8.6060",
      "trains.csv":
        "Mode,Origin,From,Destination,To,Departs,Arrives\ntrain,Porto,Porto West,Pombal,Pombal Halt,08:00,09:30",
    });
    const pack = open(draft);
    const [porto, pombal] = ["Porto", "Pombal"].map((name) => cityCalled(pack, name));
    const codes = codesIn({ cities: [porto, pombal] });
    expect(new Set(codes).size).toBe(codes.length);
    const codeOf = (city, name) => city.stations.find((station) => station.name.en === name).code;
    expect(codeOf(porto, "Bolhao")).toBe("POZ");
    const [{ from, to }] = pack.timetables.get(porto).get(pombal)[0].segments;
    expect([from.code, to.code]).toEqual([codeOf(porto, "Porto West"), codeOf(pombal, "Pombal Halt")]);
    const written = draft.files.find(({ path }) => path.endsWith("stations.csv")).content;
    expect(String(written).match(/POZ/g)).toHaveLength(1);
  });

  it("differ across packs, and from those of the built-in cities", () => {
    const at = { Salzburg: "47.80,13.04", Salamanca: "40.97,-5.66", Canterbury: "51.28,1.08" };
    const pack = open(...Object.entries(at).map(([city, at]) => newCity({ city, at })));
    const codes = codesIn(pack);
    const own = codesIn({ cities: Object.keys(at).map((name) => cityCalled(pack, name)) });
    expect(own.map((code) => codes.filter((other) => other === code).length)).toEqual([1, 1, 1, 1, 1, 1]);
  });
});
