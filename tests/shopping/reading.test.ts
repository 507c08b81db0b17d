import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { budgetIn } from "../../input/shopping/budget-sentence.js";
import { findCases } from "../../input/shopping/find-cases.js";
import { readSentence } from "../../input/shopping/item-sentence.js";
import { readCase } from "../../input/shopping/read-case.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";
import { caseAt, named, product, USER } from "./support/tasks.js";

const LAYOUT = join(ROOT, "tests/fixtures/shopping-cases/shoppingplanning");
const idsAt = (path) => findCases(path).map(({ id }) => id);

test("an attribute may be a number in one product and text in another", () => {
  const products = [
    product("a", "Ski", 20, { attributes: { size: 170 } }),
    product("b", "Binding", 30, { attributes: { size: "90MM" } }),
  ];
  const meta_info = [
    ["at_least", 160],
    ["equals", "90MM"],
  ].map(([operator, operator_value]) => ({ features: [{ field: "attributes.size", operator, operator_value }] }));
  const { items } = readCase(caseAt({ products, validation: { meta_info } })).problem;
  expect(items.map(({ features }) => features[0].value)).toEqual([160, "90MM"]);
});

describe("finding cases", () => {
  test("takes any part of a layout", () => {
    expect(idsAt(join(LAYOUT, ".."))).toHaveLength(14);
    expect(idsAt(join(LAYOUT, "database_level2"))).toEqual(["shopping/level2/1", "shopping/level2/2"]);
    expect(idsAt(join(LAYOUT, "data/level_2_query_meta.json"))).toHaveLength(2);
    expect(idsAt(join(LAYOUT, "database_level3/case_4"))).toEqual(["shopping/level3/4"]);
    expect(idsAt(join(LAYOUT, "database_level3/case_4/products.jsonl"))).toEqual(["shopping/level3/4"]);
    expect(idsAt(scratchFolder())).toEqual([]);
  });

  test.each(["database/database_level2", "database_level2/database"])("takes %s", (between) => {
    const folder = scratchFolder();
    cpSync(join(LAYOUT, "database_level2"), join(folder, "shoppingplanning", between), { recursive: true });
    expect(findCases(folder).map((location) => readCase(location).id)).toEqual([
      "shopping/level2/1",
      "shopping/level2/2",
    ]);
  });

  test("tells the level of a case that was copied out by itself", () => {
    const folder = join(scratchFolder(), "case_9");
    cpSync(join(LAYOUT, "database_level3/case_1"), folder, { recursive: true });
    expect(idsAt(folder)).toEqual(["shopping/level3/9"]);
  });

  test("does not lose a listed case whose folder is gone", () => {
    const folder = scratchFolder();
    cpSync(LAYOUT, folder, { recursive: true });
    rmSync(join(folder, "database_level2/case_1"), { recursive: true });
    const lost = findCases(folder).find(({ id }) => id === "shopping/level2/1");
    expect(() => readCase(lost)).toThrow("its folder is missing");
  });
});

