import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";
import type { Constraint } from "../../model/request.js";
import { DIRECTIONS, type Journey } from "../../model/travel/journeys.js";
import type { KeyPart, TravelConstraint } from "../../model/travel/problem.js";
import type { Attraction, Records } from "../../model/travel/records.js";
import { isBarred } from "../../model/travel/select.js";
import { isDayTrip } from "../../solver/travel/relax/clashes.js";
import { directionsOf, JOURNEY_KINDS } from "../../templates/travel/journeys.js";
import type { ChoiceKind } from "../../templates/travel/kind.js";
import { asksTheSame, kindOf, meaningsOf, mistakesIn } from "../../templates/travel/kinds.js";
import { namesIn } from "../../templates/travel/localize.js";
import { CHEAPEST_TOGETHER } from "../../templates/travel/whole-trip.js";
import { dayOf, openDays } from "./availability.js";
import {
  eligibleFor,
  hasShortHours,
  isAgreeable,
  isDecidedBy,
  isDinnerOnly,
  isPicking,
  leavesTimeThere,
} from "./choices.js";
import { pricedApartPairs, singleDaySight, timedApartPairs } from "./decided-by-plan.js";
import { type Choice, isAttraction, isHotel, isJourney, isRestaurant, nameOf } from "./edits.js";
import { namesInPart } from "./names.js";
import { type Aim, type Proposal, propose, type Seed } from "./proposal.js";
import type { Recipe, Trap } from "./recipe.js";

/** A constraint with all its parameters, and the records that it now picks. */
export interface Settled {
  readonly constraint: TravelConstraint;
  readonly part: KeyPart;
}

/** Where the settling of one constraint stands. The recipe's names are the sandbox's own. */
interface Turn {
  readonly recipe: Recipe;
  readonly records: Records;
  readonly earlier: readonly Settled[];
  readonly kind: ChoiceKind;
  readonly given: Constraint["params"];
  readonly random: Random;
}

type Search = Pick<Aim, "seeds"> & Partial<Aim> & { readonly leftToPlan?: boolean };

const singly = (choices: readonly Choice[], random: Random): Seed[] => random.shuffle(choices).map((it) => [it]);
const earlierParts = ({ earlier }: Turn): KeyPart[] => earlier.map(({ part }) => part);
export const isTogether = ({ constraints }: Recipe): boolean =>
  constraints.some((it) => it.kind === CHEAPEST_TOGETHER.kind);

/** The first constraint of a family lays the trap, and gets the wanted answer. */
function isFirstOfFamily({ earlier, kind }: Turn): boolean {
  return !earlier.some(({ constraint }) => kindOf(constraint).family === kind.family);
}
const lays = (turn: Turn, trap: Trap): boolean => turn.recipe.traps.includes(trap) && isFirstOfFamily(turn);
const isLeftTo = (turn: Turn, decider: Recipe["decider"]): boolean =>
  turn.recipe.decider === decider && isFirstOfFamily(turn);

export function singleDaySightIn(parts: readonly KeyPart[], records: Records): Attraction | undefined {
  const required = parts.flatMap((part) => part.attractions ?? []);
  return singleDaySight(records.attractions.filter(({ name }) => required.includes(name)));
}

function searchVisits(turn: Turn): Search {
  const { recipe, records, kind, given, random } = turn;
  const closes = (it: Choice): boolean => isAttraction(it) && openDays(it, records.trip).length < records.trip.days;
  const acceptable = (it: Choice): boolean =>
    isAttraction(it) &&
    (recipe.difficulty === "easy" ? !closes(it) && !hasShortHours(it) : openDays(it, records.trip).length > 0);
  const named = isFirstOfFamily(turn) ? (recipe.wanted.attractions ?? []) : [];
  const [first, ...others] = records.attractions.filter(({ name }) => named.includes(name));
  if (first) return { seeds: [[first, ...others]], keepSeed: true };
  const keepSeed = lays(turn, "short_hours");
  const pool = records.attractions.filter(acceptable);
  const drawsNames = Object.entries(kind.parameters).some(([name, { type }]) => type === "texts" && !given[name]);
  const companions = drawsNames ? random.integer(0, 1) + Number(records.trip.days > 3) : 0;
  const seeds = random.shuffle(keepSeed ? pool.filter(hasShortHours) : pool).map(
    (it): Seed => [
      it,
      ...random.sample(
        pool.filter((other) => other !== it),
        companions,
      ),
    ],
  );
  return { seeds, keepSeed, acceptable, ...(lays(turn, "closed_days") && { welcome: closes }) };
}

