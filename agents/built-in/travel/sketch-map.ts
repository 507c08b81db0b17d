import { toCents } from "../../../model/money.js";
import { lookUp, type Tools } from "../../../model/player.js";
import type { Plan } from "../../../model/travel/plan.js";
import type { TravelProblem } from "../../../model/travel/problem.js";
import { recordsOf } from "../../../model/travel/records.js";
import { fitRoadModel, type MeasuredRoad } from "../../../model/travel/road-fit.js";
import {
  coordinatesOf,
  metersBetween,
  type Point,
  pointOf,
  type RoadModel,
  roadRow,
} from "../../../model/travel/roads.js";
import { locate, type Notes, type TravelWishes } from "./notes.js";

interface ShownRoad {
  readonly distance_in_meters: number;
  readonly duration_in_minutes: number;
  readonly cost: number;
}

export const FIRST_GUESS: RoadModel = { kilometersPerHour: 30, baseFare: 1000, farePerKilometer: 250 };
const IMPASSABLE = { meters: 10_000_000, minutes: 10_000, fare: 100_000_000 };
const SAMPLED_ROADS = 30;

/** An agent's notes, with the roads that it has asked for and a guess at all the others. */
export class SketchMap {
  readonly #wishes: TravelWishes;
  readonly #tools: Tools;
  readonly #rows = new Map<string, string>();
  readonly #measured: MeasuredRoad[] = [];
  #notes: Notes;
  #points: ReadonlyMap<string, Point>;

  constructor(wishes: TravelWishes, notes: Notes, tools: Tools) {
    this.#wishes = wishes;
    this.#notes = notes;
    this.#tools = tools;
    this.#points = recordsOf(this.problem()).points;
    const places = [...this.#points.keys()];
    for (let step = 0; step < SAMPLED_ROADS; step++) {
      const [from, to] = [step, step * 7 + 3].map((at) => places[(at * 11) % places.length]);
      if (from && to) this.learn(from, to);
    }
  }

  /** The task as far as it is known. Unknown roads are `caution` times as slow and as dear as the known ones suggest. */
  problem(caution = 1): TravelProblem {
    const fitted = fitRoadModel(this.#measured, FIRST_GUESS);
    const model = {
      ...fitted,
      kilometersPerHour: fitted.kilometersPerHour / caution,
      baseFare: fitted.baseFare * caution,
      farePerKilometer: fitted.farePerKilometer * caution,
      ...(fitted.shape && { shape: { ...fitted.shape, longRideSurcharge: fitted.shape.longRideSurcharge * caution } }),
    };
    const roads = { given: [...this.#rows.values()].join(""), model };
    return { ...this.#wishes, glossaries: {}, sandbox: { ...this.#notes, roads } };
  }

  /** Asks for the road between two named places, and says whether that was news. */
  learn(from: string, to: string): boolean {
    const [origin, destination] = [this.#points.get(from), this.#points.get(to)];
    if (!origin || !destination || origin === destination || this.#rows.has(`${origin} ${destination}`)) return false;
    const shown = lookUp<ShownRoad>(this.#tools, "query_road_route_info", { origin, destination });
    if (!shown && [from, to].filter((name) => this.#relocate(name)).length > 0) {
      this.learn(from, to);
      return true;
    }
    const road = shown && {
      meters: shown.distance_in_meters,
      minutes: shown.duration_in_minutes,
      fare: toCents(shown.cost),
    };
    this.#rows.set(`${origin} ${destination}`, roadRow(origin, destination, road ?? IMPASSABLE));
    const straightMeters = metersBetween(coordinatesOf(origin), coordinatesOf(destination));
    if (road) this.#measured.push({ ...road, straightMeters });
    return true;
  }

  /** Says whether any of them was news. */
  learnAll(pairs: readonly (readonly [from: string, to: string])[]): boolean {
    return pairs.filter(([from, to]) => this.learn(from, to)).length > 0;
  }

  learnRoadsOf({ daily_plans }: Plan): boolean {
    const rides = daily_plans.flatMap(({ activities }) => activities.filter((it) => it.type === "travel_city"));
    return this.learnAll(rides.map(({ details }) => [details.from, details.to]));
  }

  /** The road table knows a place by the coordinates of `search_location`, which a listing may write differently. */
  #relocate(name: string): boolean {
    const { locations } = this.#notes;
    const location = !locations.some(({ poi_name }) => poi_name === name) && locate(name, this.#tools);
    if (!location) return false;
    const hasMoved = pointOf(location) !== this.#points.get(name);
    this.#notes = { ...this.#notes, locations: [...locations, location] };
    this.#points = new Map([...this.#points, [name, pointOf(location)]]);
    return hasMoved;
  }
}
