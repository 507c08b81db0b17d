import { distinct, minimalConflict, range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Program, Row, Solving, Uniqueness, Variable } from "../../../model/ilp.js";
import type { Cents } from "../../../model/money.js";
import type { Journey } from "../../../model/travel/journeys.js";
import type { TravelKey } from "../../../model/travel/problem.js";
import type { Spending } from "../../../model/travel/requirement.js";
import { collectTerms, notAll, ProgramBuilder, termsOf } from "../../builder.js";
import { findOptimum, type Solution, totalOf, type Unproven, withRows } from "../../exact.js";
import { type Decision, keyOf, namesIn } from "../demands.js";
import { addCapacities } from "./capacity.js";
import { addChoices, type Choices, journeysOn } from "./choices.js";
import { addCosts, type Costs } from "./costs.js";
import { type Bounds, type DayLoad, mayFit } from "./day-search.js";
import { evenlySpread, firstOverloads } from "./loads.js";

/** What is asked of the relaxation. */
export interface Query {
  /** Keys that do not count. */
  readonly except?: readonly TravelKey[];
  /** Only keys with these names count. It may be any part of a key. */
  readonly holding?: TravelKey;
  /** Only keys that pick none of these names count. */
  readonly without?: readonly string[];
  /** Ignore every cap on spending, and find the least that can be spent on this. */
  readonly cheapest?: Spending;
}

export type Admission =
  | { readonly status: "possible"; readonly key: TravelKey; readonly least: Cents }
  | { readonly status: "infeasible" }
  | Unproven;

function chosenIn<T>(variables: ReadonlyMap<T, Variable>, solution: Solution): T[] {
  return [...variables].flatMap(([thing, variable]) => (solution[variable] ? [thing] : []));
}

/**
 * An integer program that every valid itinerary satisfies, so that a key which it does not admit has none. It chooses
 * the key, the journeys, the hotel and a day for each required place, under lower bounds on costs and time. The order
 * within a day is not in it: each day of a solution is searched apart, and one that cannot fit adds a row.
 */
export class TripRelaxation {
  /** The days found not to fit, each reduced to what is enough to overload it. */
  readonly overloads: DayLoad[] = [];
  readonly #bounds: Bounds;
  readonly #builder = new ProgramBuilder();
  readonly #choices: Choices;
  readonly #costs: Costs;