function searchJourneys(turn: Turn): Search {
  const { recipe, records, given, random } = turn;
  const directions = directionsOf(given);
  const mode = must(JOURNEY_KINDS.find(({ kind }) => kind === turn.kind.kind)).mode;
  const offered = directions.flatMap((direction) => records.journeys[direction].filter((it) => it.mode === mode));
  const parts = isTogether(recipe) ? earlierParts(turn) : [recipe.wanted, ...earlierParts(turn)];
  const wanted = offered.filter(({ direction, number }) => parts.some((part) => part[direction] === number));
  const usable = (it: Journey): boolean =>
    recipe.lenient ? it.seats >= records.trip.people : isAgreeable(it, records);
  const acceptable = (it: Choice): boolean =>
    isJourney(it) && usable(it) && (!!recipe.lenient || leavesTimeThere(it, records));
  const search = { wanted, acceptable, sellsOutRivals: lays(turn, "few_seats") };
  const sight = isLeftTo(turn, "time") && singleDaySightIn(earlierParts(turn), records);
  const isOpen = (it: Choice): boolean =>
    isJourney(it) && wanted.every((w) => w.direction !== it.direction || w === it);
  if (isLeftTo(turn, "time")) {
    const open = sight ? openDays(sight, records.trip) : [];
    const onItsDay = offered.filter((it) => usable(it) && open.includes(dayOf(it, records.trip)));
    const pairs = sight ? timedApartPairs(onItsDay, sight, random) : [];
    return { ...search, seeds: pairs.filter(([key]) => isOpen(key)), leftToPlan: true };
  }
  return { ...search, seeds: singly(wanted.length > 0 ? wanted : offered.filter(acceptable), random) };
}

const LAVISH_FARE = 1.5;
const LAVISH_STARS = 4;

/** Whether the key has a journey at far above the usual fare, as in first class. */
function travelsLavishly(turn: Turn): boolean {
  return DIRECTIONS.some((direction) => {
    const journeys = turn.records.journeys[direction];
    const taken = journeys.find(({ number }) => earlierParts(turn).some((part) => part[direction] === number));
    const fares = journeys.filter(({ mode }) => mode === taken?.mode).map(({ price = 0 }) => price);
    const usual = fares.sort((left, right) => left - right)[fares.length >> 2];
    return !!usual && (taken?.price ?? 0) > LAVISH_FARE * usual;
  });
}

function searchHotels(turn: Turn): Search {
  const { recipe, records, random } = turn;
  const wanted = records.hotels.filter(({ name }) =>
    [recipe.wanted, ...earlierParts(turn)].some((it) => it.hotel === name),
  );
  const isGrand = (it: Choice): boolean => isHotel(it) && (it.stars ?? 0) >= LAVISH_STARS;
  const search = { wanted, ...(travelsLavishly(turn) && { welcome: isGrand }) };
  if (!isLeftTo(turn, "budget"))
    return { ...search, seeds: singly(wanted.length > 0 ? wanted : records.hotels, random) };
  const pairs = pricedApartPairs(records.hotels, records, random);
  return { ...search, seeds: pairs.filter(([key]) => wanted.every((it) => it === key)), leftToPlan: true };
}