describe("the older form's sentences", () => {
  const read = (sentence, noted) => {
    const listed = Object.entries(noted).map(([field, value]) => ({
      field,
      noted: value,
      type: typeof value === "number" ? "number" : "text",
    }));
    const reading = readSentence(sentence, listed);
    return reading.features?.map(({ field, operator, value }) => `${field} ${operator} ${value}`).sort() ?? reading;
  };
  const FIVE = "rating.distribution.5_star";

  test.each([
    [
      "It has over 1,200 five-star ratings and ships within two days.",
      { [FIVE]: 1300, transport_time: 1 },
      [`${FIVE} greater_than 1200`, "transport_time at_most 2"],
    ],
    [
      "Rated above 4 stars, with 30 or more reviews.",
      { "rating.average_score": 4.6, "rating.total_reviews": 44 },
      ["rating.average_score greater_than 4", "rating.total_reviews at_least 30"],
    ],
    [
      "Monthly sales are no more than 90; total sales are 700.",
      { "sales_volume.monthly": 9, "sales_volume.total": 700 },
      ["sales_volume.monthly at_most 90", "sales_volume.total equals 700"],
    ],
    [
      "Stock is between 10 and 20.",
      { stock_quantity: 12 },
      ["stock_quantity at_least 10", "stock_quantity at_most 20"],
    ],
    [
      "Something in size 40 that has fewer than 40 total reviews.",
      { size: "40", "rating.total_reviews": 3 },
      ["rating.total_reviews less_than 40", "size equals 40"],
    ],
    [
      "The name includes 'Kid's Rock and Roll 2', for women.",
      { name: "Kid's Rock and Roll 2 Cap", target_demographic: "Women" },
      ["name contains Kid's Rock and Roll 2", "target_demographic equals Women"],
    ],
    [
      "The name is Alder 'Red' Cap, Wide, and the color is Red.",
      { name: "Alder 'Red' Cap, Wide", color: "Red" },
      ["color equals Red", "name equals Alder 'Red' Cap, Wide"],
    ],
    [
      'One by Alder with "Sun Cap" in its title, for spring and autumn.',
      { name: "Alder Sun Cap", brand: "Alder", suitable_season: "Spring/Autumn" },
      ["brand equals Alder", "name contains Sun Cap", "suitable_season equals Spring/Autumn"],
    ],
    ["The name contains 'Sun' and 'Cap'.", { name: "Sun Visor Cap" }, ["name contains Cap", "name contains Sun"]],
    [
      "A 'Sun Cap' that takes one day or less and is for Men.",
      { name: "Alder Sun Cap", transport_time: 1, target_demographic: "Men" },
      ["name contains Sun Cap", "target_demographic equals Men", "transport_time at_most 1"],
    ],
    [
      "Rated above 4.5 out of 5 that has no five-star reviews.",
      { "rating.average_score": 4.6, [FIVE]: 0 },
      ["rating.average_score greater_than 4.5", `${FIVE} equals 0`],
    ],
    ["The size is exactly 42.", { size: "42" }, ["size equals 42"]],
    ["The demographic is female.", { target_demographic: "Women" }, ["target_demographic equals Women"]],
    ["The name contains the keyword 'Sun'.", { name: "Sun Cap" }, ["name contains Sun"]],
    ["The name is A Sun Cap.", { name: "A Sun Cap" }, ["name equals A Sun Cap"]],
    ["It has a rating of 4.5 and up.", { "rating.average_score": 4.6 }, ["rating.average_score at_least 4.5"]],
    ["The transport time is 2 days max.", { transport_time: 1 }, ["transport_time at_most 2"]],
    [
      "Red and over 1.1k in stock, with more than twenty-five five-star reviews.",
      { color: "Red", stock_quantity: 1200, [FIVE]: 30 },
      ["color equals Red", `${FIVE} greater_than 25`, "stock_quantity greater_than 1100"],
    ],
    ["The color is Blue.", { color: "Navy Blue" }, ["color equals Blue"]],
  ])("%s", (sentence, noted, features) => {
    expect(read(sentence, noted)).toEqual(features);
  });

  test.each([
    ["It has plenty of reviews.", { "rating.total_reviews": 400 }],
    ["It has around 400 reviews.", { "rating.total_reviews": 400 }],
    ["It has upwards of 400 reviews.", { "rating.total_reviews": 500 }],
    ["It arrives in less than 48 hours.", { transport_time: 1 }],
    ["It has more than 80% 5-star reviews.", { [FIVE]: 90 }],
    ["The size is at least 42.", { size: "42" }],
    ["In size 42 and up.", { size: "42" }],
    ["The brand is anything but Alder.", { brand: "Alder" }],
    ["The brand is not Alder.", { brand: "Alder" }],
    ["The color is Red or Blue.", { color: "Red" }],
    ["Something for women.", { target_demographic: "Men" }],
    ["It is more than 3.", { transport_time: 4 }],
  ])("never guesses at: %s", (sentence, noted) => {
    expect(read(sentence, noted)).toHaveProperty("unreadable");
  });

  test.each([
    ["Deliver in 2 to 3 days. I can spend from ¥1,200 to ¥1,350.50.", { min: 120000, max: 135050 }],
    ["The total price is at least 90 but at most 95, and it arrives in 1-2 days.", { min: 9000, max: 9500 }],
    ["My budget is 2-3k.", { min: 200000, max: 300000 }],
    ["Spend no more than 300 and no less than 200.", { min: 20000, max: 30000 }],
    ["Keep the cost low, with a rating between 4.5 and 5.", undefined],
    ["Keep the cost low.", undefined],
    ["My budget is 100 to 200, or maybe 300 to 400.", undefined],
  ])("budget in: %s", (question, budget) => {
    expect(budgetIn(question)).toEqual(budget);
  });
});

