import { distinct, groupBy, range } from "../../model/collections.js";
import type { Failure, GenerateOptions, Generation, Variant } from "../../model/domain.js";
import { InputError, must } from "../../model/errors.js";
import { LANGUAGES, type Language } from "../../model/language.js";
import { suggest } from "../../model/nearest.js";
import type { Random } from "../../model/random.js";
import type { Values } from "../../model/request.js";
import { DIFFICULTIES } from "../../model/task.js";
import type { TravelPack } from "../../model/travel/pack.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { builtinTravelPack } from "../../packs/travel/builtin.js";
import { type TravelKind, textsOf } from "../../templates/travel/kind.js";
import { findKind, hasAddedKinds, TRAVEL_KINDS } from "../../templates/travel/kinds.js";
import { TRIP_DAYS } from "../../templates/travel/trip.js";
import type { TravelDraft } from "./draft.js";
import { fixesTheJourneys } from "./expert/mix.js";
import { expertRecipes, objectionToExpert } from "./expert/recipes.js";
import { drawMix, inRotation, type Menu, type Mix, menuOf, redrawMix, restsOnSeats } from "./mix.js";
import { isFailure, type Recipe } from "./recipe.js";
import { firstProven } from "./retry.js";
import { destinationInTurn, destinationsIn, readScope, SCOPE_FLAGS, scopeIn, scopeSettings } from "./scope.js";
import { unsupportedBy } from "./support.js";

const partsOf = (flag: string): string[] => flag.split(/[,，]/).map((part) => part.trim().toLowerCase());

function readDays(flag: string): number[] {
  const days = partsOf(flag).flatMap((part) => {
    const [, from, to = from] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(part) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (first >= TRIP_DAYS.min && last <= TRIP_DAYS.max && first <= last)
      return range(last - first + 1).map((day) => first + day);
    throw new InputError({
      place: "--days",
      cause: `expected lengths from ${TRIP_DAYS.min} to ${TRIP_DAYS.max} days, but found "${part}"`,
      fix: "Give one length, a range or a list: 3, 2-7 or 2,4,6.",
    });
  });
  return distinct(days).sort((left, right) => left - right);
}

function readLanguages(flag: string | undefined, pack: TravelPack): Language[] {
  const asked = flag === undefined ? pack.languages : partsOf(flag);
  const lacking = asked.find((name) => !pack.languages.some((language) => language === name));
  if (lacking === undefined) return LANGUAGES.filter((language) => asked.includes(language));
  throw new InputError({
    place: "--lang",
    cause: `the pack has no names in "${lacking}"`,
    fix: `It has ${pack.languages.join(" and ")}.`,
  });
}

function readKinds(names: readonly string[]): string[] {
  const known = ["all", ...TRAVEL_KINDS.map(({ kind }) => kind)];
  const unknown = names.filter((name) => name !== "all" && !findKind(name));
  if (unknown.length === 0) return names.includes("all") ? ["all"] : known.filter((kind) => names.includes(kind));
  throw new InputError(
    unknown.map((name) => ({
      place: "--kinds",
      cause: `"${name}" is not a travel constraint kind`,
      fix: suggest(name, known),
    })),
  );
}

function menuFor(settings: Values): Menu {
  const difficulty = must(DIFFICULTIES.find((name) => name === settings.difficulty));
  const menu = menuOf(difficulty, textsOf(settings, "kinds"), textsOf(settings, "unsupported"));
  return { ...menu, days: Number(settings.days) };
}

/** Why a variant's tasks could not be what was asked for. */
function objectionTo(settings: Values): string | undefined {
  const lacking = textsOf(settings, "kinds").filter((kind) => textsOf(settings, "unsupported").includes(kind));
  if (lacking.length > 0) return `the pack's records leave no room for ${lacking.join(" or ")}`;
  const { difficulty, deciders, traps, named } = menuFor(settings);
  const seated = TRAVEL_KINDS.find((kind) => restsOnSeats(kind) && textsOf(settings, "kinds").includes(kind.kind));
  if (difficulty === "easy" && seated) return `only a trap can decide ${seated.kind}, and an easy task has none`;
  if (difficulty === "expert") return objectionToExpert(named);
  if (difficulty === "standard" && traps.length === 0) return "the pack has no place for a trap";
  return difficulty === "hard" && deciders.length === 0
    ? "a hard task needs a choice that the whole trip decides: a journey kind or hotel kind with no superlative, and journeys from morning to evening or hotels at very different prices"
    : undefined;
}