  /** Without `capacities` it admits the same, more slowly, and `overloads` tells of every day that is too full. */
  constructor(bounds: Bounds, capacities: boolean) {
    this.#bounds = bounds;
    this.#choices = addChoices(this.#builder, bounds.demands);
    if (capacities) addCapacities(this.#builder, bounds, this.#choices);
    this.#costs = addCosts(this.#builder, bounds, this.#choices);
  }

  find(query: Query, solving: Solving): Admission {
    const rows = [
      ...(query.except ?? []).map((key) => notAll(this.#picksOf(key))),
      ...(query.holding ? this.#holding(query.holding) : []),
      ...(query.without?.length ? [this.#without(query.without)] : []),
      ...(query.cheapest ? [] : this.#caps()),
    ];
    const objective = query.cheapest ? this.#costs[query.cheapest] : [];
    for (let round = 0; round < solving.limits.rounds; round++) {
      const program = withRows(this.#builder.minimize(objective), rows);
      const outcome = findOptimum(program, solving);
      if (outcome.status !== "optimal") return outcome;
      const { solution } = outcome;
      const overloaded = this.#canRespread(program, solution)
        ? []
        : firstOverloads(this.#bounds, this.#choices, this.#loadsIn(solution));
      for (const load of overloaded) this.#forbid(load);
      if (overloaded.length > 0) continue;
      const picksOf = (decision: Decision): string[] => chosenIn(must(this.#choices.picks.get(decision)), solution);
      return { status: "possible", key: keyOf(this.#bounds.demands, picksOf), least: outcome.objective };
    }
    const limit = `The days of the trip were not settled in ${solving.limits.rounds} solver calls. Raise --max-rounds.`;
    return { status: "unproven", limit };
  }

  /** The program as it stands, and the row that cuts the key off. */
  against(key: TravelKey): Uniqueness {
    return { program: withRows(this.#builder.minimize(), this.#caps()), cutOff: [notAll(this.#picksOf(key))] };
  }

  #picksOf(key: TravelKey): Variable[] {
    return [...this.#choices.picks].flatMap(([decision, options]) =>
      namesIn(key, decision).flatMap((name) => options.get(name) ?? []),
    );
  }

  /** A name that its decision cannot pick gives a row that nothing meets. */
  #holding(key: TravelKey): Row[] {
    return [...this.#choices.picks].flatMap(([decision, options]) =>
      namesIn(key, decision)
        .filter((name) => !decision.certain.includes(name))
        .map((name) => ({ terms: termsOf([options.get(name) ?? []].flat()), min: 1 })),
    );
  }

  #without(names: readonly string[]): Row {
    const picks = [...this.#choices.picks.values()].flatMap((options) => names.flatMap((it) => options.get(it) ?? []));
    return { terms: termsOf(distinct(picks)), max: 0 };
  }

  #caps(): Row[] {
    const { demands, rules } = this.#bounds;
    return Object.entries(demands.caps)
      .filter(([, cap]) => Number.isFinite(cap))
      .map(([on, cap]) => ({
        terms: collectTerms(this.#costs[on as Spending]),
        max: cap + Math.ceil((cap * rules.sparePercent) / 100),
        about: `the cap on spending (${on}), in cents`,
      }));
  }

  #journeysOn(day: number): ReadonlyMap<Journey, Variable> {
    return journeysOn(this.#choices, day, this.#bounds.demands.records.trip.days);
  }

  #loadsIn(solution: Solution): DayLoad[] {
    const { hotels, days } = this.#choices;
    return range(this.#bounds.demands.records.trip.days).map((index) => ({
      day: index + 1,
      journey: chosenIn(this.#journeysOn(index + 1), solution)[0],
      hotel: chosenIn(hotels, solution)[0]?.name,
      errands: [...days].flatMap(([errand, byDay]) => (chosenIn(byDay, solution).includes(index + 1) ? [errand] : [])),
    }));
  }

  /** Whether the solution's choices are admitted with its errands on other days. A solver tends to heap them on a few. */
  #canRespread({ rows }: Program, solution: Solution): boolean {
    const loads = evenlySpread(this.#bounds, this.#choices, this.#loadsIn(solution));
    if (!loads) return false;
    const moved = [...solution];
    for (const [errand, byDay] of this.#choices.days) {
      for (const [day, variable] of byDay) moved[variable] = must(loads[day - 1]).errands.includes(errand);
    }
    return rows.every(({ terms, min, max }) => {
      const total = totalOf(terms, moved);
      return total >= (min ?? total) && total <= (max ?? total);
    });
  }

  /** Forbids as much as one search can justify: fewer errands, any hotel, and every journey that is no better. */
  #forbid(full: DayLoad): void {
    const fails = (load: DayLoad): boolean => !mayFit(this.#bounds, load);
    const errands = minimalConflict(full.errands, (some) => fails({ ...full, errands: some }));
    const load = [{ ...full, errands, hotel: undefined }].find(fails) ?? { ...full, errands };
    this.overloads.push(load);
    const { hotels, days } = this.#choices;
    const together = [
      ...errands.map((errand) => must(days.get(errand)?.get(load.day))),
      ...[...hotels].flatMap(([{ name }, variable]) => (name === load.hotel ? variable : [])),
    ];
    const journeys = [...this.#journeysOn(load.day)].flatMap(([journey, variable]) =>
      fails({ ...load, journey }) ? variable : [],
    );
    this.#builder.about(`from the day search: day ${load.day} can't hold these together`);
    this.#builder.atMost(termsOf([...together, ...journeys]), together.length - (load.journey ? 0 : 1));
  }
}
