import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
