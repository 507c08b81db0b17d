import { expect, test } from "vitest";
import { generouslyEligibleFor } from "../../generator/travel/generous.js";
import { recordsOf } from "../../model/travel/records.js";
import { PORTBY, problemOf } from "../travel-proof/tiny.js";

test.each([
  ["tags", "Swimming pool", ["Pool", "Indoor Pool", "Bar;outdoor pools"], ["Pool table", "Gym"]],
  ["tags", "Wi-Fi", ["Free WiFi"], ["Free parking"]],
  ["tags", "Room service", ["24-hour room service"], ["Laundry service"]],
  ["tags", "游泳池", ["室内泳池"], ["健身房"]],
  ["cuisine", "Mexican food", ["mexican", "Tacos;Mexican"], ["Thai food"]],
])("a generous reader of the %s %s", (field, contains, alike, unlike) => {
  const restaurants = [...alike, ...unlike].map((label) => ({ name: label, [field]: label }));
  const records = recordsOf(problemOf({ ...PORTBY, restaurants }));
  const weighed = generouslyEligibleFor({ type: "meal", filters: [{ field, contains }] }, records);
  expect(weighed.map(({ name }) => name)).toEqual(alike);
});
