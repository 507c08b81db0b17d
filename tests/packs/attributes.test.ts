import { describe, expect, test } from "vitest";
import { imported } from "./support.js";

const sheet = (header, rows) => `name,price,${header}\n${rows.map((row, at) => `Thing ${at},5,${row}`).join("\n")}`;
const attributesOf = async (text, options?) =>
  (await imported(text, options)).products.map(({ attributes }) => attributes);

describe("units in one column", () => {
  test("metric and imperial become one attribute in the commoner system, with what was written", async () => {
    const { products, notes } = await imported(sheet("type,weight", ["Rice,1 kg", "Rice,500 g", "Tea,12 oz"]));
    expect(products.map(({ attributes }) => attributes)).toEqual([
      { weight: 1000 },
      { weight: 500 },
      { weight: 340.2, weight_label: "12 oz" },
    ]);
    expect(products[2].attribute_units).toEqual({ weight: "g" });
    expect(notes.join()).toContain('"12 oz" is 340.2 g');
  });

  test("fractions and pounds with ounces are amounts; a multipack is not", async () => {
    const weights = await attributesOf(sheet("size", ["1 lb 8 oz", "1/2 lb", "1½ lb", "100 g", "6 x 50 g"]));
    expect(weights.map(({ size }) => size)).toEqual([24, 8, 24, 3.527, undefined]);
    expect(weights[0].size_label).toBe("1 lb 8 oz");
    const lengths = await attributesOf(sheet("length (in),ratio", ["1-1/2,3/4", "2 1/4,1/2"]));
    expect(lengths).toMatchObject([
      { length: 1.5, ratio: "3/4" },
      { length: 2.25, ratio: "1/2" },
    ]);
  });

  test("a pint is British where prices are in pounds", async () => {
    const milk = sheet("volume", ["1 pint", "500 ml", "1 L"]);
    expect((await attributesOf(milk, { currency: "USD" }))[0].volume).toBe(473.2);
    expect((await attributesOf(milk, { currency: "GBP" }))[0].volume).toBe(568.3);
  });
});

describe("two columns that could be one field", () => {
  test.each([
    ["Unit Price,Retail Price", "$1.08,$12.94"],
    ["Unit Price,List Price", "$1.08/oz,$12.94"],
    ["Unit Price,Total Cost", "$12.94 each,$99"],
  ])("the price of %s", async (header, row) => {
    expect((await imported(`Name,${header}\nCoffee,${row}`)).products[0].price).toBe(12.94);
  });

  test.each(["P", "Physical good", "Hardware"])("a type that is always %s gives way to a category", async (type) => {
    const rows = [`${type},Fasteners/Bolts`, `${type},Fasteners/Screws`];
    const { products } = await imported(sheet("Product Type,Category", rows));
    expect(products.map(({ category }) => category)).toEqual(["Bolts", "Screws"]);
  });

  test("but not to a collection, and a lone slash is no path", async () => {
    const { products } = await imported(sheet("Type,Collection", ["Hats/Caps,Sale", "Hats/Caps,New"]));
    expect(products[0].category).toBe("Hats/Caps");
  });
});

describe("what no shopper would ask about", () => {
  const rows = [1, 2, 3, 4, 5].map((at) => `Grocery,${at},${at > 1 ? "N" : "Y"},${at} months,${at > 3 ? "Y" : ""}`);
  const text = sheet("Department,Aisle,Archived,Shelf life,Organic", rows);

  test("a column of one value, or of where things are kept, is no attribute unless asked for", async () => {
    const { products, readings } = await imported(text);
    expect(products[4].attributes).toEqual({ shelf_life: 5, organic: "yes" });
    expect(readings[0].columns.find(({ heading }) => heading === "Department").why).toBe("one value throughout");
    expect((await attributesOf(text, { flags: { attributes: "Department" } }))[0].department).toBe("Grocery");
  });

  test("a variation's name is a size or a colour, and numbered shades are codes", async () => {
    const { products } = await imported(sheet("Variation Name,Shade", ["30 ml,01", "Red,220", "Regular,110"]));
    expect(products.map(({ color, attributes }) => [color, attributes])).toEqual([
      [undefined, { size: 30, shade: "01" }],
      ["Red", { shade: "220" }],
      [undefined, { shade: "110" }],
    ]);
  });

  test("whom a product is for comes only from wording that says so", async () => {
    const expected = {
      "The Silent Women": undefined,
      "The Women's Room": undefined,
      "X-Men T-Shirt": undefined,
      "Women's Razor": "Women",
      "Face Wash for Men": "Men",
      "Trail Shoes Women": "Women",
      "Kids' Scooter": "Kids",
    };
    const rows = Object.keys(expected).map((name) => `${name},5`);
    const { products } = await imported(`name,price\n${rows.join("\n")}`);
    expect(products.map((product) => product.target_demographic)).toEqual(Object.values(expected));
    const books = await imported("title,price,publisher,isbn\nMen's Work,5,Alder,9781000007919");
    expect(books.products[0].target_demographic).toBeUndefined();
  });
});
