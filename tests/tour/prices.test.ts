import { expect, it } from "vitest";
import { cutTables } from "../../domains/tour/cut.js";
import { tour } from "../../domains/tour/index.js";
import { drawOutline } from "../../domains/tour/skeleton.js";
import { Random } from "../../model/random.js";
import { addDays } from "../../model/time.js";
import { EURO, importSheets, savePack } from "../travel-packs/packs.js";

const SHEETS = {
  "places.csv": `city,name,type,latitude,longitude,price
    Lyon,Quai Inn,hotel,45.76,4.83,80.50
    Dijon,Owl House,hotel,47.32,5.04,70
    Nancy,Gilt Gate,hotel,48.69,6.18,
    Metz,Metz Ville,station,49.11,6.18,`,
  "trains.csv": "number,origin,destination,departs,arrives,price\nT1,Lyon,Dijon,09:00,11:00,31.90",
};
const DATES = [1, 2, 3, 4, 5, 6, 7].map((day) => `2027-02-0${day}`);
const byDate = (whose, base) => DATES.map((date, day) => `${whose},${date},${base + day}`).join("\n");

it("a tour keeps a pack's prices, by date where it gives them, and moves only those that are made up", () => {
  const draft = importSheets(
    {
      ...SHEETS,
      "nights.csv": `city,hotel,date,price\n${byDate("Dijon,Owl House", 100.25)}`,
      "seats.csv": `origin,number,date,fare\n${byDate("Lyon,T1", 20)}`,
    },
    { currency: EURO },
  );
  expect(draft.leftOut).toEqual([]);
  const pack = tour.packs.open([savePack(draft)]).data;
  const random = new Random("prices");
  const outline = drawOutline({ random, pack, difficulty: "easy", given: {}, flags: {}, kinds: [], index: 0 });
  const { start_date, nights } = outline.trip;
  expect(DATES).toEqual(expect.arrayContaining([start_date, addDays(start_date, nights - 1)]));
  const { hotels, rates, journeys, fares } = cutTables(outline, pack, 3, random);
  const ratesOf = (name) => rates.filter(({ hotel }) => hotel === hotels.find((one) => one.name === name).id);
  const distinctPrices = (name) => [...new Set(ratesOf(name).map(({ price }) => price))];
  expect(distinctPrices("Quai Inn")).toEqual([80.5]);
  expect(distinctPrices("Gilt Gate").length).toBeGreaterThan(1);
  const beyondDay = (records) => new Set(records.map(({ date, price }) => price - DATES.indexOf(date)));
  expect(beyondDay(ratesOf("Owl House"))).toEqual(new Set([100.25]));
  const { id } = journeys.find(({ number }) => number === "T1");
  expect(beyondDay(fares.filter(({ journey }) => journey === id))).toEqual(new Set([20]));
});

it("a price that names no record, or no clear date, is left out with its reason", () => {
  const { leftOut } = importSheets({
    ...SHEETS,
    "prices.csv": `city,name,date,price
      Dijon,Owl House,2027/2/1,90
      Dijon,Owl House,2027-02-01,95
      Dijon,Owl House,03/04/2027,90
      Dijon,Quai Inn,2027-02-01,90
      Dijon,Owl House,2027-02-02,`,
  });
  expect(leftOut.map(({ reason }) => reason)).toEqual(
    [/another price/, /year first/, /has no hotel/, /price is missing/].map((text) => expect.stringMatching(text)),
  );
});
