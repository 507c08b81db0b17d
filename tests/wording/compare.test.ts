import { describe, expect, it } from "vitest";
import { differences } from "../../wording/compare.js";
import { readingParser } from "../../wording/read-back.js";
import { CARTS, TRIPS } from "./fixtures.js";

const PARSERS = new Map([TRIPS[0], CARTS[0]].map(({ vocabulary }) => [vocabulary, readingParser(vocabulary)]));

function compare({ request, wishes, vocabulary }, change = () => {}) {
  const reading = { ...structuredClone(request), others: [] };
  change(reading);
  return differences(PARSERS.get(vocabulary).parse(reading), request, wishes, vocabulary);
}
const of = (reading, kind) => reading.constraints.find((it) => it.kind === kind);

describe("comparing a reading with the task", () => {
  it("finds every dropped constraint and every changed parameter", () => {
    for (const task of [...TRIPS, ...CARTS]) {
      expect(compare(task)).toEqual([]);
      for (const [at, { params }] of task.request.constraints.entries()) {
        expect(compare(task, ({ constraints }) => constraints.splice(at, 1))).not.toEqual([]);
        for (const name of Object.keys(params)) {
          expect(
            compare(task, ({ constraints }) => Object.assign(constraints[at].params, { [name]: "17" })),
          ).not.toEqual([]);
        }
      }
    }
  });

  it("minds neither order, spelling, nor a stated default", () => {
    const reordered = compare(CARTS[0], (reading) => {
      for (const constraint of reading.constraints.reverse()) constraint.item = 3 - constraint.item;
      of(reading, "color").params = { value: "navy-blue", operator: "equals" };
      of(reading, "monthly_sales").params.value = "300";
      reading.constraints.push({ kind: "quantity", item: 1, params: { count: 1 } });
    });
    expect(reordered).toEqual([]);
    expect(
      compare(TRIPS[4], (it) =>
        Object.assign(of(it, "hotel_star_service_required").params, { required_service: "pool" }),
      ),
    ).toEqual([]);
    expect(compare(TRIPS[8], (it) => Object.assign(of(it, "train_seat_class").params, { direction: "both" }))).toEqual(
      [],
    );
  });

  it("finds a wish that has moved to another item, an added one and a wrong party", () => {
    expect(compare(CARTS[0], (it) => Object.assign(of(it, "brand"), { item: 2 }))).toHaveLength(2);
    expect(compare(CARTS[0], (it) => it.others.push("waterproof"))).toEqual([expect.stringContaining("waterproof")]);
    expect(compare(TRIPS[0], (it) => Object.assign(it.skeleton, { people: null }))).toEqual([
      expect.stringContaining("people"),
    ]);
  });
});