describe("a task that can't be read", () => {
  const products = [product("a", "Cap", 20)];
  const withFeature = (feature) => ({
    products,
    validation: { meta_info: [{ sub_query: "A good one.", features: [feature] }] },
  });

  test.each([
    [
      withFeature({ field: "ratng.total_reviews", operator: "at_least", operator_value: 1 }),
      /meta_info\[0\].features\[0\].*nearest is "rating.total_reviews"/,
    ],
    [withFeature({ field: "price", operator: "les_than", operator_value: 1 }), /nearest is "less_than"/],
    [withFeature({ field: "price", operator: "less_than", value: 30 }), /no operator_value/],
    [withFeature({ field: "brand", operator: "less_than", operator_value: "M" }), /brand is text/],
    [withFeature({ field: "stock_quantity", value: 9 }), /can't read "A good one."/],
    [
      { products, validation: { meta_info: [named("Cap")], cart_rules: [{ rule: "sam", field: "brand" }] } },
      /nearest is "same"/,
    ],
    [
      {
        products,
        user: { ...USER, coupons: { "VIP: ¥200 off every ¥1000": 1 } },
        validation: { meta_info: [named("Cap")] },
      },
      /nearest is "VIP: ¥200 off every ¥1,000"/,
    ],
    [
      { products: [...products, product("a", "Hat", 30)], validation: { meta_info: [named("Cap")] } },
      /line 2: the id a also belongs/,
    ],
    [{ products: [product("a", "Cap", "cheap")], validation: { meta_info: [named("Cap")] } }, /line 1, price/],
    [
      {
        ...withFeature({ field: "transport_time", operator: "at_most", operator_value: 2 }),
        user: { ...USER, shipping_addresses: { province: "Jiangsoo" } },
      },
      /nearest is "Jiangsu"/,
    ],
  ])("is refused by its cause: %#", (files, message) => {
    expect(() => readCase(caseAt(files))).toThrow(message);
  });

  test("as is a level 2 task without a budget", () => {
    expect(() => readCase(caseAt({ products, validation: { meta_info: [named("Cap")] } }, 2))).toThrow(
      "needs a budget",
    );
  });
});

test("records are kept as they were written, whatever the line ends and byte-order mark", () => {
  const folder = join(scratchFolder(), "database_level1/case_1");
  cpSync(join(LAYOUT, "database_level1/case_1"), folder, { recursive: true });
  const lines = readFileSync(join(folder, "products.jsonl"), "utf8").trim().split("\n");
  writeFileSync(join(folder, "products.jsonl"), `\uFEFF${lines.join("\r\n\r\n")}\r\n`);
  const { products, shopper } = readCase(findCases(folder)[0]).problem;
  expect(JSON.stringify(products)).toBe(JSON.stringify(lines.map((line) => JSON.parse(line))));
  expect(JSON.stringify(shopper)).toBe(
    JSON.stringify(JSON.parse(readFileSync(join(folder, "user_info.json"), "utf8"))),
  );
});
