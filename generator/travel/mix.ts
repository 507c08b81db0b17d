import { distinct } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import type { Difficulty } from "../../model/task.js";
import type { Family, TravelKind } from "../../templates/travel/kind.js";
import { TRAVEL_KINDS } from "../../templates/travel/kinds.js";
import { BUDGET, CHEAPEST_TOGETHER } from "../../templates/travel/whole-trip.js";
import { type Decider, type Recipe, TRAP_NAMES, TRAPS, type Trap } from "./recipe.js";

/** Chooses one of several options for a named decision. */
export type Chooser = <T>(decision: string, options: readonly T[]) => T | undefined;

/** Tasks in a row get every option of a decision once, in random order, before any gets it again. */
export function inRotation(series: Random, index: number): Chooser {
  return (decision, options) =>
    options.length === 0
      ? undefined
      : series.fork(decision, Math.floor(index / options.length)).shuffle(options)[index % options.length];
}

/** What a run may draw from. */
export interface Menu {
  readonly difficulty: Difficulty;
  readonly days?: number;
  readonly kinds: readonly TravelKind[];
  readonly traps: readonly Trap[];
  readonly deciders: readonly Decider[];
  /** Asked for by name, so that no task goes without a budget or a visit that is among them. */
  readonly named: readonly TravelKind[];
}

/**
 * `asked` holds kinds by name, or `all`. A family of which none is named draws from its published kinds, so that
 * asking for one kind still gives whole trips.
 */
export function menuOf(difficulty: Difficulty, asked: readonly string[], unsupported: readonly string[]): Menu {
  const named = TRAVEL_KINDS.filter(({ kind }) => asked.includes("all") || asked.includes(kind));
  const byDefault = (kind: TravelKind): boolean =>
    kind.published && !named.some(({ family }) => family === kind.family);
  const supported = (name: string): boolean => !unsupported.includes(name);
  const kinds = TRAVEL_KINDS.filter((kind) => (named.includes(kind) || byDefault(kind)) && supported(kind.kind));
  const deciders = decidersAmong(kinds).filter(supported);
  return {
    difficulty,
    kinds,
    traps: TRAP_NAMES.filter(supported),
    deciders,
    named: asked.includes("all") ? [] : named,
  };
}

export type Mix = Pick<Recipe, "traps" | "decider"> & { readonly kinds: readonly TravelKind[] };

/** Several records can meet it, which leaves something for the rest of the trip to decide. */
export const isUnranked = (kind: TravelKind): boolean => kind.family !== "trip" && !kind.ranks;

/** It states no condition, so only the seats can single out its key. */
export const restsOnSeats = (kind: TravelKind): boolean =>
  kind.family === "journey" && isUnranked(kind) && Object.keys(kind.parameters).length === 1;

export function decidersAmong(kinds: readonly TravelKind[]): Decider[] {
  const open = (family: Family): boolean => kinds.some((kind) => kind.family === family && isUnranked(kind));
  const byTime = open("journey") && kinds.some(({ family }) => family === "visits");
  return [...(byTime ? ["time" as const] : []), ...(open("hotel") ? ["budget" as const] : [])];
}

function kindsOf({ kinds, difficulty }: Menu, family: Family): TravelKind[] {
  return kinds.filter((kind) => kind.family === family && (difficulty !== "easy" || !restsOnSeats(kind)));
}

const isNamed = ({ named }: Menu, family: Family): boolean => named.some((kind) => kind.family === family);

/** What is asked of the trip as a whole. The other decisions follow from it. */
interface WholeTrip {
  readonly kinds: readonly TravelKind[];
  readonly decider: Decider | undefined;
}

/** Time decides by a sight that is open on one day of the trip, and real ones close for two days a week at most. */
const MOST_DAYS_FOR_TIME_TO_DECIDE = 3;
const OWN_KIND = "own kind";
const HAS_BUDGET = "budget";

function drawWholeTrip(menu: Menu, choose: Chooser): WholeTrip {
  const { kinds, named, deciders, days } = menu;
  const own = choose(
    OWN_KIND,
    kindsOf(menu, "trip").filter(({ published }) => !published),
  );
  const hasBudget = kinds.includes(BUDGET) && (named.includes(BUDGET) || choose(HAS_BUDGET, [true, false, false]));
  const preferred = (days === undefined ? hasBudget : days > MOST_DAYS_FOR_TIME_TO_DECIDE) ? "budget" : "time";
  const needsDecider = menu.difficulty === "hard" && own !== CHEAPEST_TOGETHER;
  const decider = needsDecider ? (deciders.find((it) => it === preferred) ?? deciders[0]) : undefined;
  return { kinds: [own ?? [], hasBudget || decider === "budget" ? BUDGET : []].flat(), decider };
}

