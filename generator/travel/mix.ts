import { distinct } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";
import type { Difficulty } from "../../model/task.js";
import type { Family, TravelKind } from "../../templates/travel/kind.js";
import { TRAVEL_KINDS } from "../../templates/travel/kinds.js";
import { BUDGET, CHEAPEST_TOGETHER } from "../../templates/travel/whole-trip.js";
import { type Contest, type Recipe, TRAP_NAMES, TRAPS, type Trap } from "./recipe.js";

/** Chooses one of several options. `deck` names the decision. */
export type Dealer = <T>(deck: string, options: readonly T[]) => T | undefined;

/** Deals like cards: tasks in a row get every option once before any gets it again. */
export function dealerFor(series: Random, index: number): Dealer {
  return (deck, options) =>
    options.length === 0
      ? undefined
      : series.fork(deck, Math.floor(index / options.length)).shuffle(options)[index % options.length];
}

/** What a run may draw from. */
export interface Menu {
  readonly difficulty: Difficulty;
  readonly days?: number;
  readonly kinds: readonly TravelKind[];
  readonly traps: readonly Trap[];
  readonly contests: readonly Contest[];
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
  const contests = contestsAmong(kinds).filter(supported);
  return {
    difficulty,
    kinds,
    traps: TRAP_NAMES.filter(supported),
    contests,
    named: asked.includes("all") ? [] : named,
  };
}

export type Mix = Pick<Recipe, "traps" | "contest"> & { readonly kinds: readonly TravelKind[] };

/** Several records can meet it, which leaves something for the rest of the trip to decide. */
export const isUnranked = (kind: TravelKind): boolean => kind.family !== "trip" && !kind.ranks;

/** It states no condition, so only the seats can single out its key. */
export const restsOnSeats = (kind: TravelKind): boolean =>
  kind.family === "journey" && isUnranked(kind) && Object.keys(kind.parameters).length === 1;

export function contestsAmong(kinds: readonly TravelKind[]): Contest[] {
  const open = (family: Family): boolean => kinds.some((kind) => kind.family === family && isUnranked(kind));
  const raceable = open("journey") && kinds.some(({ family }) => family === "visits");
  return [...(raceable ? ["time" as const] : []), ...(open("hotel") ? ["budget" as const] : [])];
}

/** Short hours and dinner-only hours are left to chance: few places have them, so dealing them would mark the key. */
const STANDARD_TRAPS: readonly Trap[] = ["few_seats", "few_seats", "closed_days"];
/** A race needs a sight that is open on one day of the trip, and real ones close for two days a week at most. */
const LONGEST_RACE_DAYS = 3;

function dealTraps(menu: Menu, deal: Dealer): Trap[] {
  const possible = (trap: Trap): boolean =>
    menu.traps.includes(trap) && menu.kinds.some(({ family }) => family === TRAPS[trap].needs);
  const main = deal("trap", STANDARD_TRAPS.filter(possible));
  const second = deal("second trap", [undefined, undefined, "few_seats", "closed_days"] as const);
  const byDifficulty: Readonly<Record<Difficulty, readonly (Trap | undefined)[]>> = {
    easy: [],
    standard: [main, second],
    hard: ["few_seats", "closed_days"],
    expert: [],
  };
  return byDifficulty[menu.difficulty].filter((trap) => trap !== undefined).filter(possible);
}

/** As in the published tasks: the journeys, the hotel, two wishes for meals or visits, and in a third a budget. */
export function dealMix(menu: Menu, deal: Dealer): Mix {
  const { difficulty } = menu;
  const ofFamily = (family: Family): TravelKind[] =>
    menu.kinds.filter((kind) => kind.family === family && (difficulty !== "easy" || !restsOnSeats(kind)));
  const extra = deal(
    "own kind",
    ofFamily("trip").filter(({ published }) => !published),
  );
  const together = extra === CHEAPEST_TOGETHER;
  const hasBudget =
    menu.kinds.includes(BUDGET) && (menu.named.includes(BUDGET) || must(deal("budget", [true, false, false])));
  const preferred = hasBudget || (menu.days ?? 0) > LONGEST_RACE_DAYS ? "budget" : "time";
  const contest =
    difficulty === "hard" && !together ? (menu.contests.find((it) => it === preferred) ?? menu.contests[0]) : undefined;

  const openOnly = (kinds: TravelKind[], open: boolean): TravelKind[] => (open ? kinds.filter(isUnranked) : kinds);
  const isNamed = (family: Family): boolean => menu.named.some((kind) => kind.family === family);
  const anyWay = together && !isNamed("journey") && deal("any way", [true, false]);
  const journey = anyWay
    ? undefined
    : deal("journey", openOnly(ofFamily("journey"), contest === "time" || (together && !isNamed("journey"))));
  const hotel =
    together && !isNamed("hotel") ? undefined : deal("hotel", openOnly(ofFamily("hotel"), contest === "budget"));
  const meal = deal("meal", ofFamily("meal"));
  const traps = dealTraps(menu, deal);
  const needsVisits = contest === "time" || traps.some((trap) => TRAPS[trap].needs === "visits") || isNamed("visits");
  const secondMeal = needsVisits
    ? undefined
    : deal(
        "second meal",
        ofFamily("meal").filter((kind) => kind !== meal),
      );
  const visits = deal("visits", ofFamily("visits"));
  const last = deal("two meals", [true, false, false]) ? (secondMeal ?? visits) : (visits ?? secondMeal);
  if (journey && restsOnSeats(journey) && !together) traps.push("few_seats");

  const budget = hasBudget || contest === "budget" ? BUDGET : undefined;
  return {
    kinds: [journey, hotel, meal, last, extra, budget].filter((kind) => kind !== undefined),
    traps: distinct(traps),
    contest,
  };
}

/** Decisions that make the sort of task, rather than its particulars. */
const SORT_DECKS = ["budget", "own kind"];

/**
 * Another mix of the same sort, for when the pack cannot give the kinds that were dealt together. The budget, the
 * contest and every kind that was asked for by name stay as they were.
 */
export function redealMix(menu: Menu, deal: Dealer, random: Random): Mix {
  const dealt = dealMix(menu, deal).kinds;
  const kinds = menu.kinds.filter(
    (kind) => kind.family === "trip" || !menu.named.includes(kind) || dealt.includes(kind),
  );
  return dealMix({ ...menu, kinds }, (deck, options) =>
    SORT_DECKS.includes(deck) ? deal(deck, options) : random.sample(options, 1)[0],
  );
}
