import type { Solving, Uniqueness } from "../../model/ilp.js";
import type { Cents } from "../../model/money.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { type Demands, demandsOf } from "./demands.js";
import type { DayLoad } from "./relax/day-search.js";
import { type Distances, NO_DISTANCES, shortestPaths } from "./relax/distances.js";
import { type Admission, type Query, TripRelaxation } from "./relax/relaxation.js";
import { GENEROUS, type Rules, STRICT } from "./relax/rules.js";

/** Two relaxations of one task, each built when it is first needed: a quick one that ignores the roads, and a tight one. */
export class Prover {
  readonly demands: Demands;
  readonly #solving: Solving;
  readonly #rules: Rules;
  readonly #capacities: boolean;
  #quick: TripRelaxation | undefined;
  #tight: TripRelaxation | undefined;

  constructor(demands: Demands, solving: Solving, { rules = STRICT, capacities = true } = {}) {
    this.demands = demands;
    this.#solving = solving;
    this.#rules = rules;
    this.#capacities = capacities;
  }

  get overloads(): readonly DayLoad[] {
    return this.#tightest().overloads;
  }

  get knowsRoads(): boolean {
    return this.#tight !== undefined;
  }

  /** By the tightest relaxation that has been built so far. */
  find(query: Query): Admission {
    return this.#tightest().find(query, this.#solving);
  }

  /** By the quick relaxation if that rules the query out, and else by the tight one. */
  findHard(query: Query): Admission {
    const admission = this.find(query);
    if (this.#tight || admission.status !== "possible") return admission;
    this.#tight = this.#build(shortestPaths(this.demands.records));
    return this.find(query);
  }

  /** The program, once it has all the rows that it takes to rule out every other key. */
  against(key: TravelKey): Uniqueness {
    this.findHard({ except: [key] });
    return this.#tightest().against(key);
  }

  #tightest(): TripRelaxation {
    if (this.#tight) return this.#tight;
    this.#quick ??= this.#build(NO_DISTANCES);
    return this.#quick;
  }

  #build(distances: Distances): TripRelaxation {
    return new TripRelaxation({ demands: this.demands, distances, rules: this.#rules }, this.#capacities);
  }
}

/**
 * Whether no trip holds these names even with 5% more money and an hour more each day, without buffers and with
 * 30-minute meals. `candidate` may be part of a key, such as `{ hotel_price_range: { hotel: "…" } }`.
 */
export function missesClearly(problem: TravelProblem, candidate: TravelKey, solving: Solving): boolean {
  return (
    new Prover(demandsOf(problem), solving, { rules: GENEROUS }).findHard({ holding: candidate }).status ===
    "infeasible"
  );
}

/**
 * A sum that no valid trip with these names can cost less than, whatever the budget. It counts no taxis, and the
 * cheapest meals. Undefined if there is no such trip, or a limit was reached.
 */
export function leastCost(problem: TravelProblem, holding: TravelKey, solving: Solving): Cents | undefined {
  const admission = new Prover(demandsOf(problem), solving).find({ holding, cheapest: "total" });
  return admission.status === "possible" ? admission.least : undefined;
}
