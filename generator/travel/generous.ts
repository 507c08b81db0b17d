/** How a lenient reader takes a wish. A record that only such a reader would accept makes a task unfair. */
import { distinct } from "../../model/collections.js";
import { oncePer } from "../../model/once.js";
import { listIn } from "../../model/travel/cells.js";
import { byName, type Records } from "../../model/travel/records.js";
import type { Filter } from "../../model/travel/requirement.js";
import { knownTerm } from "../../model/travel/vocabulary.js";
import { eligibleFor, type Picking } from "./choices.js";
import { type Choice, isRestaurant, nameOf } from "./edits.js";

const FILLER =
  /\b(?:available|cuisine|food|friendly|hotels?|restaurants?|services?|style)\b|(?:菜|料理|餐厅|风味|服务|酒店)$/g;

/** The words that carry a label's meaning, in the singular. */
function wordsOf(label: string): string[] {
  const plain = label.toLowerCase().replaceAll("-", "");
  const words = plain.replace(FILLER, " ").match(/[\p{L}\p{N}]+/gu) ?? [plain];
  return words.map((word) => word.replace(/(?<=..)s$/, ""));
}

/** "pool" of "Indoor Pool", and 泳池 of 室内泳池. */
function headOf(words: readonly string[]): string {
  const last = words.at(-1) ?? "";
  return /\p{sc=Han}$/u.test(last) ? last.slice(-2) : last;
}

function mightPassFor(label: string, wanted: string, byHead: boolean): boolean {
  if (label.includes(wanted)) return true;
  // The format's own words all mean different things.
  if (knownTerm(label) && knownTerm(wanted)) return false;
  const [has, asked] = [wordsOf(label), wordsOf(wanted)];
  return has.join("").includes(asked.join("")) || (byHead && headOf(has) === headOf(asked));
}

const labelsOf = (read: (records: Records) => string[]): typeof read => oncePer((records) => distinct(read(records)));

const LABELS: Readonly<Record<string, (records: Records) => string[]>> = {
  brand: labelsOf(({ hotels }) => hotels.map(({ brand }) => brand)),
  services: labelsOf(({ hotels }) => hotels.flatMap(({ services }) => services)),
  tags: labelsOf(({ restaurants }) => restaurants.flatMap(({ tags }) => tags)),
  cuisine: labelsOf(({ restaurants }) => restaurants.map(({ cuisine }) => cuisine)),
  type: labelsOf(({ attractions }) => attractions.map(({ type }) => type)),
};

const NEAR_ENOUGH = 1.1;

function loosened(filter: Filter<string>, records: Records): Filter<string> {
  const { field } = filter;
  if (field === "distance" && "max" in filter && filter.max) return { field, max: filter.max * NEAR_ENOUGH };
  const wanted = "equals" in filter ? String(filter.equals).trim() : "contains" in filter ? filter.contains : undefined;
  if (wanted === undefined) return filter;
  if (field === "carrier" || field === "seatClass") return { field, contains: wanted };
  const labels = LABELS[field]?.(records);
  const byHead = field === "services" || field === "tags";
  const fits = (label: string): boolean => [label, ...listIn(label)].some((one) => mightPassFor(one, wanted, byHead));
  return labels ? { field, oneOf: labels.filter(fits) } : filter;
}

/**
 * The records that a generous reader would weigh: one for whom Premium Economy Class is Economy Class, an indoor pool
 * is a swimming pool, 3.2 km are 3, and the closest restaurant need not be on the place's own list.
 */
export function generouslyEligibleFor(requirement: Picking, records: Records): readonly Choice[] {
  const filters = requirement.filters.map((filter) => loosened(filter, records));
  const eligible = eligibleFor({ ...requirement, filters } as Picking, records);
  const [listed] = eligible.filter(isRestaurant);
  if (!listed || requirement.rank?.field !== "distance") return eligible;
  const unlisted = [...byName(records.restaurants).values()].filter(
    ({ name }) => !eligible.some((it) => nameOf(it) === name),
  );
  return [...eligible, ...unlisted.map((restaurant) => ({ ...restaurant, nearPoint: listed.nearPoint }))];
}
