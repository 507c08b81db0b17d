import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import { changesBetween, type Option, type Picks } from "../../../solver/travel/outline/outline.js";

/** What is wrong with some picks, and what they cost. */
export interface Faults {
  /** Required places that find no day. */
  readonly leftOut: number;
  readonly overBudget: Cents;
  readonly cost: Cents;
}

type Order = (left: Faults, right: Faults) => number;

const placesFirst: Order = (a, b) => a.leftOut - b.leftOut || a.overBudget - b.overBudget || a.cost - b.cost;
const moneyFirst: Order = (a, b) => a.overBudget - b.overBudget || a.leftOut - b.leftOut || a.cost - b.cost;

function* neighboursOf(picks: Picks, choices: readonly (readonly Option[])[], changes = 2, from = 0): Iterable<Picks> {
  for (const [at, options] of choices.entries()) {
    for (const option of at < from ? [] : options) {
      const made = changesBetween(option, must(picks[at]));
      if (made === 0 || made > changes) continue;
      const changed = picks.with(at, option);
      yield changed;
      if (changes > made) yield* neighboursOf(changed, choices, changes - made, at + 1);
    }
  }
}

/**
 * The picks that a local search passes through, from each choice's first option on. Each step is the best of all that
 * exchange one or two records. Where none helps, it turns from mending the budget first to mending the days first, or
 * back, until that leads nowhere new. `faultsOf` is asked afresh after each step, so a caller may learn between them.
 */
export function* localSteps(
  choices: readonly (readonly Option[])[],
  faultsOf: (picks: Picks) => Faults,
): Iterable<Picks> {
  let here: Picks = choices.flatMap((options) => options.slice(0, 1));
  if (here.length < choices.length) return;
  const stops = new Set<string>();
  yield here;
  for (let order = moneyFirst; ; ) {
    let best = { picks: here, faults: faultsOf(here) };
    for (const picks of neighboursOf(here, choices)) {
      const faults = faultsOf(picks);
      if (order(faults, best.faults) < 0) best = { picks, faults };
    }
    if (best.picks !== here) {
      here = best.picks;
      yield here;
      continue;
    }
    const stop = JSON.stringify([order === moneyFirst, here.map(({ names }) => names)]);
    if (stops.has(stop)) return;
    stops.add(stop);
    order = order === moneyFirst ? placesFirst : moneyFirst;
  }
}
