import { describe, expect, it } from "vitest";
import { shoppingScoring } from "../../scoring/shopping/score.js";
import { CROSS, key, problem, SAME } from "./small-shop.js";
import { failedChecks } from "./small-trip.js";

const cart = (products, coupons = { [CROSS]: 2 }) => ({
  json: {
    items: Object.entries(products).map(([product_id, quantity]) => ({ product_id, quantity })),
    used_coupons: Object.entries(coupons).map(([coupon_name, quantity]) => ({ coupon_name, quantity })),
  },
});
const score = (answer, rules = "strict") => shoppingScoring.score({ problem, key }, answer, rules);
const RIGHT = { coat: 1, kettle: 2 };
const EVERYTHING = { ...Object.fromEntries(problem.products.map(({ product_id }) => [product_id, 1])), ...RIGHT };

describe("a cart's score", () => {
  it.each([
    ["the key", cart(RIGHT), 1, []],
    ["quantities as text", cart({ coat: "1", kettle: "2" }), 1, []],
    ["the whole catalog", cart(EVERYTHING), 1, ["no_extra_products"]],
    ["a wrong quantity", cart({ coat: 1, kettle: 1 }), 1, ["exact_quantities"]],
    ["an extra coupon", cart(RIGHT, { [CROSS]: 2, [SAME]: 1 }), 1, ["no_extra_coupons"]],
    ["a coupon too few", cart(RIGHT, { [CROSS]: 1 }), 2 / 3, ["key_coupons"]],
    ["nothing", cart({}, {}), 0, ["key_products", "key_coupons"]],
  ])("judges %s", (_, answer, match, failed) => {
    expect(score(answer, "official")).toMatchObject({ score: match, passed: match === 1 });
    expect(score(answer)).toMatchObject({ score: match, passed: failed.length === 0 });
    expect(failedChecks(score(answer))).toEqual(failed);
  });

  it("keeps missing and malformed answers in the mean", () => {
    const answers = [cart(RIGHT), { json: "cart" }, { missing: "There is no file." }, { json: { items: [null] } }];
    expect(shoppingScoring.summarize(answers.map((answer) => score(answer)))).toEqual({
      match_score: 0.25,
      case_accuracy: 0.25,
    });
  });

  it("weighs the match score by the size of each key", () => {
    const small = shoppingScoring.score(
      { problem, key: { products: [key.products[0]], coupons: {} } },
      cart({}),
      "official",
    );
    expect(shoppingScoring.summarize([score(cart(RIGHT)), small])).toEqual({ match_score: 0.75, case_accuracy: 0.5 });
  });
});
