import { range } from "../../../model/collections.js";
import type { Random } from "../../../model/random.js";
import type { TravelKind } from "../../../templates/travel/kind.js";
import type { Recipe, Setback } from "../recipe.js";
import { drawExpertMix, fixesTheJourneys } from "./mix.js";

/** On the built-in pack one attempt in about twelve succeeds, and most fail in a few hundredths of a second. */
const ATTEMPTS = 300;
/** So many attempts that find no suitable timetable or city show that there is none. */
const PATIENCE = 12;

/** Why no expert trip can have all these kinds. */
export function objectionToExpert(kinds: readonly TravelKind[]): string | undefined {
  const fixing = kinds.find(fixesTheJourneys);
  return fixing && `the whole trip decides an expert task's journeys, and ${fixing.kind} would decide them by itself`;
}

/** The recipes to try in turn. Each adds other wishes from `offered` to those that `draw` gives it. */
export function* expertRecipes(
  draw: (random: Random) => Omit<Recipe, "difficulty">,
  offered: readonly TravelKind[],
  setbacks: readonly Setback[],
  random: Random,
): Iterable<Recipe> {
  for (const at of range(ATTEMPTS)) {
    if (at >= PATIENCE && setbacks.every(({ step }) => step === "skeleton")) return;
    const stream = random.fork("expert mix", at);
    const recipe = draw(stream);
    const constraints = drawExpertMix(offered, recipe.constraints, recipe.trip.days, stream);
    yield { ...recipe, difficulty: "expert", constraints };
  }
}
