import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { importPack } from "../../pipeline/pack/import.js";
import { scratchFolder } from "../support/scratch.js";
import { fileWith, imported, importSample, sample, sheetXml, workbookOf } from "./support.js";

const productsIn = async (name, options?) =>
  shoppingPacks.open([(await importSample(name, options)).out]).data.products;
const contentOf = (out) => readFileSync(join(out, ".planforge-files"), "utf8").replace(/.*mapping\.yaml\n/, "");
const TWO_MAPS = { flags: { city: "Testby" }, mapping: { closes: ["EndTime", "WeekdayCloseTime"] } };

describe("a catalog as public data has it", () => {
  test("two numbers with a comma are text, unless the file shows a decimal comma", async () => {
    expect((await productsIn("comma-pairs.csv"))[1].attributes).toEqual({ resolution: "2048,1080", kit: "2,16" });
    const widths = async (text) => (await imported(text)).products.map(({ attributes }) => attributes.width);
    expect(await widths('name,price,width\nA,"5,5","2,5"\nB,6,3')).toEqual([2.5, 3]);
    expect(await widths("name;price;width\nA;5;2,5\nB;6;3")).toEqual([2.5, 3]);
    expect(await widths('name,price,width\nA,5,"800,600"\nB,6,"1600,900"')).toEqual(["800,600", "1600,900"]);
  });

  test("a row counter makes no attribute", async () => {
    expect((await productsIn("row-number.csv"))[1].attributes).toEqual({ width: 37 });
  });

  test("a file for each sort of goods names its category", async () => {
    const products = await productsIn("parts");
    expect(products.map(({ category }) => category)).toEqual([...Array(5).fill("drives"), ...Array(3).fill("fans")]);
    expect(products[3].attributes).toEqual({ type: "7200", capacity: 2000 });
  });

  test("a marketplace's breadcrumbs, missing brands and sales", async () => {
    const products = await productsIn("marketplace.csv");
    expect(products[0]).toMatchObject({ category: "Leads", brand: "", sales_volume: { total: 420 } });
    expect(products[3]).toMatchObject({ category: "Washes", brand: "Pello" });
    expect(products.filter(({ attributes }) => attributes)).toEqual([]);
  });

  test("HTML's entities are their characters", async () => {
    const [first, second] = await productsIn("entities.csv");
    expect([first.name, second.name]).toEqual(["Ferro WarmKnit™ Scarf", "Salt & Moss Scarf"]);
  });

  test("Shopify: a product's colour reaches its variants, untracked stock is on sale, and a parcel is no attribute", async () => {
    const { products } =
      await imported(`Handle,Title,Option1 Name,Option1 Value,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Color (product.metafields.shopify.color-pattern),Variant Packed Length
tee,Tee,Size,S,shopify,0,deny,5,red,30
tee,,,M,,0,deny,6,,31
tee,,,L,shopify,-2,continue,7,,32`);
    expect(products.map(({ color, stock_quantity, attributes }) => [color, stock_quantity > 0, attributes])).toEqual([
      ["red", false, undefined],
      ["red", true, undefined],
      ["red", true, undefined],
    ]);
  });

  test("WooCommerce: a parent's option reaches a variant that numbers its own otherwise", async () => {
    const { products } =
      await imported(`Type,SKU,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)
variable,m,Mug,,,Glaze,Matt,Color,"Red, Blue"
variation,m1,Mug - Red,5,m,Color,Red,,`);
    expect(products).toMatchObject([{ color: "Red", attributes: { glaze: "Matt" } }]);
  });
});

