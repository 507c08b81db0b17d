import { distinct, range } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";
import type { Constraint } from "../../model/request.js";
import type { KeyPart } from "../../model/travel/problem.js";
import type { Records } from "../../model/travel/records.js";
import type { ChoiceKind } from "../../templates/travel/kind.js";
import { kindOf } from "../../templates/travel/kinds.js";
import { closeOn, dayOf, sellOut } from "./availability.js";
import { surroundingsIn } from "./choices.js";
import { type Choice, isAttraction, isHotel, isJourney, nameOf, type Workbench } from "./edits.js";
import type { Outcome } from "./proposal.js";
import type { Recipe } from "./recipe.js";

import { isTogether, proposeFor, type Settled, singleDaySightIn, withDirection } from "./search.js";

function partOf(choices: readonly Choice[]): KeyPart {
  const attractions = distinct(choices.filter(isAttraction).map(nameOf));
  const single = choices
    .filter((choice) => !isAttraction(choice))
    .map((choice) => [isJourney(choice) ? choice.direction : isHotel(choice) ? "hotel" : "restaurant", nameOf(choice)]);
  return { ...Object.fromEntries(single), ...(attractions.length > 0 && { attractions }) };
}

/** How many rivals are sold out where the wish is only for a train or a plane. Any other wish gets one. */
const MOST_SOLD_OUT = 4;

/** Takes an outcome's contenders out of the running, but for one more dear hotel where the budget is to decide. */
function clearWay(bench: Workbench, outcome: Outcome, sellsOutRivals: boolean, kind: string, random: Random): void {
  const { requirement, kept, contenders } = outcome;
  const [, rival] = requirement.type === "hotel" ? kept : [];
  const dearer = contenders.filter(({ price = 0 }) => rival && price >= (rival.price ?? 0)).slice(0, 1);
  const [obvious, ...others] = requirement.rank
    ? contenders
    : contenders.toSorted((a, b) => (a.price ?? 0) - (b.price ?? 0));
  const restsOnSeats = requirement.filters.length === 0 && !requirement.rank;
  const tempting = [obvious ?? [], restsOnSeats ? random.sample(others, MOST_SOLD_OUT - 1) : []].flat();
  const soldOut = sellsOutRivals ? tempting.filter(isJourney) : [];
  for (const journey of soldOut) sellOut(bench, journey, `Meets ${kind} at least as well as the key`, random);
  const stays = new Set<Choice>([...soldOut, ...dearer]);
  bench.drop(
    contenders.filter((choice) => !stays.has(choice)),
    "prune",
    `Meets ${kind} at least as well as the key`,
  );
}

/** In a timetable that shows no other shortage, the sold-out rival would point at the key, so a second joins it. */
function addHarmlessSeats(bench: Workbench, { requirement, kept, contenders }: Outcome, random: Random): void {
  if (requirement.type !== "journey") return;
  const { journeys, trip } = bench.records;
  const numbers = [...kept, ...contenders].map(nameOf);
  const others = journeys[requirement.direction].filter(({ number }) => !numbers.includes(number));
  if (others.length === 0 || others.some(({ seats }) => seats < trip.people)) return;
  sellOut(bench, random.pick(others), "Short of seats, but not a choice anyway", random);
}

/** Whether this sandbox could carry the constraint, with the recipe's traps. Nothing is changed. */
export function canSettle(records: Records, constraint: Constraint, recipe: Recipe, random: Random): boolean {
  const kind = kindOf(constraint);
  const given = withDirection(constraint, recipe, [], random);
  if (kind.family === "trip") return kind.suits?.(surroundingsIn(records)) ?? true;
  return proposeFor({ recipe, records, earlier: [], kind, given, random }) !== undefined;
}

/** Draws what a constraint's parameters lack, chooses its key, and prunes so that it picks nothing else. */
export function settle(
  bench: Workbench,
  kind: ChoiceKind,
  constraint: Constraint,
  recipe: Recipe,
  earlier: readonly Settled[],
  random: Random,
): Settled | undefined {
  const given = withDirection(constraint, recipe, earlier, random);
  const { records } = bench;
  const proposal = proposeFor({ recipe, records, earlier, kind, given, random });
  if (!proposal) return undefined;
  const { params, outcomes, leftToPlan, sellsOutRivals } = proposal;
  const isOpen = ({ requirement }: Outcome): boolean =>
    isTogether(recipe) && !requirement.rank && (requirement.type === "journey" || requirement.type === "hotel");
  const keys = outcomes.flatMap(({ requirement, kept }) => (requirement.type === "visits" ? kept : kept.slice(0, 1)));
  for (const outcome of outcomes.filter((it) => !isOpen(it)))
    clearWay(bench, outcome, sellsOutRivals, kind.kind, random);
  const tooLate = outcomes.flatMap(({ kept }) => (leftToPlan ? kept.slice(1) : [])).find(isJourney);
  if (tooLate) {
    const attraction = must(
      singleDaySightIn(
        earlier.map((it) => it.part),
        bench.records,
      ),
    );
    const otherDays = range(records.trip.days)
      .map((day) => day + 1)
      .filter((day) => day !== dayOf(tooLate, records.trip));
    closeOn(bench, attraction, otherDays, random);
  }
  const alone = recipe.constraints.filter((it) => kindOf(it).family === "journey").length === 1 && !isTogether(recipe);
  for (const outcome of alone && sellsOutRivals ? outcomes : []) addHarmlessSeats(bench, outcome, random);
  const decidedByPlan = leftToPlan || outcomes.some((outcome) => isOpen(outcome) && outcome.contenders.length > 0);
  return {
    constraint: { kind: kind.kind, params, ...(decidedByPlan && { decidedBy: "plan" }) },
    part: partOf(keys),
  };
}
