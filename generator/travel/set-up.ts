import { distinct } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import type { TravelPack } from "../../model/travel/pack.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import type { Mode } from "../../model/travel/requirement.js";
import { JOURNEY_KINDS } from "../../templates/travel/journeys.js";
import { kindOf } from "../../templates/travel/kinds.js";
import { namesIn, withNames } from "../../templates/travel/localize.js";
import { cutSandbox } from "./cut.js";
import { restsOnSeats } from "./mix.js";
import { namesInPart, spellingIn } from "./names.js";
import { isFailure, type Recipe, type Setback } from "./recipe.js";
import { drawSkeleton } from "./skeleton.js";

export const modeOf = ({ constraints }: Recipe): Mode | undefined =>
  JOURNEY_KINDS.find(({ kind }) => constraints.some((it) => it.kind === kind))?.mode;

/** A trip and its sandbox with no constraints yet, and the recipe with its names spelt as that sandbox does. */
export function setUp(
  recipe: Recipe,
  pack: TravelPack,
  random: Random,
): { problem: TravelProblem; recipe: Recipe } | Setback {
  const [language] = recipe.languages;
  const mode = modeOf(recipe);
  const overClosingDay = recipe.traps.includes("closed_days");
  // That most journeys have too few seats is believable only for a group.
  const fewestPeople = recipe.constraints.map(kindOf).some(restsOnSeats) ? 3 : 1;
  const wantedTrip = { ...recipe.trip, language, mode, overClosingDay, fewestPeople };
  const trip = drawSkeleton(pack, wantedTrip, random.fork("skeleton"));
  if (isFailure(trip)) return { ...trip, step: "skeleton" };
  const include = [...recipe.constraints.flatMap(namesIn), ...namesInPart(recipe.wanted)];
  // An author may name things in a language that the task will not have.
  const languages = include.length > 0 ? distinct([...recipe.languages, ...pack.languages]) : recipe.languages;
  const closedSights = overClosingDay ? "half" : recipe.difficulty === "easy" ? "none" : undefined;
  // Ties and rivals cost an expert trip many of its sights and journeys.
  const ample = recipe.difficulty === "expert";
  const outlying = ample && trip.days > 2 ? "attractions" : recipe.decider === "budget" ? "hotels" : undefined;
  const { sandbox, glossaries } = cutSandbox(
    pack,
    trip,
    { languages, include, closedSights, ample, outlying },
    random.fork("sandbox"),
  );
  const problem = { language, currency: pack.currency, trip, constraints: [], sandbox, glossaries };
  const spell = spellingIn(problem);
  const wanted = Object.entries(recipe.wanted).map(([slot, name]) => [
    slot,
    typeof name === "string" ? spell(name) : name.map(spell),
  ]);
  const kept = recipe.languages.slice(1).map((other) => [other, glossaries[other]]);
  return {
    problem: { ...problem, glossaries: Object.fromEntries(kept) },
    recipe: {
      ...recipe,
      constraints: recipe.constraints.map((it) => withNames(it, spell)),
      wanted: Object.fromEntries(wanted),
    },
  };
}