describe("an import's reading", () => {
  test("gives each column's use, a cell and its result, for catalogs and cities", async () => {
    const shop = await imported("#,Title,Price,Disk\n1,A,$5,2 TB\n2,B,$6,500 GB\n3,C,$7,1 TB");
    expect(shop.readings[0].columns).toMatchObject([
      { heading: "#", as: "unused" },
      { as: "name" },
      { as: "price", sample: '"$5"', result: "$5" },
      { heading: "Disk", as: "attribute", sample: '"2 TB"', result: "disk: 2000 GB" },
    ]);
    const places = fileWith(
      "City,Name,Lat,Lon,Opens,Closes,Fee,Currency,Guide\nPorto,Tower,41.1,-8.6,9am,5pm,8,EUR,Ana",
      "sights.csv",
    );
    const city = await importPack({ sources: [places], out: join(scratchFolder(), "pack"), mapping: { price: "Fee" } });
    expect(city.manifest.currency.code).toBe("EUR");
    expect(city.readings[0].columns.slice(5)).toMatchObject([
      { as: "closes", sample: '"5pm"', result: "17:00" },
      { as: "price", result: "8" },
      { as: "currency" },
      { as: "unused" },
    ]);
  });

  test("two headings for one field serve a file each", async () => {
    const { out } = await importSample("two-maps", TWO_MAPS);
    const sheets = ["attractions", "restaurants"].map((name) => readFileSync(join(out, `cities/${name}.csv`), "utf8"));
    expect(sheets.join().match(/\d\d:\d\d,\d\d:\d\d/g)).toEqual(["00:00,24:00", "10:00,22:30", "11:00,21:00"]);
  });

  test.each([
    ["parts", {}],
    ["comma-pairs.csv", { currency: "EUR" }],
    ["pc-shop", {}],
    ["two-maps", TWO_MAPS],
  ])("of %s, passed back, gives the same pack without the options", async (name, options) => {
    const first = await importSample(name, options);
    const second = await importSample(name, { mappingFile: first.mappingFile, flags: options.flags, name: "pack" });
    expect(contentOf(second.out)).toBe(contentOf(first.out));
  });

  test("can be edited where it lies, and overrides every guess", async () => {
    const { out, mappingFile } = await importSample("parts");
    const edited = readFileSync(mappingFile, "utf8")
      .replace("currency: CNY", "currency: usd")
      .replace("category: drives", "category: Disks")
      .replace("type: text", "type: { as: number, name: speed, unit: rpm }")
      .replace("capacity: attribute", "capacity: unused")
      .replace("diameter: attribute", "diameter: stock");
    writeFileSync(mappingFile, edited);
    await importPack({ sources: [sample("parts")], out, mappingFile, force: true });
    const { products, shop } = shoppingPacks.open([out]).data;
    expect(shop.currency.code).toBe("USD");
    expect(products[3]).toMatchObject({ category: "Disks", attribute_units: { speed: "rpm" } });
    expect([products[3].attributes, products[5].stock_quantity]).toEqual([{ speed: 7200 }, 120]);
    expect(readFileSync(mappingFile, "utf8")).toContain("type: { as: number, name: speed, unit: rpm }");
  });

  test("has a section for each sheet, and can name columns that no import knows", async () => {
    const book = workbookOf({
      A: sheetXml([
        ["Ding", "VK"],
        ["Lamp", "1.299"],
      ]),
    });
    const mappingFile = fileWith(
      "files:\n  b.xlsx#A:\n    decimal: comma\n    columns: { ding: Name, VK: price }",
      "m.yaml",
    );
    expect((await imported(book, { file: "b.xlsx", mappingFile })).products).toMatchObject([
      { name: "Lamp", price: 1299 },
    ]);
  });

  test.each([
    ["files:\n  fan.csv: {}", /line 2.*no such table.*"fans.csv"/],
    ["files:\n  fans.csv:\n    columns:\n      diametre: text", /line 4.*no such column.*"diameter"/],
    ["files:\n  fans.csv:\n    columns:\n      diameter: prise", /line 4.*can't be "prise".*"price"/],
    ["files:\n  fans.csv:\n    columns:\n      price: price\n      diameter: price", /line 5.*is the price already/],
    ["files:\n  fans.csv:\n    decimals: comma", /line 3.*decimals/],
    ["currency: doubloons", /line 1.*no known currency/],
    ["", /empty/],
  ])("%j is refused by its line and cause", async (text, cause) => {
    await expect(importSample("parts", { mappingFile: fileWith(text, "m.yaml") })).rejects.toThrow(cause);
  });
});

test.each([
  ["CPU,Socket,equal,Motherboards,", /row 2.*category "CPU".*"CPUs"/],
  ["CPUs,Sockets,equal,Motherboards,Socket", /row 2.*"sockets".*"socket"/],
  ["CPUs,Socket,at most,Motherboards,", /only be equal/],
  ["CPUs,Power draw,at most,Cases,Max GPU length", /in W, and .* in mm/],
  ["CPUs,Socket,like,Motherboards,", /"like" is none of/],
])("the fit %s is refused", async (row, cause) => {
  const sources = [sample("pc-shop"), fileWith(`Category,Attribute,Must be,Other category,Other attribute\n${row}`)];
  await expect(importPack({ sources, out: join(scratchFolder(), "pack") })).rejects.toThrow(cause);
});

describe("a mapping", () => {
  const mapped = (text, columns) =>
    imported(text, { mappingFile: fileWith(`files:\n  table.csv:\n    columns: { ${columns} }`, "m.yaml") });

  test.each([
    ["Mass (g)", ["500", "1250"], "kg", [0.5, 1.25]],
    ["Mass", ["500 g", "2"], "kg", [0.5, 2]],
    ["Disk", ["500 GB", "2 TB"], "TB", [0.5, 2]],
    ["Width (in)", ["2", "10"], "cm", [5.08, 25.4]],
    ["Width (in)", ["1", "18"], "ft", [0.08333, 1.5]],
    ["Draw (max)", ["65", "90"], "W", [65, 90]],
  ])("converts %s of %j to the unit %s", async (heading, [first, second], unit, amounts) => {
    const text = `Name,Price,${heading}\nA,1,${first}\nB,2,${second}`;
    const { products } = await mapped(text, `"${heading}": { as: number, name: figure, unit: ${unit} }`);
    expect(products.map(({ attributes, attribute_units }) => [attributes.figure, attribute_units.figure])).toEqual(
      amounts.map((amount) => [amount, unit]),
    );
  });

  test("changes nothing that is made up", async () => {
    const text = "Name,SKU,Price,Maker,Mass (g)\nMug,m1,5,Pello,300\nMug,m2,6,Pello,400\nPan,p1,9,Ferro,900";
    const madeUp = ({ products }) =>
      products.map(({ rating, stock_quantity, sales_volume }) => ({ rating, stock_quantity, sales_volume }));
    const plain = madeUp(await imported(text));
    expect(madeUp(await mapped(text, 'SKU: unused, Maker: brand, "Mass (g)": { as: number, unit: kg }'))).toEqual(
      plain,
    );
    expect(plain[0]).not.toEqual(plain[1]);
  });
});
