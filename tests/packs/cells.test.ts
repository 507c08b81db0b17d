import { expect, test } from "vitest";
import { readHours } from "../../input/tables/hours.js";
import { numberReader, priceReader } from "../../input/tables/numbers.js";
import { readClock, readWeekdays } from "../../input/tables/times.js";

const column = (cells, decimal = {}) => ({
  file: "",
  header: ["a"],
  rows: cells.map((cell, row) => ({ row, cells: [cell] })),
  broken: [],
  decimal,
});
const first = (reader, cells, decimal?) => reader(column(cells, decimal), 0)(cells[0]);

test.each([
  ["¥1,299.00", 129900, "¥"],
  ["1.299,00 €", 129900, "€"],
  ["1 299,5", 129950, ""],
  ["CHF 1'299.50", 129950, "CHF"],
  ["15.00 USD", 1500, "USD"],
  ["₹1,29,900", 12990000, "₹"],
  ["12,-", 1200, ""],
  ["$.99", 99, "$"],
  ["１２元/件", 1200, "元"],
  ["19.990000", 1999, ""],
])("the price %s", (cell, cents, mark) => {
  expect(first(priceReader, [cell])).toEqual({ value: { cents, mark } });
});

test.each(["10-20", "-5", "(5)", "ask us", "12 kg", "1.2.3", "0.125", "from 5", "1e999"])("%s is no price", (cell) => {
  expect(first(priceReader, [cell])).toHaveProperty("cause");
});

test.each(["-8.61", "−8,61", "(8.61)", "8.61-"])("the negative number %s", (cell) => {
  expect(first(numberReader, [cell])).toEqual({ value: { amount: -8.61, unit: "" } });
});

test("1.299 is read by the rest of its column, or by the user's word, and never by a guess", () => {
  expect(first(priceReader, ["1.299", "12,50"]).value.cents).toBe(129900);
  expect(first(numberReader, ["1.299", "12.5"]).value.amount).toBe(1.299);
  expect(first(priceReader, ["1.299"], { stated: "," }).value.cents).toBe(129900);
  expect(first(priceReader, ["1.299", "15"], { likely: "." }).cause).toMatch(/1.299 or 1299.*--decimal/);
  expect(first(numberReader, ["1,299", "1.5", "2,5"]).cause).toMatch(/--decimal/);
});

test.each([
  ["9am", 540],
  ["12 AM", 0],
  ["9:30 p.m.", 1290],
  ["9h30", 570],
  ["0930", 570],
  ["09:00:00", 540],
  ["下午3点半", 930],
  ["0.375", 540],
  ["24:00", 1440],
  ["noon", 720],
  ["25:00", undefined],
  ["9:75", undefined],
  ["13pm", undefined],
])("the time %s", (cell, minutes) => {
  expect(readClock(cell).value).toBe(minutes);
});

test.each([
  ["9am - 5pm", { opens: 540, closes: 1020 }],
  ["18:00–02:00", { opens: 1080, closes: 120 }],
  ["全天开放", { opens: 0, closes: 1440 }],
  ["9-5", undefined],
  ["1-5pm", { opens: 780, closes: 1020 }],
  ["9:00-12:00, 14:00-18:00", undefined],
])("the hours %s", (cell, hours) => {
  expect(readHours(cell).value).toEqual(hours);
});

test.each([
  ["周一", [1]],
  ["周一至周三", [1, 2, 3]],
  ["Mon, TUES", [1, 2]],
  ["Sat - Mon", [1, 6, 7]],
  ["Closed on Mondays", [1]],
  ["weekends", [6, 7]],
  ["none", []],
  ["first Monday", undefined],
])("the weekdays %s", (cell, days) => {
  expect(readWeekdays(cell).value).toEqual(days);
});