/** A choice that the whole trip decides needs a wish that several records meet, or none. */
function drawJourneyAndHotel(menu: Menu, { kinds, decider }: WholeTrip, choose: Chooser): TravelKind[] {
  const isPackaged = (family: Family): boolean => kinds.includes(CHEAPEST_TOGETHER) && !isNamed(menu, family);
  const draw = (family: Family, isOpen: boolean): TravelKind | undefined =>
    choose(
      family,
      kindsOf(menu, family).filter((kind) => !isOpen || isUnranked(kind)),
    );
  const goesAnyWay = isPackaged("journey") && choose("any way", [true, false]);
  const journey = goesAnyWay ? undefined : draw("journey", decider === "time" || isPackaged("journey"));
  const hotel = isPackaged("hotel") ? undefined : draw("hotel", decider === "budget");
  return [journey ?? [], hotel ?? []].flat();
}

/** Short hours and dinner-only hours are left to chance: few places have them, so drawing them would mark the key. */
const STANDARD_TRAPS: readonly Trap[] = ["few_seats", "few_seats", "closed_days"];

function drawTraps(menu: Menu, choose: Chooser): Trap[] {
  const possible = (trap: Trap): boolean =>
    menu.traps.includes(trap) && menu.kinds.some(({ family }) => family === TRAPS[trap].needs);
  const main = choose("trap", STANDARD_TRAPS.filter(possible));
  const second = choose("second trap", [undefined, undefined, "few_seats", "closed_days"] as const);
  const byDifficulty: Readonly<Record<Difficulty, readonly (Trap | undefined)[]>> = {
    easy: [],
    standard: [main, second],
    hard: ["few_seats", "closed_days"],
    expert: [],
  };
  return byDifficulty[menu.difficulty].filter((trap) => trap !== undefined).filter(possible);
}

/** Beside the first meal: visits, or in a third of the tasks that can do without them, another meal. */
function drawLastWish(
  menu: Menu,
  meal: TravelKind | undefined,
  needsVisits: boolean,
  choose: Chooser,
): TravelKind | undefined {
  const others = needsVisits ? [] : kindsOf(menu, "meal").filter((kind) => kind !== meal);
  const secondMeal = choose("second meal", others);
  const visits = choose("visits", kindsOf(menu, "visits"));
  return choose("two meals", [true, false, false]) ? (secondMeal ?? visits) : (visits ?? secondMeal);
}

/** As in the published tasks: the journeys, the hotel, two wishes for meals or visits, and in a third a budget. */
export function drawMix(menu: Menu, choose: Chooser): Mix {
  const whole = drawWholeTrip(menu, choose);
  const { decider } = whole;
  const bookings = drawJourneyAndHotel(menu, whole, choose);
  const meal = choose("meal", kindsOf(menu, "meal"));
  const traps = drawTraps(menu, choose);
  const needsVisits = decider === "time" || traps.some((it) => TRAPS[it].needs === "visits") || isNamed(menu, "visits");
  const last = drawLastWish(menu, meal, needsVisits, choose);
  const needsSeats = bookings.some(restsOnSeats) && !whole.kinds.includes(CHEAPEST_TOGETHER);
  return {
    kinds: [...bookings, meal, last, ...whole.kinds].filter((kind) => kind !== undefined),
    traps: distinct<Trap>(needsSeats ? [...traps, "few_seats"] : traps),
    decider,
  };
}

/**
 * Another mix of the same sort, for when the pack cannot give the kinds that were drawn together. What is asked of the
 * whole trip, and every kind that was asked for by name, stay as they were.
 */
export function redrawMix(menu: Menu, choose: Chooser, random: Random): Mix {
  const first = drawMix(menu, choose).kinds;
  const kinds = menu.kinds.filter(
    (kind) => kind.family === "trip" || !menu.named.includes(kind) || first.includes(kind),
  );
  return drawMix({ ...menu, kinds }, (decision, options) =>
    decision === OWN_KIND || decision === HAS_BUDGET ? choose(decision, options) : random.sample(options, 1)[0],
  );
}
