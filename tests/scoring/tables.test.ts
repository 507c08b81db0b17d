import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseTable } from "../../input/travel/table-text.js";
import { readSandbox } from "../../input/travel/tables.js";
import { ROADS_PATH, TABLES } from "../../model/travel/sandbox.js";
import { scratchFolder } from "../support/scratch.js";
import { problem } from "./small-trip.js";

const { sandbox } = problem;
const HOTELS = TABLES.hotels.path;

function written(change = (text) => text, only = undefined) {
  const folder = scratchFolder();
  const files = Object.entries(TABLES).map(([name, { path, columns }]) => [
    path,
    stringify(sandbox[name], { header: true, columns }),
  ]);
  files.push([ROADS_PATH, `origin,destination,distance_meters,duration_minutes,cost\n${sandbox.roads.given}`]);
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), (only ?? path) === path ? change(text) : text);
  }
  return folder;
}

describe("reading a travel sandbox", () => {
  it.each([
    ["as written", (text) => text],
    ["with a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["with blank lines", (text) => `\n${text.replaceAll("\n", "\n\n")}`],
    ["without the last line break", (text) => text.trimEnd()],
    ["with a header in capitals", (text) => text.replace(/.*/, (header) => header.toUpperCase())],
    ["with a space after each comma", (text) => text.replaceAll(",", ", "), HOTELS],
    ["in UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["with quoted numbers", (text) => text.replaceAll(",20\n", ',"20.0"\n'), ROADS_PATH],
    ["with the last column first", (text) => text.replace(/^(.*),(\w+)$/gm, "$2,$1"), ROADS_PATH],
    ["without the services column", (text) => text.replace(/,(services)?$/gm, ""), HOTELS],
  ])("reads it %s", (_, change, only) => {
    expect(readSandbox(written(change, only))).toEqual(sandbox);
  });

  it("keeps quotes and line breaks inside a cell", () => {
    const folder = written((text) => text.replace("Cheap Beds", '"The ""Cheap""\nBeds"'), HOTELS);
    expect(readSandbox(folder).hotels[1].name).toBe('The "Cheap"\nBeds');
  });

  it("cuts any text into cells as csv-parse does", () => {
    const cells = fc.string({ unit: fc.constantFrom("a", " ", ",", '"', '"', "\n", "\r"), maxLength: 9 });
    const orNothing = (read) => {
      try {
        return read();
      } catch {
        return undefined;
      }
    };
    const options = { relax_column_count: true, relax_quotes: true, record_delimiter: ["\r\n", "\n", "\r"] };
    const agrees = (rows) => {
      const lines = orNothing(() => parse(rows, options).filter((line) => line.join("").trim()));
      const expected = lines?.every(({ length }) => length === 2) ? lines.map(([x, y]) => ({ x, y })) : undefined;
      expect(orNothing(() => parseTable(`x,y\n${rows}`, "", ["x", "y"], { numbers: [] }))).toEqual(expected);
    };
    fc.assert(fc.property(cells, agrees), { numRuns: 3000 });
  });

  it("does without a journey file, but not without hotels", () => {
    const folder = written();
    rmSync(join(folder, "flights"), { recursive: true });
    expect(readSandbox(folder).flights).toEqual([]);
    rmSync(join(folder, HOTELS));
    expect(() => readSandbox(folder)).toThrow(/hotels.csv: there is no such file/);
  });

  it.each([
    [HOTELS, (text) => text.replace("price", "prise"), /hotels.csv, row 1: the column price is missing.*"prise"/],
    [HOTELS, (text) => text.replace(",300,", ",¥300,"), /hotels.csv, row 2, column price: "¥300" is not a number/],
    [HOTELS, (text) => text.replace("Cheap Beds", "Cheap, Beds, Inc"), /row 3: it has 13 cells/],
    [HOTELS, (text) => text.replaceAll(",", ";"), /not separated by commas/],
    [HOTELS, (text) => `Hotels of Birch\n${text}`, /the first row is not the header/],
    [HOTELS, () => "", /it is empty/],
    [ROADS_PATH, (text) => text.replace(",10,", ",ten,"), /distance_matrix.csv, row 2, column duration_minutes/],
    [ROADS_PATH, (text) => `${text}the end\n`, /distance_matrix.csv, row \d+: it has 1 cells/],
    [ROADS_PATH, (text) => text.replace(",10,", ",,"), /distance_matrix.csv, row 2, column duration_minutes/],
  ])("refuses a bad %s by its place", (path, change, message) => {
    expect(() => readSandbox(written(change, path))).toThrow(message);
  });
});
