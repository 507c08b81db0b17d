import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readCase } from "../../input/shopping/read-case.js";
import { readSandbox } from "../../input/travel/tables.js";
import { YUAN } from "../../model/money.js";
import { readEntry } from "../../templates/travel/entry.js";
import { publishedTasks, recordedResults } from "../support/shared.js";

export const recordedText = (path) => readFileSync(join(recordedResults(), path), "utf8");
export const recordedJson = (path) => JSON.parse(recordedText(path));
export const recordedLines = (path) =>
  recordedText(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const cases = new Map();

function readTrip(language, number) {
  const root = join(publishedTasks(), "travelplanning");
  const list = JSON.parse(readFileSync(join(root, `data/travelplanning_query_${language}.json`), "utf8"));
  const m = list.find((q) => q.id === number).meta_info;
  const entries = Object.entries(m.hard_constraints).map(([k, e]) => [k, readEntry(k, e)]);
  return {
    language,
    key: Object.fromEntries(entries.filter(([, r]) => r.key).map(([k, r]) => [k, r.key])),
    problem: {
      language,
      currency: YUAN,
      trip: {
        origin: m.org,
        destination: m.dest[0],
        departDate: m.depart_date,
        days: m.days,
        people: m.people_number,
        rooms: m.room_number,
      },
      constraints: entries.map(([, r]) => r.constraint),
      sandbox: readSandbox(join(root, `database/database_${language}/id_${number}`)),
    },
  };
}

/** By an id such as `travel/zh/16` or `shopping/level2/19`. */
export function publishedCase(id) {
  const [domain, series, number] = id.split("/");
  const folder = join(publishedTasks(), `shoppingplanning/database_${series}/case_${number}`);
  if (!cases.has(id)) cases.set(id, domain === "travel" ? readTrip(series, number) : readCase({ id, domain, folder }));
  return cases.get(id);
}
