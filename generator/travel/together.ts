import { distinct, range } from "../../model/collections.js";
import type { Cents } from "../../model/money.js";
import type { Random } from "../../model/random.js";
import { DIRECTIONS } from "../../model/travel/journeys.js";
import type { Requirement } from "../../model/travel/requirement.js";
import { hotelsLeft, journeysLeft, type Package, rankPackages } from "../../model/travel/together.js";
import { sellOut } from "./availability.js";
import { isAgreeable } from "./choices.js";
import type { Choice, Workbench } from "./edits.js";

const PARTS = ["hotel", ...DIRECTIONS] as const;
const MARGIN: Cents = 100;
const ROUNDS = 40;

/**
 * Prunes until one combination is cheapest by a margin, and is not simply the cheapest of each. `decoys` first sells
 * out a journey of the cheapest. `wanted` records stay, and are made to win.
 */
export function settleTogether(
  bench: Workbench,
  requirements: readonly Requirement[],
  { decoys, wanted }: { decoys: boolean; wanted: Partial<Record<(typeof PARTS)[number], string>> },
  random: Random,
): Package | undefined {
  const drop = (choice: Choice, reason: string): void => bench.drop([choice], "prune", reason);
  let owed = decoys;
  for (const _ of range(ROUNDS)) {
    const { records } = bench;
    const [best, next] = rankPackages(records, requirements);
    if (!best || !next) return undefined;
    const options = {
      hotel: hotelsLeft(records, requirements),
      outbound: journeysLeft(records, requirements, "outbound"),
      inbound: journeysLeft(records, requirements, "inbound"),
    };
    const named = (part: (typeof PARTS)[number]): string => (part === "hotel" ? best.hotel.name : best[part].number);
    const unwanted = PARTS.find((part) => wanted[part] !== undefined && wanted[part] !== named(part));
    const tiring = DIRECTIONS.find((direction) => !isAgreeable(best[direction], records));
    const spare = PARTS.filter((part) => wanted[part] === undefined && options[part].length > 1);
    const sellable = DIRECTIONS.filter((direction) => spare.includes(direction));
    const obvious = PARTS.every((part) => options[part].every(({ price = 0 }) => price >= (best[part].price ?? 0)));
    const differing = PARTS.find((part) => next[part] !== best[part]);
    if (unwanted) drop(best[unwanted], "Cheaper than the wanted answer");
    else if (tiring) drop(best[tiring], "The cheapest, but it needs a change or runs through the night");
    else if (obvious && spare.length === 0) return undefined;
    else if (obvious) {
      const varied = spare.filter((part) => distinct(options[part].map(({ price }) => price)).length > 1);
      const part = random.weighted(varied.length > 0 ? varied : spare, (it) => options[it].length);
      drop(best[part], "The cheapest alone was also cheapest together");
    } else if (owed && sellable.length > 0) {
      sellOut(bench, best[random.pick(sellable)], "Part of the cheapest combination, but short of seats", random);
      owed = false;
    } else if (differing && next.cost - best.cost < MARGIN) drop(next[differing], "Ties with the cheapest combination");
    else return best;
  }
  return undefined;
}
