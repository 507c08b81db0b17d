import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { ROADS_PATH, TABLE_NAMES, TABLES } from "../../model/travel/sandbox.js";
import { writeInto } from "../../output/folder.js";
import { PORTBY, problemOf } from "./tiny.js";

export const ENTRIES = {
  train_cheapest_direct: { outbound_train_no: "T1", outbound_price: 50 },
  hotel_highest_rated: { hotel_name: "Harbour Inn", hotel_score: 4.8, hotel_price: 200 },
  restaurant_specific_tag_nearby: {
    attraction_name: "Old Fort",
    required_tag: "Terrace",
    restaurant_name: "Crab Shack",
  },
};

export function taskOf(
  meta = {},
  query = "We go to Portby on May 4, 2026 and return on the 5th. May 4, 2026 is Monday",
) {
  const trip = { org: "Homeford", dest: ["Portby"], days: 2, depart_date: "2026-05-04", return_date: "2026-05-05" };
  const meta_info = {
    ...trip,
    depart_weekday: 1,
    people_number: 2,
    room_number: 1,
    hard_constraints: ENTRIES,
    ...meta,
  };
  return { id: "7", query, query_with_constraints: "From 2026-05-04 to 2026-05-05.", meta_info };
}

/** Writes one task in the DeepPlanning layout, and gives its folder. */
export function writeTask(root, { task = taskOf(), town = {}, language = "en", csv = {} } = {}) {
  const { sandbox } = problemOf({ ...PORTBY, ...town });
  const folder = `travelplanning/database/database_${language}/id_${task.id}`;
  for (const name of TABLE_NAMES) {
    const content = stringify(sandbox[name], { header: true, columns: [...TABLES[name].columns], ...csv });
    writeInto(root, { path: `${folder}/${TABLES[name].path}`, content });
  }
  const roads = `origin,destination,distance_meters,duration_minutes,cost\n${sandbox.roads.given}`;
  writeInto(root, { path: `${folder}/${ROADS_PATH}`, content: roads });
  writeInto(root, {
    path: `travelplanning/data/travelplanning_query_${language}.json`,
    content: JSON.stringify([task]),
  });
  return join(root, folder);
}
