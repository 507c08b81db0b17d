import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTables, readTextTables } from "../../input/tables/read.js";
import { csvText } from "../../input/tables/write.js";
import { fileWith, sheetXml, workbookOf, zipOf } from "./support.js";

const gridOf = ({ header, rows }) => [header, ...rows.map(({ cells }) => cells)];
const read = (content, name?, options?) => readTextTables(fileWith(content, name), options)[0];

describe("a table as people save it", () => {
  const CLEAN = 'name,price\n"Lamp, tall",12\nCafé mug,7\n';
  test.each([
    ["with a byte-order mark", `\uFEFF${CLEAN}`],
    ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["with CR", CLEAN.replaceAll("\n", "\r")],
    ["in UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["in big-endian UTF-16 without a mark", Buffer.from(CLEAN, "utf16le").swap16()],
    ["in Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["with decomposed accents", CLEAN.normalize("NFD")],
    ["with semicolons", "name;price\nLamp, tall;12\nCafé mug;7"],
    ["with tabs", "name\tprice\nLamp, tall\t12\nCafé mug\t7"],
    ["with a sep= line", "sep=|\nname|price\nLamp, tall|12\nCafé mug|7"],
    ["under a title", `Price list,\nExported by,Sales\n,\n${CLEAN}`],
    ["with blank rows and columns", ',,,\n,name,,price\n\n,"Lamp, tall",,12\n,,,\n,Café mug,,7,,\n'],
    ["with spaces round its cells", 'name , price\n"Lamp, tall", "12"\n Café mug , 7\n'],
    ["joined from two files", `${CLEAN}name,price\n`],
    ["as JSON", '[{"name":"Lamp, tall","price":12},{"price":"7","name":"Café mug"}]'],
    [
      "as a list inside JSON",
      '{"count":2,"data":{"items":[{"name":"Lamp, tall","price":12},{"name":"Café mug","price":7}]}}',
    ],
    [
      "as JSON with Python's NaN",
      '{"mean":NaN,"items":[{"name":"Lamp, tall","price":12},{"name":"Café mug","price":7}]}',
    ],
    ["as JSONL", '{"name":"Lamp, tall","price":12}\n\n{"name":"Café mug","price":7}\n'],
  ])("%s reads like the clean one", (_, content) => {
    expect(gridOf(read(content))).toEqual([
      ["name", "price"],
      ["Lamp, tall", "12"],
      ["Café mug", "7"],
    ]);
  });

  test("GBK is told from Windows-1252, though either can decode the other", () => {
    expect(gridOf(read(Buffer.from("c3fbb3c62cbcdbb8f10acca8b5c62c35", "hex")))).toEqual([
      ["名称", "价格"],
      ["台灯", "5"],
    ]);
    expect(read(Buffer.from("name;price\nGr\xf6\xdfe M\xfcller;5 \x80;", "latin1")).rows[0].cells).toEqual([
      "Größe Müller",
      "5 €",
    ]);
  });

  test("another encoding is refused until it is named", () => {
    const russian = Buffer.concat([Buffer.from("name,price\n"), Buffer.from("cbe0ecefe0", "hex"), Buffer.from(",5")]);
    expect(() => read(russian)).toThrow(/line 2.*--encoding/);
    expect(read(russian, "a.csv", { encoding: "windows-1251" }).rows[0].cells[0]).toBe("Лампа");
  });

  test("rows keep the numbers that a spreadsheet shows", () => {
    const table = read('Title\n\nname,price\n"two\nlines",1\n\n27" screen,2\nslipped,1,299\n');
    expect(table.rows).toEqual([
      { row: 4, cells: ["two\nlines", "1"] },
      { row: 6, cells: ['27" screen', "2"] },
    ]);
    expect(table.broken).toEqual([{ row: 7, cause: expect.stringContaining("3 cells") }]);
  });

  test("a workbook gives every sheet, with its times, dates and merged cells", async () => {
    const file = fileWith(
      workbookOf({
        Hours: sheetXml([
          ["Opening hours"],
          [],
          ["name", "opens", "since"],
          ["Zoo", { time: 0.395833333333 }, { date: 45000 }],
        ]),
        Empty: sheetXml([]),
        Goods: sheetXml(
          [
            ["type", "name", "price"],
            ["Mugs", "A", 0.1 + 0.2],
            ["", "B", 2],
            ["", "C", 3],
          ],
          ["A2:A3"],
        ),
      }),
      "book.xlsx",
    );
    const [hours, goods] = await readTables(file);
    expect(hours).toMatchObject({ sheet: "Hours", rows: [{ row: 4, cells: ["Zoo", "09:30", "2023-03-15"] }] });
    expect(gridOf(goods).slice(1)).toEqual([
      ["Mugs", "A", "0.3"],
      ["Mugs", "B", "2"],
      ["", "C", "3"],
    ]);
  });
});

const SMALL = {
  Sheet1: sheetXml([
    ["name", "price"],
    ["A", 1],
  ]),
};

test.each([
  ["nothing", " \n", /empty/],
  ["an unclosed quote", 'name,price\nA,1\n"B,2\nC,3\n', /row 3.*not closed/],
  ["a quote that swallows a row", 'name,price\n"B,2\nC 27" wide,3\n', /row 2.*not closed/],
  ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), /old \.xls/],
  ["another archive", zipOf({ "a.txt": "a" }), /not an xlsx/],
  ["half a workbook", workbookOf(SMALL).subarray(0, 300), /damaged/],
  ["a workbook that unpacks too far", workbookOf(SMALL, 2 ** 30), /limit of 300 MB/],
  ["a workbook that hides its size", workbookOf(SMALL, 10), /damaged/],
  [
    "a cell in a far corner",
    workbookOf({ A: '<worksheet><sheetData><row><c r="XFD900000"><v>1</v></c></row></sheetData></worksheet>' }),
    /1,000 columns/,
  ],
  ["too many rows", `name,price\n${"a,1\n".repeat(1_000_002)}`, /1,000,000 rows/],
])("%s is refused by its cause", async (_, content, cause) => {
  await expect(readTables(fileWith(content))).rejects.toThrow(cause);
});

test("written cells never start a formula, and read back unchanged", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."=+-@'\",;a1 \n"), maxLength: 6 }).map((text) => text.trim());
  const cells = fc.sample(cell, { seed: 1, numRuns: 1000, examples: ['="007"', "'=1", "-1+2"] });
  const written = csvText(
    ["name", "price"],
    cells.map((text) => [text, 1]),
  );
  expect(parse(written, { bom: true }).filter(([text]) => /^([=+@]|-(?!\d+$))/.test(text))).toEqual([]);
  expect(read(written).rows.map((row) => row.cells[0])).toEqual(cells);
});

test.each([
  ["objects", `${'{"a":'.repeat(5000)}1${"}".repeat(5000)}`],
  ["lists", `${"[".repeat(5000)}1${"]".repeat(5000)}`],
])("JSON of deeply nested %s is refused for its depth", async (_, text) => {
  await expect(readTables(fileWith(text, "deep.json"))).rejects.toThrow("nested too deeply");
});
