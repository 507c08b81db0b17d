import { describe, expect, it } from "vitest";
import { localSteps } from "../../agents/built-in/travel/local-search.js";
import { TRIP_DIFFICULTIES } from "../../generator/travel/difficulties.js";
import { travelGeneration } from "../../generator/travel/generation.js";
import { rivalsOf } from "../../generator/travel/prune.js";
import { range } from "../../model/collections.js";
import { scoreTrip } from "../../scoring/travel/score.js";
import { demandsOf } from "../../solver/travel/demands.js";
import { DayTimer, endsOf } from "../../solver/travel/outline/day-timer.js";
import { outlineOf, picksIn, placesOf } from "../../solver/travel/outline/outline.js";
import { Prover } from "../../solver/travel/prover.js";
import { GENEROUS } from "../../solver/travel/relax/rules.js";
import { expectExpert, isFoundBySolver } from "./expert.js";
import { builtin, drawTask, lazily, solving } from "./tasks.js";

describe("an expert trip", () => {
  const task = lazily(() => drawTask({ difficulty: "expert", days: 3 }));

  it("has the promised shape, a reference that passes both rule sets, and rivals that the solver found", () => {
    const { problem, key, reference, edits } = task();
    expectExpert(task());
    for (const rules of ["official", "strict"]) expect(scoreTrip(problem, key, reference, rules).failures).toEqual([]);
    expect(edits.some(isFoundBySolver)).toBe(true);
  });

  it("keeps rivals, which miss even under the generous rules, and which the budget alone would let in", () => {
    const { problem, key } = task();
    const another = (one) =>
      new Prover(demandsOf(one), solving, { rules: GENEROUS }).findHard({ except: [key] }).status;
    expect(rivalsOf(problem, key).length).toBeGreaterThan(3);
    expect(another(problem)).toBe("infeasible");
    const unlimited = {
      ...problem,
      constraints: problem.constraints.filter(({ kind }) => kind !== "budget_constraint"),
    };
    expect(another(unlimited)).toBe("possible");
    expect(TRIP_DIFFICULTIES.expert(task())).toBe(true);
    expect(TRIP_DIFFICULTIES.expert({ ...task(), problem: unlimited })).toBe(false);
  });

  it("records as many spreads as trying every day for every place gives", () => {
    const { problem, key, hardness } = task();
    const outline = outlineOf(demandsOf(problem));
    const picks = picksIn(outline, key);
    const places = placesOf(outline, picks);
    const timer = new DayTimer(outline.demands);
    const spreads = places.reduce((all, { days }) => all.flatMap((one) => days.map((day) => [...one, day])), [[]]);
    const fits = (spread, day) =>
      timer.fits(
        endsOf(picks, day, 3),
        places.filter((_, at) => spread[at] === day),
      );
    expect(hardness.validSpreads).toBe(spreads.filter((one) => [1, 2, 3].every((day) => fits(one, day))).length);
  });

  it("is refused with a kind that would decide the journeys by itself", () => {
    const options = { difficulty: "expert", kinds: ["train_cheapest_direct"], flags: { days: "3" } };
    expect(() => travelGeneration.variants(options, builtin)).toThrow(/train_cheapest_direct would decide them/);
  });
});

describe("a local search", () => {
  const choices = range(3).map((choice) => range(2).map((at) => ({ names: [`${choice}${at}`], cost: at, places: [] })));
  const endOf = (faults) => {
    const codeOf = (picks) => picks.map(({ cost }) => cost).join("");
    const faultsOf = (picks) => ({ leftOut: 1, overBudget: 0, cost: Number(codeOf(picks)), ...faults[codeOf(picks)] });
    return [...localSteps(choices, faultsOf)].map(codeOf).at(-1);
  };

  it("changes two things at once, but not three", () => {
    expect(endOf({ 110: { leftOut: 0 } })).toBe("110");
    expect(endOf({ 111: { leftOut: 0 } })).toBe("000");
  });

  it("goes over the budget for a while to find every place a day", () => {
    expect(endOf({ 100: { leftOut: 0, overBudget: 5 }, 111: { leftOut: 0 } })).toBe("111");
  });
});
