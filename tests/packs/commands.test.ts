import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { importPack } from "../../pipeline/pack/import.js";
import { warnOfUnsorted } from "../../pipeline/shopping/packs.js";
import { planforge } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { fileWith, imported } from "./support.js";

test("one import tells a catalog from a city by their columns, and records the credit", async () => {
  const cwd = scratchFolder();
  const goods = fileWith("Ding,Preis\nLamp,5\nRug,\n");
  const places = fileWith("city,name,type,lat,lon,price\nPorto,River Inn,hotel,41.141,-8.612,80\n");
  const flags = [
    "--map",
    "name=Ding",
    "--currency",
    "eur",
    "--source",
    "Our shop",
    "--license",
    "CC0",
    "--out",
    "both",
  ];
  const { code, stdout } = await planforge(["pack", "import", goods, places, ...flags], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/1 product, 1 city.*1 hotel.*in EUR.*row 3: it has no price/s);
  expect(JSON.parse(readFileSync(join(cwd, "both/pack.json"), "utf8"))).toMatchObject({
    name: "both",
    source: "Our shop",
    licence: "CC0",
  });
});

test("a Location column makes a city only if it holds points", async () => {
  const shop = await imported('Name,Category,Price,Location\nClaw hammer,Hammers,9,Aisle 4\nHacksaw,Saws,12,"3, 7"');
  expect([shop.domains, shop.products.length]).toEqual([["shopping"], 2]);
  const places = fileWith('Name,Type,Price,Location\nRiver Inn,hotel,80,"41.141, -8.612"', "porto.csv");
  expect(await importPack({ sources: [places], out: join(scratchFolder(), "pack") })).toMatchObject({
    domains: ["travel"],
  });
});

test("catalogs that disagree on an attribute's type or unit are refused together", async () => {
  const shop = async (heading, cell) => (await imported(`name,price,${heading}\nLamp ${cell},5,${cell}\nRug,6,`)).out;
  const [metric, same, imperial, worded] = [
    await shop("Width (cm)", 40),
    await shop("Width (cm)", 50),
    await shop("Width (in)", 16),
    await shop("Width", "narrow"),
  ];
  expect(() => shoppingPacks.open([metric, same])).not.toThrow();
  expect(() => shoppingPacks.open([metric, imperial])).toThrow(/"width" is a number in in .* and a number in cm/);
  expect(() => shoppingPacks.open([metric, worded])).toThrow(/"width" is text for "Lamp narrow"/);
});

test("a check warns of a catalog whose products are of no sort that a question could name", async () => {
  const warnings = async (table) =>
    warnOfUnsorted(shoppingPacks.open([(await imported(table)).out]).data.products, "").map(({ cause }) => cause);
  expect(await warnings("name,price\nHoney,5\nOats,2")).toEqual([expect.stringMatching(/^2 of 2 .*"any product"/)]);
  expect(await warnings("name,price,category\nHoney,5,Food\nOats,2,Food")).toEqual([]);
});

test("an Item column of codes gives way to one of names", async () => {
  const names = async (first) =>
    (await imported(`Item,Description,Price each\n${first},Wall plugs,3`)).products.map(({ name, sku }) => [name, sku]);
  expect(await names("AB-1002")).toEqual([["Wall plugs", "AB-1002"]]);
  expect(await names("Plug 6")).toEqual([["Plug 6", undefined]]);
});

test("a new city, here in the south, goes into a folder of its name", async () => {
  const { json } = await planforge(["pack", "new", "--city", "Alice Springs", "--at", "-23.7,133.88", "--json"], {
    cwd: scratchFolder(),
  });
  expect(json).toMatchObject({ out: "alice-springs", domains: ["travel"], counts: { cities: 1 } });
});

test("a check that finds a problem exits with 1", async () => {
  const { out } = await imported("name,price\nLamp,5");
  appendFileSync(join(out, "catalog/products.jsonl"), '{"name":"Rug","price":0}\n');
  const { code, stdout } = await planforge(["pack", "check", out]);
  expect([code, stdout]).toEqual([1, expect.stringContaining("line 2, price: the price is 0")]);
});