function variants({ difficulty, kinds, flags, seed = 0 }: GenerateOptions, pack: TravelPack): Variant[] {
  const common = {
    difficulty,
    languages: readLanguages(flags.lang, pack),
    ...(kinds?.length && { kinds: readKinds(kinds) }),
  };
  const scope = readScope(flags, pack);
  // The built-in cities are made to carry every built-in kind and trap, and a test holds that.
  const isAllBuiltIn = pack === builtinTravelPack() && !hasAddedKinds() && !Object.values(scope).some(Boolean);
  const possible: Variant[] = [];
  const refusals: (Failure & { days: number })[] = [];
  for (const days of readDays(flags.days ?? `${TRIP_DAYS.min}-${TRIP_DAYS.max}`)) {
    const unsupported = isAllBuiltIn ? [] : unsupportedBy(pack, days, scope);
    const inTurn = destinationsIn(scope, pack, days, seed);
    const within = scopeSettings({ ...scope, ...(inTurn.length > 0 && { destinations: inTurn }) });
    const settings = {
      days,
      ...common,
      ...within,
      ...(!isFailure(unsupported) && unsupported.length > 0 && { unsupported }),
    };
    const failed = objectionTo(settings);
    if (isFailure(unsupported)) refusals.push({ days, ...unsupported });
    else if (failed) refusals.push({ days, failed });
    else possible.push({ group: `days${days}`, settings });
  }
  const problems = [...groupBy(refusals, ({ failed }) => failed)].map(([failed, alike]) => ({
    cause: `no trips of ${alike.map(({ days }) => days).join(", ")} days can be made: ${failed}`,
    fix: alike[0]?.wayOut,
  }));
  const unvisited = scope.destinations?.find(
    (city) => !possible.some(({ settings }) => scopeIn(settings).destinations?.includes(city)),
  );
  if (unvisited && possible.length > 0) {
    const fix = "It needs places of its own, and journeys both ways. `planforge pack check` says what it lacks.";
    throw new InputError({ place: "--destination", cause: `no such trip can go to ${unvisited}`, fix });
  }
  // Left to itself, a small pack gives the lengths that it can.
  if (problems.length > 0 && (flags.days !== undefined || possible.length === 0)) throw new InputError(problems);
  return possible;
}

/** Enough that a mix whose draws fail four times in five is still made, in all but one task in half a million. */
const ATTEMPTS_AT_FIRST_MIX = 60;
const ATTEMPTS_AT_OTHER_MIXES = 60;

/** One kind of each family that was named, or with `all`, one of those that DeepPlanning lacks. */
function askedOfExpert({ kinds, named }: Menu, random: Random): TravelKind[] {
  const asked =
    named.length > 0
      ? groupBy(named, ({ family }) => family).values()
      : [kinds.filter((kind) => !kind.published && !fixesTheJourneys(kind))];
  return [...asked].flatMap((group) => random.sample(group, 1));
}

export const travelGeneration: Generation<TravelProblem, TravelKey, Plan, TravelPack> = {
  flags: {
    days: "Trip lengths: 3, 2-7 or 2,4,6 (default: all from 2 to 7 that the pack can give)",
    lang: "Languages: en, zh or en,zh (default: all of the pack's)",
    ...SCOPE_FLAGS,
  },
  variants,
  draw: ({ settings, index, random, series }, pack, solving) => {
    const menu = menuFor(settings);
    const choose = inRotation(series, index);
    const [first, ...others] = LANGUAGES.filter((language) => textsOf(settings, "languages").includes(language));
    const [days, scope] = [Number(settings.days), scopeIn(settings)];
    let destination = destinationInTurn(scope, days, index);
    const recipeOf = ({ kinds, traps, decider }: Mix): Recipe => ({
      difficulty: menu.difficulty,
      languages: [must(first, "a language"), ...others],
      trip: { days, scope, ...(destination && { destination }) },
      constraints: kinds.map(({ kind }) => ({ kind, params: {} })),
      traps,
      decider,
      wanted: {},
    });
    function* recipes(): Iterable<Recipe> {
      yield* Array(ATTEMPTS_AT_FIRST_MIX).fill(recipeOf(drawMix(menu, choose)));
      for (const again of range(ATTEMPTS_AT_OTHER_MIXES))
        yield recipeOf(redrawMix(menu, choose, random.fork("mix", again)));
    }
    const attempt = (): TravelDraft | Failure => {
      if (menu.difficulty !== "expert") return firstProven(recipes, pack, solving, random);
      const offered = menuOf("expert", [], textsOf(settings, "unsupported")).kinds;
      const draw = (stream: Random): Recipe => recipeOf({ kinds: askedOfExpert(menu, stream), traps: [] });
      return firstProven((setbacks) => expertRecipes(draw, offered, setbacks, random), pack, solving, random);
    };
    const inTurn = attempt();
    if (!isFailure(inTurn) || (scope.destinations?.length ?? 0) < 2) return inTurn;
    // A city that can't give this task passes its turn to the others.
    destination = undefined;
    return attempt();
  },
};
