import fc from "fast-check";
import { expect, test } from "vitest";
import { sumOf } from "../../model/collections.js";
import { toCents } from "../../model/money.js";
import { difference } from "../../review/page/lib/difference.js";
import { contentOf, tableView } from "../../review/views.js";
import { sampleTasks } from "./workspace.js";

test("a ledger's rows add up to each of its sums, and the last is the reference's total", async () => {
  const { cart, trip } = await sampleTasks();
  const totals = [
    [cart, cart.reference.summary.total_price],
    [trip, trip.reference.budget_summary.total_estimated_budget],
  ];
  for (const [task, total] of totals) {
    const { rows } = contentOf(task).pictures.ledgers[0];
    for (const [place, { sum, amount }] of rows.entries()) {
      if (sum) expect(sumOf(rows.slice(0, place), (row) => (row.sum ? 0 : (row.amount ?? 0)))).toBe(amount);
    }
    expect(rows.at(-1).amount).toBe(toCents(total));
  }
});

test("a trip's days run forwards, pass only places on the map, and mark the key", async () => {
  const { trip } = await sampleTasks();
  const { days, points } = contentOf(trip).pictures;
  expect(days).toHaveLength(3);
  for (const { entries, route } of days) {
    const times = entries.flatMap(({ start, end }) => [start, end]);
    expect(times).toEqual(times.toSorted((left, right) => left - right));
    expect(points.map(({ name }) => name)).toEqual(expect.arrayContaining(route));
  }
  const marked = days.flatMap(({ entries }) => entries.filter(({ inKey }) => inKey).map(({ label }) => label)).join();
  for (const { label } of trip.verification.key.lines) expect(marked).toContain(label);
});

test("a table starts with the key's rows, in either language", async () => {
  const { cart, trip } = await sampleTasks();
  const { rows, columns, matching } = tableView(cart, { search: "", offset: 0 });
  const ids = rows.slice(0, cart.key.products.length).map(({ cells }) => cells[columns.indexOf("product_id")]);
  expect(ids.sort()).toEqual(cart.key.products.map(({ id }) => id));
  expect(matching).toBe(cart.problem.products.length);
  const [hotel] = tableView(trip, { name: "hotels", language: "zh", search: "", offset: 0 }).rows;
  expect([hotel.inKey, hotel.cells[0]]).toEqual([true, expect.stringMatching(/\p{sc=Han}/u)]);
});

test("a difference holds both of its texts, and marks only what changed", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b ", " ", "\n", "1.5", "酒", "店", "😀"), maxLength: 30 });
  const without = (pieces, side) => pieces.map((piece) => (piece.side === side ? "" : piece.text)).join("");
  const holdsBoth = fc.property(text, text, (before, after) => {
    const pieces = difference(before, after);
    expect([without(pieces, "new"), without(pieces, "old")]).toEqual([before, after]);
  });
  fc.assert(holdsBoth, { seed: 1 });
  const marked = difference("a very old hotel, 三个人", "a brand new hotel, 四个人").filter(
    ({ side }) => side !== "both",
  );
  expect(marked.map((piece) => piece.text)).toEqual(["very old", "brand new", "三", "四"]);
});
