import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readCase } from "../../input/shopping/read-case.js";
import { readTravelCase } from "../../input/travel/read-case.js";
import { publishedTasks, recordedResults } from "../support/shared.js";

export const recordedText = (path) => readFileSync(join(recordedResults(), path), "utf8");
export const recordedJson = (path) => JSON.parse(recordedText(path));
export const recordedLines = (path) =>
  recordedText(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const cases = new Map();

/** By an id such as `travel/zh/16` or `shopping/level2/19`. */
export function publishedCase(id) {
  const [domain, series, number] = id.split("/");
  const [read, path] =
    domain === "travel"
      ? [readTravelCase, `travelplanning/database/database_${series}/id_${number}`]
      : [readCase, `shoppingplanning/database_${series}/case_${number}`];
  if (!cases.has(id)) cases.set(id, read({ id, domain, folder: join(publishedTasks(), path) }));
  return cases.get(id);
}
