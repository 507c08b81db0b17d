import { describe, expect, it } from "vitest";
import { Workbench } from "../../generator/travel/edits.js";
import { formatClock, parseClock } from "../../model/time.js";
import { travelCases } from "../../output/travel/cases.js";
import { scoreTrip } from "../../scoring/travel/score.js";
import { scheduleTrip } from "../../solver/travel/schedule.js";
import { keyFields, readEntry, writeEntry } from "../../templates/travel/entry.js";
import { mistakesIn, TRAVEL_KINDS } from "../../templates/travel/kinds.js";
import { travelStatement, voiceOf } from "../../templates/travel/statement.js";
import { wordingsOf } from "../wording/variants.js";
import { drawTask, lazily } from "./tasks.js";

const aMinuteEarlier = (params) => ({ ...params, time: formatClock(parseClock(params.time) - 1) });

/** Parameters that the reference does not meet, for the kinds that decide no record. */
const TIGHTER = {
  avoid_attraction_type: (_, { problem, reference }) => {
    const visit = reference.daily_plans[1].activities.find(({ type }) => type === "attraction").details.name;
    return { attraction_type: problem.sandbox.attractions.find((it) => it.attraction_name === visit).attraction_type };
  },
  back_at_hotel_by: () => ({ time: "17:00" }),
  every_meal_min_rating: () => ({ min_rating: 5 }),
  every_meal_price_cap: () => ({ max_price: 1 }),
  every_meal_tag: () => ({ required_tag: "Dogs welcome" }),
  meal_at_time: aMinuteEarlier,
  visit_at_time: aMinuteEarlier,
  budget_constraint: ({ max_budget }) => ({ max_budget: Math.floor(max_budget / 2) }),
  category_spending_cap: (params) => ({ ...params, max_amount: 1 }),
  daily_travel_cap: () => ({ max_minutes: 1 }),
  nothing_before: () => ({ time: "15:00" }),
  visit_before: ({ first, second }) => ({ first: second, second: first }),
  visit_on_day: (params) => ({ ...params, day: (params.day % 3) + 1 }),
};

/** A trip planned without the constraint, in a sandbox where the record that it picks cannot be had. */
function planWithout({ problem, key }, kind) {
  const constraints = problem.constraints.filter((it) => it.kind !== kind && it.kind !== "budget_constraint");
  const bench = new Workbench({ ...problem, constraints });
  const { journeys, hotels, restaurants, attractions } = bench.records;
  const { hotel, restaurant, outbound, inbound, attractions: [visit] = [] } = key[kind];
  const name = hotel ?? restaurant ?? outbound ?? inbound;
  const all = [...journeys.outbound, ...journeys.inbound, ...hotels, ...restaurants];
  if (visit)
    bench.addClosingDays(
      attractions.find((it) => it.name === visit),
      [1, 2, 3, 4, 5, 6, 7],
      "test",
    );
  else
    bench.drop(
      all.filter((record) => (record.name ?? record.number) === name),
      "prune",
      "test",
    );
  const { [kind]: _, ...others } = key;
  return scheduleTrip(bench.problem, others).plan;
}

function spellingsOf(literal) {
  if (literal.type === "name") return [literal.text, ...(literal.aliases ?? [])];
  if (literal.type === "time") return [formatClock(literal.minutes)];
  return [String(literal.value), literal.value.toLocaleString("en"), ...(literal.value === 3 ? ["three", "三"] : [])];
}

it("has the 38 published kinds", () => {
  expect(TRAVEL_KINDS.filter(({ published }) => published)).toHaveLength(38);
});

it("suggests the nearest kind for a misspelt one", () => {
  expect(mistakesIn({ kind: "hotel_cheapest_stra", params: {} })[0].fix).toContain("hotel_cheapest_star");
});

describe.each(TRAVEL_KINDS)("$kind", (template) => {
  const { kind } = template;
  // Without the only flight that has seats, there must still be a way to travel.
  const route = kind.endsWith("seat_status") && { origins: ["Beijing"], destinations: ["Nanjing"] };
  const task = lazily(() => drawTask({ kinds: [kind], ...route }));
  const constraintIn = (problem) => problem.constraints.find((it) => it.kind === kind);

  it("is met by the reference", () => {
    const { problem, key, reference } = task();
    expect(scoreTrip(problem, key, reference, "strict")).toMatchObject({ passed: true, checks: { [kind]: true } });
  });

  it("fails an answer that breaks it alone", () => {
    const { problem, key, reference } = task();
    const tighten = (it) => (it.kind === kind ? { kind, params: TIGHTER[kind](it.params, task()) } : it);
    const { checks } = key[kind]
      ? scoreTrip(problem, key, planWithout(task(), kind), "strict")
      : scoreTrip({ ...problem, constraints: problem.constraints.map(tighten) }, key, reference, "strict");
    // Another record may cost more, and the lodging check also looks for the key's hotel.
    const following = ["budget_constraint", "consistent_lodging"].filter((name) => name !== kind);
    expect(Object.keys(checks).filter((name) => !checks[name] && !following.includes(name))).toEqual([kind]);
  });

  it("keeps its facts in every phrasing, gives no secret away, and reads back from its entry", () => {
    for (const { problem, key, language, question } of travelCases(task())) {
      const constraint = constraintIn(problem);
      const voice = voiceOf(problem, language);
      const phrasings = wordingsOf(template, constraint.params, voice);
      expect(phrasings.length).toBeGreaterThan(1);
      for (const sentence of phrasings) {
        for (const literal of template.literals(constraint.params).filter(({ type }) => type !== "sense")) {
          const held = spellingsOf(literal).some((text) => sentence.toLowerCase().includes(text.toLowerCase()));
          expect(held, `${JSON.stringify(literal)} in ${sentence}`).toBe(true);
        }
      }
      for (const { text } of travelStatement.secrets(problem, key, language)) expect(question).not.toContain(text);
      const entry = { ...keyFields(key[kind] ?? {}, () => "train"), ...writeEntry(constraint, voice) };
      const read = readEntry(kind, JSON.parse(JSON.stringify(entry)));
      expect(template.requirements(read.constraint.params)).toEqual(template.requirements(constraint.params));
      const sorted = (part) => part && { ...part, attractions: part.attractions?.toSorted() };
      expect(sorted(read.key)).toEqual(sorted(key[kind]));
    }
  });
});
