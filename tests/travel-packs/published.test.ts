import { join } from "node:path";
import { expect, it } from "vitest";
import { readSandbox } from "../../input/travel/tables.js";
import { localizeSandbox } from "../../model/travel/localize.js";
import { givenRows, pointOf, roadNetwork } from "../../model/travel/roads.js";
import { travelPacks } from "../../pipeline/travel/packs.js";
import { describeWithShared, publishedTasks } from "../support/shared.js";
import { cutTrip, savePack } from "./packs.js";

describeWithShared("a pack of published sandboxes", () => {
  const folderOf = (language) => join(publishedTasks(), `travelplanning/database/database_${language}/id_103`);

  it("keeps their records, timetable and roads, in both languages, on other dates", () => {
    const folders = ["en", "zh"].map(folderOf);
    const [english, chinese] = folders.map(readSandbox);
    const pack = travelPacks.open([savePack(travelPacks.fromPublished(folders))]).data;
    const { sandbox, glossaries } = cutTrip(pack, { departDate: "2027-02-03", days: 4, mode: "train" });

    const hotel = (row) => [row.name, row.address, pointOf(row), Number(row.price), Number(row.score)];
    const train = (row) => [
      row.train_no,
      row.dep_station_name,
      row.dep_datetime.slice(11),
      row.duration,
      Number(row.price),
    ];
    for (const [ours, theirs] of [
      [sandbox, english],
      [localizeSandbox(sandbox, glossaries.zh, "zh"), chinese],
    ]) {
      expect(ours.hotels.map(hotel).sort()).toEqual(theirs.hotels.map(hotel).sort());
      expect(theirs.trains.map(train)).toEqual(expect.arrayContaining(ours.trains.map(train)));
    }
    expect(new Set(sandbox.trains.map((row) => row.dep_date))).toEqual(new Set(["2027-02-03", "2027-02-06"]));

    const points = new Set(sandbox.locations.map(pointOf));
    const roads = roadNetwork(sandbox.roads);
    const shared = [...givenRows(english.roads.given)].filter(
      ({ from, to }) => from !== to && points.has(from) && points.has(to),
    );
    expect(shared.length).toBeGreaterThan(10_000);
    expect(shared.filter(({ from, to, road }) => JSON.stringify(roads(from, to)) !== JSON.stringify(road))).toEqual([]);
    expect(JSON.stringify(sandbox.roads).length).toBeLessThan(5000);
  });

  it("is in one language if they are", () => {
    expect(travelPacks.fromPublished([folderOf("zh")]).manifest.languages).toEqual(["zh"]);
  });
});
