import { groupBy } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Cents } from "../../model/money.js";
import type { Random } from "../../model/random.js";
import { DIRECTIONS } from "../../model/travel/journeys.js";
import type { Records } from "../../model/travel/records.js";
import type { Requirement } from "../../model/travel/requirement.js";
import { type Package, rankPackages } from "../../model/travel/together.js";
import { sellOut } from "./availability.js";
import { isAgreeable, leavesTimeThere } from "./choices.js";
import { type Choice, isJourney, nameOf, type Workbench } from "./edits.js";
import type { Recipe } from "./recipe.js";

const PARTS = [...DIRECTIONS, "hotel"] as const;
const MARGIN: Cents = 100;
const MOST_SOLD_OUT = 2;

/** Finds for a package a record that is cheaper alone than one of its parts, but dearer with the taxis. */
function cheaperAloneAmong(ranked: readonly Package[]): (offer: Package) => Choice | undefined {
  const finders = PARTS.map((part) => {
    const restOf = (offer: Package): string =>
      PARTS.map((other) => (other === part ? "" : nameOf(offer[other]))).join("\n");
    const alike = groupBy(ranked, restOf);
    return (offer: Package): Choice | undefined =>
      must(alike.get(restOf(offer))).find(
        (other) => other.cost >= offer.cost + MARGIN && (other[part].price ?? 0) < (offer[part].price ?? 0),
      )?.[part];
  });
  return (offer) => finders.map((find) => find(offer)).find(Boolean);
}

/** Whether taxis can ever outweigh a lower price in this sandbox. */
export function taxisCanOutweighPrice(records: Records): boolean {
  const ranked = rankPackages(records, []);
  return ranked.some(cheaperAloneAmong(ranked));
}

/** Records whose loss leaves `winner` cheapest by the margin. Journeys go before hotels, and the one that is cheaper alone stays. */
function standingInTheWay(winner: Package, cheaperAlone: Choice | undefined, ranked: readonly Package[]): Choice[] {
  const going = new Set<Choice>();
  for (const offer of ranked.filter(({ cost }) => cost < winner.cost + MARGIN)) {
    const others = PARTS.filter((part) => offer[part] !== winner[part]).map((part) => offer[part]);
    const expendable = others.find((choice) => choice !== cheaperAlone);
    if (expendable && !others.some((choice) => going.has(choice))) going.add(expendable);
  }
  return [...going];
}

/** Makes one package the cheapest, where taking the cheapest of each part would give another. */
export function settleTogether(
  bench: Workbench,
  requirements: readonly Requirement[],
  recipe: Recipe,
  random: Random,
): Package | undefined {
  const { records } = bench;
  const ranked = rankPackages(records, requirements);
  const sellsOutRivals = recipe.traps.includes("few_seats");
  const pleasant = (offer: Package): boolean =>
    DIRECTIONS.every(
      (direction) => isAgreeable(offer[direction], records) && leavesTimeThere(offer[direction], records),
    );
  const candidates = ranked.filter(
    (offer) =>
      PARTS.every((part) => [undefined, nameOf(offer[part])].includes(recipe.wanted[part])) &&
      (recipe.lenient || pleasant(offer)) &&
      (!sellsOutRivals || DIRECTIONS.some((direction) => offer[direction] !== ranked[0]?.[direction])),
  );
  const cheaperAloneFor = cheaperAloneAmong(ranked);
  const winner = candidates.find(cheaperAloneFor) ?? (recipe.lenient ? candidates[0] : undefined);
  if (!winner) return undefined;
  const going = standingInTheWay(winner, cheaperAloneFor(winner), ranked);
  const reason = "Part of a combination as cheap as the key";
  const soldOut = sellsOutRivals ? going.filter(isJourney).slice(0, MOST_SOLD_OUT) : [];
  for (const journey of soldOut) sellOut(bench, journey, reason, random);
  bench.drop(
    going.filter((choice) => !soldOut.some((journey) => journey === choice)),
    "prune",
    reason,
  );
  return winner;
}
