import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { readTextTables } from "../../input/tables/read.js";
import { checkPack } from "../../pipeline/pack/check.js";
import { importPack } from "../../pipeline/pack/import.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";
import { fileWith, imported } from "./support.js";

describe("importing a catalog", () => {
  test("names and prices are enough; the rest is made up, marked, and the same in any order", async () => {
    const { products, manifest } = await imported("name,price,rating\nLamp,12,4.2\nMug,7,\n");
    const reversed = await imported("RATING;PRICE;NAME\n;7,00;Mug\n4,2;12,00;Lamp\n");
    expect(reversed.products.toReversed()).toEqual(products);
    expect(products[0].rating.average_score).toBe(4.2);
    expect(products.map(({ synthesised }) => synthesised.includes("rating.average_score"))).toEqual([false, true]);
    expect(manifest.synthesised).toContain("products.jsonl: stock_quantity");
    for (const { rating } of products) {
      const stars = Object.entries(rating.distribution).map(([key, count]) => [Number(key[0]), count]);
      expect(stars.reduce((sum, [, count]) => sum + count, 0)).toBe(rating.total_reviews);
      const mean = stars.reduce((sum, [star, count]) => sum + star * count, 0) / rating.total_reviews;
      expect(mean).toBeCloseTo(rating.average_score, 0);
    }
  });

  test("other columns become typed attributes, but for ids, links and prose", async () => {
    const { products } =
      await imported(`Name,Price,RAM,Storage,power_w,Screen (inches),Wireless,Network,EAN,Page,Notes,Cost price,Added
A,1,8G,512 GB,65,13.3,TRUE,5G,4006381333931,https://example.com/a,Good,0.5,2024-01-02
B,2,16GB,1TB,N/A,"15""",no,4G,4006381333932,https://example.com/b,Bad,0.7,2024-01-03`);
    expect(products.map(({ attributes }) => attributes)).toEqual([
      { RAM: 8, storage: 512, power: 65, screen: 13.3, wireless: "yes", network: "5G" },
      { RAM: 16, storage: 1000, screen: 15, wireless: "no", network: "4G" },
    ]);
    expect(products[0].attribute_units).toEqual({ RAM: "GB", storage: "GB", power: "W", screen: "in" });
  });

  test("one attribute never holds numbers in two units", async () => {
    const { products } = await imported(
      "name,price,type,capacity\nA,1,Kettles,1.5 L\nB,1,Kettles,2 L\nC,1,Drives,500 GB",
    );
    expect(products.map(({ attributes }) => attributes)).toEqual([
      { capacity: 1.5 },
      { capacity: 2 },
      { "capacity_(GB)": 500 },
    ]);
  });

  test("nor numbers and text together", async () => {
    const { products } = await imported("name,price,type,size\nA,1,Skis,160cm\nB,1,Skis,170cm\nC,1,Clamps,B83");
    expect(products.map(({ attributes }) => attributes)).toEqual([{ size: 160 }, { size: 170 }, { size_label: "B83" }]);
  });

  test("only a body's size is a size", async () => {
    const { products } = await imported(
      "name,price,category,size\nA,1,Boots,42\nB,1,Pizzas,Large\nC,1,Dog coats,M\nD,1,Hosen,XL\nE,1,Monitors,27",
    );
    expect(products.map(({ size, attributes }) => [size, attributes?.size])).toEqual([
      ["42", undefined],
      [undefined, "Large"],
      [undefined, "M"],
      ["XL", undefined],
      [undefined, undefined],
    ]);
  });

  test("every row left out is in the report, with its reason", async () => {
    const { products, reasons, report } = await imported("name,price\nA,5\nA,5\n,3\nB,ask\nC,-2\nD,0\nE,1,299\n=F(),8");
    expect(products.map(({ name }) => name)).toEqual(["A", "=F()"]);
    expect(reasons).toEqual([
      "row 3: it repeats row 2",
      "row 4: it has no name",
      'row 5: "ask" is not a price',
      'row 6: the price "-2" is negative',
      "row 7: its price is 0",
      expect.stringMatching(/^row 8: it has 3 cells/),
    ]);
    expect(readTextTables(report)[0].rows.map(({ cells }) => `${cells[1]}: ${cells[2]}`)).toEqual(reasons);
  });

  test("flags settle what the file can't", async () => {
    const text = "Ding;Betrag;Status;Shade\nA;1.299;new;dark\n";
    const mapping = { name: "ding", price: "Betrag" };
    await expect(imported(text)).rejects.toThrow(/"Ding", "Betrag".*--map/);
    await expect(imported(text, { mapping: { price: "Betrg" } })).rejects.toThrow(/nearest is "Betrag"/);
    await expect(imported(text, { mapping: { prise: "Betrag" } })).rejects.toThrow(/nearest is "price"/);
    await expect(imported(text, { mapping })).rejects.toThrow(/row 2, column Betrag.*--decimal/);
    const { products } = await imported(text, {
      mapping,
      decimal: ",",
      flags: { attributes: "status", ignore: "shade" },
    });
    expect([products[0].price, products[0].attributes]).toEqual([1299, { status: "new" }]);
  });

  test("two currencies are refused until one is chosen", async () => {
    const text = "name,price\nA,$5\nB,€6\nC,7";
    await expect(imported(text)).rejects.toThrow(/row 3.*--currency/);
    const { products, reasons } = await imported(text, { currency: "cad" });
    expect(products.map(({ name }) => name)).toEqual(["A", "C"]);
    expect(reasons).toEqual([expect.stringMatching(/^row 3: .*"€".*CAD/)]);
  });

  test("two columns of one heading are refused", async () => {
    await expect(imported("name,price,Price\nA,1,2")).rejects.toThrow(/two columns/);
  });

  test("a pack's products import again as they are", async () => {
    const first = await imported("name,price,brand,socket,material,ships from\nA,5,Alder,KX4,100% steel,Hubei");
    const [again] = (await imported(first.text, { file: "products.jsonl" })).products;
    const { product_id: _id, synthesised: _marks, ...given } = first.products[0];
    expect(again).toMatchObject(given);
    expect(again.attributes).toEqual({ socket: "KX4" });
  });

  test("tables give the shop its coupons, zones and carriers", async () => {
    const out = join(scratchFolder(), "pack");
    const goods = fileWith("name,price\nA,€5");
    const rules = [
      "Kind,Off,Every\nvip,5,50",
      "Zone,Places,Days to N,Days to S\nN,Oslo; Bergen,1,4\nS,Rome,3,1",
      "Carrier,Extra days\nSwift,-1",
    ];
    await importPack({ sources: [goods, ...rules.map((text) => fileWith(text))], out });
    const { shop, products } = shoppingPacks.open([out]).data;
    expect(shop.coupons.map(({ name }) => name)).toEqual(["VIP: €5 off every €50"]);
    expect(shop.shipping).toMatchObject({ days: { N: { S: 4 }, S: { N: 3 } }, carriers: { Swift: -1 } });
    expect(["Oslo", "Bergen", "Rome"]).toContain(products[0].shipping_info.origin);
    const bad = importPack({ sources: [goods, fileWith("Kind,Off,Every\ngold,5,50\nVIP,60,50")], out, force: true });
    await expect(bad).rejects.toThrow(/row 2, column Kind.*\n.*row 3, column Off/);
  });

  test("an earlier pack is kept unless forced, and a source is never replaced", async () => {
    const { out, text, report } = await imported("name,price\nA,5\nB,");
    await expect(importPack({ sources: [fileWith("name,price\nB,6")], out })).rejects.toThrow(/--force/);
    await expect(importPack({ sources: [report], out, force: true })).rejects.toThrow(/would replace/);
    expect(readFileSync(join(out, "catalog/products.jsonl"), "utf8")).toBe(text);
  });
});

