import { distinct } from "../../model/collections.js";
import type { Cents } from "../../model/money.js";
import { oncePer } from "../../model/once.js";
import type { Minutes } from "../../model/time.js";
import type { Journey } from "../../model/travel/journeys.js";
import type { KeyPart, TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { type Attraction, type Hotel, type Records, type Restaurant, recordsOf } from "../../model/travel/records.js";
import type { Meaning, Mode, Requirement, Spending } from "../../model/travel/requirement.js";
import {
  barredPlaces,
  placesAskedBy,
  type RequirementOf,
  type Selected,
  selectHotels,
  selectJourneys,
  selectRestaurants,
  selectVisits,
} from "../../model/travel/select.js";
import { type Package, rankPackages } from "../../model/travel/together.js";
import { meaningsOf } from "../../templates/travel/kinds.js";

export type Slot = keyof KeyPart;
export const PACKAGE_SLOTS = ["outbound", "inbound", "hotel"] as const;

/** One part of the key: all of `certain`, and `open` of the `options`. Both hold names, or journeys' numbers. */
export interface Decision {
  /** As in `Meaning`. */
  readonly kind: string;
  readonly slot: Slot;
  readonly certain: readonly string[];
  readonly options: readonly string[];
  readonly open: number;
  readonly mode?: Mode;
  /** How the options came about. Absent for the parts of a package. */
  readonly selected?: Selected<Journey | Hotel | Restaurant | Attraction>;
  /** The journeys that an agent who ignores seats would choose from. */
  readonly ignoringSeats?: readonly string[];
}

/** All that a task's constraints ask, in the form that the scheduler and the relaxation share. */
export interface Demands {
  readonly problem: TravelProblem;
  readonly records: Records;
  readonly requirements: readonly Requirement[];
  readonly decisions: readonly Decision[];
  /** With `cheapest-together`: every package, cheapest first, and those that tie for first place. */
  readonly together?: { readonly kind: string; readonly ranked: readonly Package[]; readonly best: readonly Package[] };
  /** With the day of each appointment for a visit. */
  readonly onDay: readonly Pick<RequirementOf<"on-day">, "place" | "day">[];
  readonly appointments: readonly RequirementOf<"appointment">[];
  /** The attractions and restaurants, each by its last row, to which the trip must not go. */
  readonly barred: ReadonlySet<Attraction | Restaurant>;
  readonly before: readonly RequirementOf<"before">[];
  /** Infinite where there is no cap. */
  readonly caps: Readonly<Record<Spending, Cents>>;
  readonly travelCap: Minutes;
  readonly notBefore: Minutes;
  /** Infinite where the nights may start at any hour. */
  readonly backBy: Minutes;
}

export function labelOf(record: { readonly name: string } | { readonly number: string }): string {
  return "number" in record ? record.number : record.name;
}

function oneOf(kind: string, slot: Slot, selected: NonNullable<Decision["selected"]>): Decision {
  return { kind, slot, certain: [], options: distinct(selected.chosen.map(labelOf)), open: 1, selected };
}

function decisionsOf(records: Records, kind: string, requirement: Requirement): Decision[] {
  if (requirement.type === "journey") {
    const { direction, mode } = requirement;
    const ignoringSeats = selectJourneys(records, requirement, 0).chosen.map(labelOf);
    return [{ ...oneOf(kind, direction, selectJourneys(records, requirement)), mode, ignoringSeats }];
  }
  if (requirement.type === "hotel") return [oneOf(kind, "hotel", selectHotels(records, requirement))];
  if (requirement.type === "meal") return [oneOf(kind, "restaurant", selectRestaurants(records, requirement))];
  if (requirement.type !== "visits") return [];
  const selected = selectVisits(records, requirement);
  return [
    { kind, slot: "attractions", certain: selected.certain, options: selected.tied, open: selected.open, selected },
  ];
}

function togetherOf(records: Records, meanings: readonly Meaning[]): Demands["together"] {
  const asking = meanings.find(({ requirements }) => requirements.some(({ type }) => type === "cheapest-together"));
  if (!asking) return undefined;
  const ranked = rankPackages(
    records,
    meanings.flatMap(({ requirements }) => requirements),
  );
  return { kind: asking.kind, ranked, best: ranked.filter(({ cost }) => cost === ranked[0]?.cost) };
}

export const demandsOf = oncePer((problem: TravelProblem): Demands => {
  const meanings = meaningsOf(problem);
  const records = recordsOf(problem);
  const requirements = meanings.flatMap((meaning) => meaning.requirements);
  const all = <Type extends Requirement["type"]>(type: Type): RequirementOf<Type>[] =>
    requirements.filter((requirement): requirement is RequirementOf<Type> => requirement.type === type);
  const capOn = (on: Spending): Cents =>
    Math.min(...all("spending-cap").flatMap((cap) => (cap.on === on ? cap.max : [])));
  const together = togetherOf(records, meanings);
  const decisions = meanings.flatMap(({ kind, requirements: own }) =>
    own.flatMap((requirement) => decisionsOf(records, kind, requirement)),
  );
  if (together) {
    for (const slot of PACKAGE_SLOTS) {
      const options = distinct(together.best.map((best) => labelOf(best[slot])));
      decisions.push({ kind: together.kind, slot, certain: [], options, open: 1 });
    }
  }
  return {
    problem,
    records,
    requirements,
    decisions,
    ...(together && { together }),
    onDay: [...all("on-day"), ...all("appointment").filter(({ activity }) => activity === "visit")],
    appointments: all("appointment"),
    barred: new Set(barredPlaces(records, requirements)),
    before: all("before"),
    caps: {
      total: capOn("total"),
      transportation: capOn("transportation"),
      accommodation: capOn("accommodation"),
      meals: capOn("meals"),
      attractions: capOn("attractions"),
    },
    travelCap: Math.min(...all("travel-cap").map(({ max }) => max)),
    notBefore: Math.max(0, ...all("not-before").map(({ time }) => time)),
    backBy: Math.min(...all("back-by").map(({ time }) => time)),
  };
});

/** The names or numbers that a key gives for one decision. */
export function namesIn(key: TravelKey, { kind, slot }: Pick<Decision, "kind" | "slot">): string[] {
  return distinct([key[kind]?.[slot] ?? []].flat().map((name) => name.trim()));
}

/** The key that makes these picks among each decision's options. */
export function keyOf(demands: Demands, picksOf: (decision: Decision) => readonly string[]): TravelKey {
  const key: Record<string, KeyPart> = {};
  for (const decision of demands.decisions) {
    const names = [...decision.certain, ...picksOf(decision)];
    key[decision.kind] = { ...key[decision.kind], [decision.slot]: decision.slot === "attractions" ? names : names[0] };
  }
  return key;
}

export function isPackageIn(key: TravelKey, kind: string, offer: Package): boolean {
  return PACKAGE_SLOTS.every((slot) => namesIn(key, { kind, slot })[0] === labelOf(offer[slot]));
}

/** The decisions for which the key names something other than their constraint selects. */
export function brokenBy(demands: Demands, key: TravelKey): Decision[] {
  const { together } = demands;
  const broken = demands.decisions.filter((decision) => {
    const names = namesIn(key, decision);
    return (
      names.length !== decision.certain.length + decision.open ||
      decision.certain.some((name) => !names.includes(name)) ||
      decision.options.filter((name) => names.includes(name)).length !== decision.open
    );
  });
  if (broken.length > 0 || !together || together.best.some((best) => isPackageIn(key, together.kind, best)))
    return broken;
  return demands.decisions.filter(({ kind }) => kind === together.kind);
}

/** Attractions that every valid trip visits, although no part of the key may name them. */
export function placesNamedByRules({ requirements }: Demands): string[] {
  return placesAskedBy(requirements, "visit");
}
