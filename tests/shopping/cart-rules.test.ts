import { expect, test } from "vitest";
import { searchLocally } from "../../agents/built-in/shopping/local-search.js";
import { shoppingAuthoring } from "../../generator/shopping/authoring.js";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { Random } from "../../model/random.js";
import { productSchema } from "../../model/shopping/product.js";
import { searchProducts } from "../../sandbox/shopping/search.js";
import { packOf } from "./support/gadgets.js";
import { expectSound } from "./support/promises.js";
import { product, solving, worded } from "./support/tasks.js";

const random = new Random("parts");
const PARTS = ["Processor", "Motherboard", "Card", "Case"].flatMap((noun) =>
  Array.from({ length: 14 }, (_, model) => ({
    name: `Model ${model + 100} ${noun}`,
    price: random.integer(80, 400),
    category: `${noun}s`,
    attributes: {
      ...(noun === "Case" ? { clearance: random.integer(28, 36) * 10 } : { watts: random.integer(5, 15) * 10 }),
      ...(noun === "Card" && { length: random.integer(26, 36) * 10 }),
      ...(["Processor", "Motherboard"].includes(noun) && { socket: random.pick(["AM5", "LGA1700"]) }),
    },
    attribute_units: { watts: "W", length: "mm", clearance: "mm" },
  })),
);
const catalog = () => shoppingPacks.open([packOf(PARTS)]).data;
const specWith = (...rules) => ({
  skeleton: {},
  closed: true,
  traps: [],
  key: {},
  difficulty: "easy",
  constraints: [
    ...["Processors", "Motherboards", "Cards", "Cases"].map((value, index) => ({
      kind: "category",
      params: { value },
      item: index + 1,
    })),
    ...rules.map(([kind, params]) => ({ kind, params })),
  ],
});
const author = (spec) => shoppingAuthoring.author(spec, { index: 0, random, series: random }, catalog(), solving);

test("a spec can ask for parts that fit, under a total wattage", () => {
  const task = worded(
    author(
      specWith(
        ["compare_items", { items: [1, 2], attribute: "socket", operator: "equals" }],
        ["compare_items", { items: [4, 3], attribute: "clearance", operator: "at_least", other_attribute: "length" }],
        ["sum_limit", { items: [1, 2, 3], attribute: "watts", operator: "at_most", value: 270 }],
      ),
    ),
  );
  expectSound(task);
  const [cpu, board, card, box] = task.reference.items.map(
    ({ name }) => PARTS.find((part) => part.name === name).attributes,
  );
  expect(cpu.socket).toBe(board.socket);
  expect(card.length).toBeLessThanOrEqual(box.clearance);
  expect(cpu.watts + board.watts + card.watts).toBeLessThanOrEqual(270);
  expect(task.wording.en.text).toContain("270 W");
});

test.each([
  ["sum_limit", { attribute: "socket" }, "socket is text"],
  ["compare_items", { items: [1, 2, 3] }, "exactly two"],
  ["compare_items", { attribute: "length", other_attribute: "watts" }, "one is in mm and the other in W"],
  ["mean_limit", { value: 3 }, "does not say what it is about"],
])("%s with %j is refused", (kind, params, cause) => {
  expect(shoppingAuthoring.check(specWith([kind, params]), catalog())[0].cause).toContain(cause);
});

test("the local search trades one product's weight against another's", () => {
  const option = (id, price, weight) => ({ product: product(id, id, price, { attributes: { weight } }), quantity: 1 });
  const options = [
    [option("a", 10, 5), option("b", 11, 4), option("c", 14, 1)],
    [option("d", 10, 5), option("e", 12, 3)],
  ];
  const rules = [{ rule: "sum", field: "attributes.weight", operator: "at_most", value: 7 }];
  const { purchases } = searchLocally({ options, rules, wallet: [] });
  expect(purchases.map((purchase) => purchase.product.product_id)).toEqual(["b", "e"]);
});

test("the strict search returns every product with the word, however common or typeset", () => {
  const products = ["Men's Jacket", "Men’s Rain Jacket", "Cap"].map((name, index) =>
    productSchema.parse(product(`p${index}`, name, 9)),
  );
  for (const query of ["jacket", "men’s"])
    expect(
      searchProducts(products, query, "strict")
        .map(({ product_id }) => product_id)
        .sort(),
    ).toEqual(["p0", "p1"]);
  expect(searchProducts(products, "jacket", "official")).toEqual([]);
});