function searchMeals(turn: Turn): Search {
  const { recipe, records, earlier, given, random } = turn;
  const { restaurant } = recipe.wanted;
  const acceptable = (it: Choice): boolean =>
    (recipe.difficulty !== "easy" || !(isRestaurant(it) && isDinnerOnly(it))) &&
    !earlierParts(turn).some((part) => part.restaurant === nameOf(it));
  // Nobody drives out to a day trip's site only for a meal.
  const required = earlierParts(turn).flatMap((part) => part.attractions ?? []);
  const sights = new Set(records.attractions.filter((it) => !isDayTrip(it) || required.includes(it.name)).map(nameOf));
  const used = earlier.map(({ constraint }) => constraint.params.attraction_name);
  const { attraction_name: place, restaurant_name: named } = given;
  const listings = records.restaurants.filter(({ near, name }) => {
    if (named !== undefined) return name === named;
    return place === undefined ? sights.has(near) && !used.includes(near) : near === place;
  });
  if (restaurant !== undefined && isFirstOfFamily(turn)) {
    return {
      seeds: singly(
        records.restaurants.filter(({ name }) => name === restaurant),
        random,
      ),
      keepSeed: true,
    };
  }
  if (lays(turn, "dinner_only")) return { seeds: singly(listings.filter(isDinnerOnly), random), keepSeed: true };
  return named === undefined
    ? { seeds: singly(listings.filter(acceptable), random), acceptable }
    : { seeds: singly(listings, random) };
}

const SEARCHES: Readonly<Record<ChoiceKind["family"], (turn: Turn) => Search>> = {
  visits: searchVisits,
  journey: searchJourneys,
  hotel: searchHotels,
  meal: searchMeals,
};

/** A way that no other constraint of the recipe, and no earlier one, has taken, where there is one. */
export function withDirection(
  constraint: Constraint,
  recipe: Recipe,
  earlier: readonly Settled[],
  random: Random,
): Constraint["params"] {
  const ways = JOURNEY_KINDS.find(({ kind }) => kind === constraint.kind)?.ways;
  if (!ways || constraint.params.direction) return constraint.params;
  if (ways.includes("both")) return { direction: "both", ...constraint.params };
  const wanted = DIRECTIONS.filter((direction) => recipe.wanted[direction]);
  const taken = [...recipe.constraints, ...earlier.map((it) => it.constraint)].map(({ params }) => params.direction);
  const free = (wanted.length > 0 ? wanted : ways).filter((way) => !taken.includes(way));
  const direction = wanted.length > 1 && free.length > 1 ? "both" : random.pick(free.length > 0 ? free : ways);
  return { direction, ...constraint.params };
}

/** Whether the recipe's complete constraints allow a record: by their filters on a journey or hotel, or their rules on places. */
function suitsOthers({ recipe, records }: Turn): (choice: Choice) => boolean {
  const complete = recipe.constraints.filter((constraint) => mistakesIn(constraint).length === 0);
  const requirements = meaningsOf({ constraints: complete }).flatMap((meaning) => meaning.requirements);
  const shared = requirements
    .filter(isPicking)
    .filter(({ type }) => type === "journey" || type === "hotel")
    .map((requirement) => ({ requirement, eligible: eligibleFor(requirement, records) }));
  return (choice) =>
    isAttraction(choice) || isRestaurant(choice)
      ? !isBarred(records, requirements, choice)
      : shared.every((it) => !isDecidedBy(it.requirement, choice) || it.eligible.includes(choice));
}

export function proposeFor(turn: Turn): (Proposal & Pick<Aim, "sellsOutRivals"> & { leftToPlan: boolean }) | undefined {
  const { recipe, earlier, kind, given, records, random } = turn;
  const { leftToPlan = false, ...search } = SEARCHES[kind.family](turn);
  const relied = new Set([
    ...[...recipe.constraints, ...earlier.map((it) => it.constraint)].flatMap(namesIn),
    ...[recipe.wanted, ...earlierParts(turn)].flatMap(namesInPart),
  ]);
  const suits = suitsOthers(turn);
  const aim: Aim = {
    keepSeed: false,
    wanted: [],
    sellsOutRivals: false,
    others: [
      ...earlier.map((it) => it.constraint),
      ...recipe.constraints.filter((it) => !asksTheSame(it, { kind: kind.kind, params: given })),
    ],
    ...search,
    seeds: search.seeds.filter((seed) => seed.every(suits)),
    acceptable: (choice) => suits(choice) && (search.acceptable?.(choice) ?? true),
    spared: (choice) => relied.has(nameOf(choice)),
  };
  const proposal = propose(kind, given, aim, records, random);
  return proposal && { ...proposal, leftToPlan, sellsOutRivals: aim.sellsOutRivals };
}