test("checking a catalog lists all of its problems at once", async () => {
  const { out, products } = await imported("name,price,power (W)\nA,5,10\nB,6,20");
  const edits = [
    { ...products[0], name: "C", brand: "Alder" },
    { name: "D" },
    { name: "E", price: 1, colour: "red", attributes: { power: 2 }, attribute_units: { power: "kW" } },
    { ...products[1], product_id: "f", brand: "Alder.", price: 9, rating: { ...products[1].rating, average_score: 7 } },
  ];
  appendFileSync(
    join(out, "catalog/products.jsonl"),
    `${edits.map((edit) => JSON.stringify(edit)).join("\n")}\n{oops\n`,
  );
  const { problems, warnings } = await checkPack([out]);
  expect(problems.map(({ place }) => place).sort()).toEqual([
    "line 3, product_id",
    "line 4, price",
    "line 5, attributes.power",
    "line 6, rating.average_score",
    "line 7",
  ]);
  expect(warnings).toMatchObject([
    { place: "line 5, colour", fix: expect.stringContaining('"color"') },
    { place: "line 6, brand" },
  ]);
});

test("the electronics example is sound, and supports hard tasks about its own attributes", async () => {
  const out = join(scratchFolder(), "pack");
  await importPack({ sources: [join(ROOT, "examples/electronics")], out });
  const { problems, warnings, domains } = await checkPack([out]);
  expect([...problems, ...warnings]).toEqual([]);
  const supported = domains[0].support.filter(({ needs }) => !needs).map(({ topic, name }) => `${topic} ${name}`);
  expect(supported).toEqual(
    expect.arrayContaining(["hard levels 1", "hard levels 2", "hard levels 3", "kinds attribute"]),
  );
  expect(supported).not.toContain("kinds size");
});
