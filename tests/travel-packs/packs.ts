import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { cutSandbox } from "../../generator/travel/cut.js";
import { drawSkeleton } from "../../generator/travel/skeleton.js";
import { readTextTables } from "../../input/tables/read.js";
import { readCityPack } from "../../input/travel/pack/open.js";
import { Random } from "../../model/random.js";
import { writeInto } from "../../output/folder.js";
import { importPack } from "../../pipeline/pack/import.js";
import { cityTools } from "../../pipeline/travel/packs.js";
import { scratchFolder } from "../support/scratch.js";

export function cutTrip(pack, wanted, { seed = 0, include } = {}) {
  const random = new Random("cut", seed);
  const trip = drawSkeleton(pack, { language: pack.languages[0], days: 2, ...wanted }, random);
  expect(trip.failed).toBeUndefined();
  return { trip, ...cutSandbox(pack, trip, { languages: pack.languages, include }, random) };
}

/** Imports sheets given as { "hotels.csv": text }. */
export function importSheets(sheets, options = {}) {
  const folder = scratchFolder();
  const tables = Object.entries(sheets).flatMap(([name, text]) => {
    writeFileSync(join(folder, name), text.replace(/^ +/gm, ""));
    return readTextTables(join(folder, name));
  });
  return cityTools.fromTables(tables, { mapping: {}, flags: {}, ...options });
}

export function savePack({ manifest, files }) {
  const folder = scratchFolder();
  const content = JSON.stringify({ format: "planforge-pack", formatVersion: 1, name: "test", ...manifest });
  for (const file of [...files, { path: "pack.json", content }]) writeInto(folder, file);
  return folder;
}

export const newCity = (flags, options = {}) => cityTools.starter.create({ mapping: {}, flags, ...options });

export const EURO = { code: "EUR", symbol: "€" };

/** Writes files given as { name: content } into a new folder. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), typeof content === "string" ? content.replace(/^ +/gm, "") : content);
  return folder;
}

/** Imports as the command does, and reads the pack back from its files. */
export async function importCities(sources, { currency, languages, source, ...flags } = {}) {
  const out = join(scratchFolder(), "pack");
  const written = await importPack({ sources, out, currency, languages, source, flags });
  const { tables, problems } = readCityPack(out);
  expect(problems).toEqual([]);
  return { ...written, ...tables, city: tables.cities[0], said: written.notes.join("\n") };
}

export const namesOf = (places) => places.map(({ name }) => name.en ?? name.zh);
