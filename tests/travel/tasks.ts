import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { travelGeneration } from "../../generator/travel/generation.js";
import { findTravelCases } from "../../input/travel/find-cases.js";
import { readTravelCase } from "../../input/travel/read-case.js";
import { groupBy } from "../../model/collections.js";
import { Random } from "../../model/random.js";
import { writeInto } from "../../output/folder.js";
import { travelExport } from "../../output/travel/layout.js";
import { builtinTravelPack } from "../../packs/travel/builtin.js";
import { travelPacks } from "../../pipeline/travel/packs.js";
import { scoreTrip } from "../../scoring/travel/score.js";
import { loadSolving } from "../../solver/load.js";
import { verifyTrip } from "../../solver/travel/verify.js";
import { travelStatement } from "../../templates/travel/statement.js";
import { publishedTasks } from "../support/shared.js";

export const solving = await loadSolving();
export const builtin = builtinTravelPack();

export function lazily(make) {
  const made = [];
  return () => {
    if (made.length === 0) made.push(make());
    return made[0];
  };
}

export function asTask(draft, id = "0") {
  expect(draft.failed ?? draft.mistakes).toBeUndefined();
  const wording = draft.facets.languages.map((language) => [
    language,
    { text: travelStatement.question(draft.problem, language, new Random(id, language)), source: "template" },
  ]);
  return { ...draft, id, domain: "travel", wording: Object.fromEntries(wording) };
}

export function drawTask(settings, { index = 0, seed = "test", pack = builtin } = {}) {
  const complete = { difficulty: "standard", days: 3, languages: pack.languages, ...settings };
  const series = new Random(seed, JSON.stringify(complete));
  const order = { settings: complete, index, series, random: series.fork("task", index) };
  return asTask(travelGeneration.draw(order, pack, solving), `${complete.days}-${index}`);
}

/** `each` tasks of every length. */
export function generate({ each, difficulty = "standard", kinds, flags = {}, pack = builtin }) {
  return travelGeneration
    .variants({ difficulty, kinds, flags }, pack)
    .flatMap(({ settings }) => Array.from({ length: each }, (_, index) => drawTask(settings, { index, pack })));
}

export function exportTo(folder, tasks, sealed = false) {
  const listings = tasks.flatMap((task, position) =>
    travelExport.write(task, position, { sealed }).map(({ files, listing }) => {
      for (const file of files) writeInto(folder, file);
      return listing;
    }),
  );
  for (const [path, entries] of groupBy(listings, (listing) => listing.path)) {
    writeInto(folder, { path, content: JSON.stringify(entries.map(({ entry }) => entry)) });
  }
}

/** Exports the tasks, and holds each language's files, read afresh, to the proof and to both rule sets. */
export function expectSoundExport(folder, tasks) {
  exportTo(folder, tasks);
  const locations = findTravelCases(folder);
  expect(locations).toHaveLength(tasks.flatMap((task) => task.facets.languages).length);
  for (const location of locations) {
    const taskCase = readTravelCase(location);
    const { id, language, problem, key } = taskCase;
    const position = Number(id.split("/").at(-1));
    const { verdict, findings } = verifyTrip(taskCase, solving);
    expect({ id, verdict, findings }).toEqual({ id, verdict: "unique", findings: [] });
    expect(travelStatement.request(problem, language)).toEqual(
      travelStatement.request(tasks[position].problem, language),
    );
    const plan = JSON.parse(readFileSync(join(folder, `reference/${language}/id_${position}_converted.json`), "utf8"));
    for (const rules of ["official", "strict"]) {
      expect(scoreTrip(problem, key, plan, rules).failures, `${id}, ${rules}`).toEqual([]);
    }
  }
}

/** Imports published sandboxes, all of them or those at `paths`, as a pack in `folder`. */
export function publishedPack(folder, paths = [""]) {
  const { manifest, files } = travelPacks.fromPublished(paths.map((path) => join(publishedTasks(), path)));
  const content = JSON.stringify({ format: "planforge-pack", formatVersion: 1, name: "published", ...manifest });
  for (const file of [...files, { path: "pack.json", content }]) writeInto(folder, file);
  return travelPacks.open([folder]).data;
}

export const trapsIn = (task) => task.environment.filter(({ wrongAnswer }) => wrongAnswer).map(({ kind }) => kind);
