import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planforge } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";
import { fileWith } from "./support.js";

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

test("a new city in the south is named after itself, and a check exits with 1 once it is spoilt", async () => {
  const cwd = scratchFolder();
  expect((await planforge(["pack", "new", "--city", "Alice Springs", "--at", "-23.7,133.88"], { cwd })).code).toBe(0);
  appendFileSync(join(cwd, "alice-springs/cities/hotels.csv"), "Alice Springs,Upside Inn,133.88,-23.7\n");
  const { code, json } = await planforge(["pack", "check", "alice-springs", "--json"], { cwd });
  expect(code).toBe(1);
  expect(json.problems).toMatchObject([
    { file: expect.stringContaining("hotels.csv"), cause: expect.stringContaining("swapped") },
  ]);
});
