import { describe, expect, it } from "vitest";
import { budgetIn } from "../../input/shopping/budget-sentence.js";
import { comparisonIn } from "../../input/shopping/comparisons.js";
import { readSentence } from "../../input/shopping/item-sentence.js";
import { YUAN } from "../../model/money.js";
import { Random } from "../../model/random.js";
import { FIELDS } from "../../model/shopping/fields.js";
import { LIMIT_OPERATORS, NUMBER_OPERATORS } from "../../model/shopping/problem.js";
import { chooser, marked, plainest, say, write } from "../../templates/grammar.js";
import { budgetSayings, ruleSayings } from "../../templates/shopping/cart-words.js";
import { kindOf } from "../../templates/shopping/kinds.js";
import { shoppingStatement } from "../../templates/shopping/statement.js";
import { checkWording } from "../../wording/check.js";
import { CARTS, TRIPS } from "./fixtures.js";
import { variantsOf } from "./variants.js";

const VOICE = { currency: YUAN, unitOf: () => "" };

describe("a phrase", () => {
  it("stands for all its alternatives, the plainest first", () => {
    const phrase = say`{a|b{1|2}} ${["x", "y"]}{|!}`;
    expect(plainest(phrase)).toBe("a x");
    expect(variantsOf(phrase)).toHaveLength(12);
    expect(variantsOf(phrase)).toContain("b2 y!");
  });

  it("leaves a name as it is, and marks where it came to stand", () => {
    const name = "{Fish|Chips} $& 🐟";
    const { text, marks } = write(say`{Eat|Dine} at ${marked(3, name)}.`, chooser(new Random(1)));
    expect(marks.map(({ wish, start, end }) => [wish, text.slice(start, end)])).toEqual([[3, name]]);
  });

  it("refuses a stray brace", () => {
    expect(() => say`{a|b`).toThrow(/stray/);
    expect(() => say`a|b`).toThrow(/stray/);
  });
});

// The readers of other people's carts share nothing with the templates.
describe("every wording", () => {
  const figures = [...FIELDS].flatMap(([field, { type }]) => (type === "number" ? [field] : []));

  it.each(figures)("of a limit on %s reads back as that limit", (field) => {
    for (const operator of NUMBER_OPERATORS) {
      const feature = { field, operator, value: 4 };
      for (const clause of variantsOf(kindOf(feature).phrases(feature, VOICE).clauses)) {
        const reading = readSentence(`It must ${clause.replace("¥", "")}.`, [{ field, type: "number" }]);
        expect(reading.features, clause).toEqual([feature]);
      }
    }
  });

  it("of a limit on a sum or a mean keeps its comparison", () => {
    for (const [rule, operator] of ["sum", "mean"].flatMap((rule) => LIMIT_OPERATORS.map((it) => [rule, it]))) {
      const { sentences } = ruleSayings({ rule, field: "attributes.weight", operator, value: 40 }, [], VOICE);
      // Before the verb, "over" is no comparison.
      const demands = variantsOf(sentences).map((text) => text.replace(/.* (?:must|has to|needs to|should) /, ""));
      expect(new Set([...new Set(demands)].map(comparisonIn))).toEqual(new Set([operator]));
    }
  });

  it("of a budget reads back as that range", () => {
    const budget = { min: 120_000, max: 135_050 };
    for (const level of [2, 3]) {
      const texts = variantsOf(budgetSayings(budget, { level, shop: VOICE }).sentences);
      expect(texts.filter((text) => JSON.stringify(budgetIn(text)) !== JSON.stringify(budget))).toEqual([]);
    }
  });
});

describe("a template question", () => {
  it("marks every wish, on words that hold its facts", () => {
    for (const [seed, { statement, problem, language, wishes }] of [...TRIPS, ...CARTS].entries()) {
      const { text, marks } = statement.markedQuestion(problem, language, new Random(seed));
      expect(text).toBe(statement.question(problem, language, new Random(seed)));
      for (const [at, wish] of wishes.entries()) {
        const words = marks.flatMap(({ wish: of, start, end }) => (of === at ? text.slice(start, end) : [])).join("; ");
        const { problems } = checkWording({ text: words, language, wishes: [wish], secrets: [] });
        expect(problems, words).toEqual([]);
      }
    }
  });

  it("says how ties count where the plan decides among them", () => {
    for (const { statement, problem, language } of TRIPS.slice(0, 2)) {
      const best = { kind: "attraction_top_rated_must_visit", params: {} };
      const saysSo = (constraint) => {
        const asked = { ...problem, constraints: [constraint] };
        const texts = [
          statement.question(asked, language, new Random(1)),
          statement.wishes(asked, language).at(-1).sentence,
        ];
        return texts.map((text) => /\btied\b|并列/.test(text));
      };
      expect([best, { ...best, decidedBy: "plan" }].map(saysSo)).toEqual([
        [false, false],
        [true, true],
      ]);
    }
  });

  it("says of every noun that the name must hold it, even beside other words of the name", () => {
    const named = (...words) => ({
      quantity: 1,
      features: words.map((value) => ({ field: "name", operator: "contains", value })),
    });
    const items = [named("Jacket"), named("Belt"), named("Scarf", "Alpine")];
    for (let seed = 0; seed < 10; seed++) {
      const problem = { level: 1, items, rules: [], products: [], shop: VOICE };
      const text = shoppingStatement.question(problem, "en", new Random(seed));
      expect(text).toMatch(/the jacket and the belt .* in their (?:product )?(?:names|titles)/);
      expect(text).toMatch(/"Scarf" (?:somewhere )?in the/);
    }
  });
});
