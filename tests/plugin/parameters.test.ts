import { expect, test } from "vitest";
import { z } from "zod";
import { mistakesIn } from "../../plugin/parameters.js";

test("a shape's parameters are derived once, however many values are checked", () => {
  let reads = 0;
  const shape = {
    get years() {
      reads++;
      return z.int().min(1);
    },
  };
  expect(mistakesIn(shape, { years: 3 })).toEqual([]);
  expect(mistakesIn(shape, { years: 0 })).toMatchObject([{ path: ["years"] }]);
  expect(reads).toBe(1);
});
