import { distinct } from "../../../model/collections.js";
import { formatMoney } from "../../../model/money.js";
import type { TravelKey } from "../../../model/travel/problem.js";
import type { Package } from "../../../model/travel/together.js";
import type { Funnel, Proof } from "../../../model/verdict.js";
import { type Decision, type Demands, isPackageIn, labelOf, namesIn, PACKAGE_SLOTS, type Slot } from "../demands.js";
import { nameOfField, showCondition, showValue, slotOf, tableOf } from "./words.js";

type RuledOut = Proof["ruledOut"][number];

const SLOT_WORDS: Readonly<Record<Slot, string>> = {
  outbound: "outbound journey",
  inbound: "return journey",
  hotel: "hotel",
  restaurant: "restaurant",
  attractions: "attraction",
};
const PACKAGE = "journeys and hotel";

export function funnelsOf(demands: Demands): Funnel[] {
  const { problem, decisions, together } = demands;
  const funnels = decisions.flatMap((decision): Funnel[] => {
    if (!decision.selected) return [];
    const steps = decision.selected.steps.map(({ condition, left }) => ({
      label: showCondition(problem, decision, condition),
      left: left.length,
      ...(condition.type === "seats" && { environment: true }),
    }));
    const kept = decision.certain.length + decision.open;
    if (decision.options.length > decision.open) steps.push({ label: "fits the whole trip", left: kept });
    else if (decision.selected.chosen.length > kept)
      steps.push({ label: "counted once by name or number", left: kept });
    return [{ slot: slotOf(demands, decision), steps }];
  });
  if (!together) return funnels;
  const steps = [
    { label: "combinations that fit", left: together.ranked.length },
    { label: "lowest cost together", left: together.best.length },
  ];
  return [...funnels, { slot: PACKAGE, steps }];
}

/** Why a decision's own constraint does not select this name. */
function whyNotSelected(demands: Demands, decision: Decision, name: string): string {
  const { problem } = demands;
  const { steps = [], chosen = [], figureOf } = decision.selected ?? {};
  const at = steps.findIndex(({ left }) => !left.some((record) => labelOf(record) === name));
  const condition = steps[at]?.condition;
  const record = steps[at - 1]?.left.find((one) => labelOf(one) === name);
  if (!condition || !record) return `it is not among the ${tableOf(decision)}`;
  if (condition.type === "seats" && "seats" in record) {
    return `it has seats for ${record.seats}, and the party is ${problem.trip.people}`;
  }
  const best = chosen.at(-1);
  if (condition.type !== "rank" || !best) return `it fails "${showCondition(problem, decision, condition)}"`;
  const { field } = condition.rank;
  const [own, other] = [record, best].map((one) => showValue(problem, field, figureOf?.(one) ?? "unknown"));
  return `its ${nameOfField(field)} is ${own}, against ${other} for ${labelOf(best)}`;
}

function showPackage(offer: Package): string {
  return PACKAGE_SLOTS.map((slot) => labelOf(offer[slot])).join(", ");
}

function whyNotCheapest({ problem, together }: Demands, offer: Package | undefined): string {
  const [best] = together?.best ?? [];
  if (!offer || !best) return "they are not a combination that the other constraints leave";
  const [own, least] = [offer, best].map(({ cost }) => formatMoney(cost, problem.currency));
  return `together they cost ${own}, against ${least} for ${showPackage(best)}`;
}

/** What a key breaks in these decisions, a sentence for each name. */
export function breachesOf(demands: Demands, key: TravelKey, broken: readonly Decision[]): string[] {
  const { together } = demands;
  const sentences = broken.flatMap((decision) => {
    const { kind, certain, options, open, slot } = decision;
    if (together?.kind === kind) {
      return `${kind}: ${whyNotCheapest(
        demands,
        together.ranked.find((offer) => isPackageIn(key, kind, offer)),
      )}.`;
    }
    const names = namesIn(key, decision);
    const faults = [
      ...names
        .filter((name) => !certain.includes(name) && !options.includes(name))
        .map((name) => `${kind}: the key has ${name}, but ${whyNotSelected(demands, decision, name)}.`),
      ...certain.filter((name) => !names.includes(name)).map((name) => `${kind}: the key lacks ${name}.`),
    ];
    if (faults.length > 0) return faults;
    if (names.length === 0) return `${kind}: the key names no ${SLOT_WORDS[slot]}.`;
    return `${kind}: ${certain.length + open} are asked for, and the key names ${names.length}.`;
  });
  return distinct(sentences);
}

/** For a decision with too few options: the condition that leaves too few. */
export function whyNothingIsLeft({ problem }: Demands, decision: Decision): string {
  const needed = decision.certain.length + decision.open;
  const steps = decision.selected?.steps ?? [];
  const step = steps.find(({ left }) => left.length < needed);
  if (!step) return `${decision.kind}: no combination of journeys and hotel has prices and roads to be ranked by.`;
  const count = step.left.length === 0 ? "none" : `only ${step.left.length} of the ${needed} needed`;
  if (step === steps[0]) return `${decision.kind}: of ${tableOf(decision)}, the sandbox has ${count}.`;
  return `${decision.kind}: "${showCondition(problem, decision, step.condition)}" leaves ${count} of the ${tableOf(decision)}.`;
}

/** The records that a constraint taken alone rejects most narrowly: by their seats, or as the next in rank. */
export function nearMisses(demands: Demands): RuledOut[] {
  const { decisions, together } = demands;
  const misses = decisions.flatMap((decision) => {
    const { selected, certain, options, ignoringSeats = [] } = decision;
    const isMiss = (name: string): boolean => !certain.includes(name) && !options.includes(name);
    const next = selected?.eligible.map(labelOf).filter(isMiss).slice(0, 1) ?? [];
    return distinct([...ignoringSeats.filter(isMiss), ...next]).map((candidate) => ({
      slot: slotOf(demands, decision),
      candidate,
      reason: whyNotSelected(demands, decision, candidate),
    }));
  });
  const next = together?.ranked[together.best.length];
  return next
    ? [...misses, { slot: PACKAGE, candidate: showPackage(next), reason: whyNotCheapest(demands, next) }]
    : misses;
}
