import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { Lowest } from "../../model/lowest.js";
import { oncePer } from "../../model/once.js";
import { withSharedShapes } from "../../scripts/shared-shapes.js";

describe("oncePer", () => {
  it("derives once for each object and function, also where the result is undefined", () => {
    const derive = vi.fn(({ price }) => price);
    const [priceOf, nameOf] = [oncePer(derive), oncePer(({ name }) => name)];
    const [free, dear] = [Object.freeze({ name: "park" }), { name: "tower", price: 90 }];
    expect([free, dear, free, dear].map(priceOf)).toEqual([undefined, 90, undefined, 90]);
    expect([free, dear].map(nameOf)).toEqual(["park", "tower"]);
    expect(derive).toHaveBeenCalledTimes(2);
  });

  it("leaves nothing on the object that a copy would take along", () => {
    const priceOf = oncePer(({ price }) => price);
    const row = { price: 1 };
    priceOf(row);
    expect(Reflect.ownKeys(row)).toEqual(["price"]);
    expect(priceOf({ ...row, price: 2 })).toBe(2);
  });
});

it("Lowest keeps what a stable sort puts first", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5)), fc.integer({ min: 1, max: 4 }), (measures, count) => {
      const lowest = new Lowest(count);
      for (const [at, measure] of measures.entries()) lowest.offer(at, measure);
      expect(lowest.values).toEqual([...measures.keys()].sort((a, b) => measures[a] - measures[b]).slice(0, count));
    }),
  );
});

it("the build rewrites only objects that start with a spread and go on", () => {
  const untouched = 'const { ...rest } = f("酒店😀 { ...a, b }", { ...a }, { b, ...a }, [...a, b]);';
  expect(withSharedShapes(`${untouched} g({ ...{ ...a, b }, c });`)).toBe(
    `${untouched} g({ ...null, ...{ ...null, ...a, b }, c });`,
  );
});
