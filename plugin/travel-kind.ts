import { z } from "zod";
import { LANGUAGES, type Language } from "../model/language.js";
import type { Random } from "../model/random.js";
import type { Values } from "../model/request.js";
import type { Plan } from "../model/travel/plan.js";
import type { Requirement } from "../model/travel/requirement.js";
import type { Literal } from "../model/wish.js";
import type { ChoiceKind, Sample, Surroundings, TravelKind, Voice } from "../templates/travel/kind.js";
import { PluginError } from "./error.js";
import { literalsShown } from "./literals.js";
import { mistakesIn, parametersOf } from "./parameters.js";
import type { ParamsOf } from "./types/kind.js";
import { aFunction, refuseUnless, snakeCase, zodShape } from "./validate.js";

interface Common<Shape extends z.ZodRawShape> {
  readonly kind: string;
  readonly summary: string;
  readonly params: Shape;
  /** What it means. The solver, the scheduler and the scorer know these, so the kind needs no rows and no check. */
  requirements(params: ParamsOf<Shape>): Requirement[];
  /** One sentence of the question. Names in `params` are already in that language. */
  readonly wording: Readonly<Record<Language, (params: ParamsOf<Shape>, voice: Voice) => string>>;
  /** The facts that a rewording must keep. Default: the parameters' values that the sentences show. */
  literals?(params: ParamsOf<Shape>): Literal[];
}

/** A kind that picks out records. */
interface Choosing<Shape extends z.ZodRawShape> extends Common<Shape> {
  readonly family: ChoiceKind["family"];
  /** Its requirements have a `rank`. */
  readonly ranks?: boolean;
  /** Parameters that all these records pass, or undefined. Each gives a field by its name: `record("rating")`. */
  draw(context: { records: readonly [Sample, ...Sample[]]; random: Random }): NoInfer<ParamsOf<Shape>> | undefined;
}

/** A kind about the trip as a whole. */
interface Limiting<Shape extends z.ZodRawShape> extends Common<Shape> {
  readonly family: "trip";
  /** Parameters that this itinerary meets with little to spare, or undefined. */
  draw(context: { plan: Plan; random: Random } & Surroundings): NoInfer<ParamsOf<Shape>> | undefined;
}

export type TravelKindDefinition<Shape extends z.ZodRawShape = z.ZodRawShape> = Choosing<Shape> | Limiting<Shape>;

const definitionSchema = z.object({
  kind: snakeCase,
  summary: z.string(),
  family: z.enum(["journey", "hotel", "meal", "visits", "trip"]),
  params: zodShape,
  requirements: aFunction,
  draw: aFunction,
  wording: z.object({ en: aFunction, zh: aFunction }),
});

const ANY_VOICE = { currency: { code: "USD", symbol: "$" }, people: 2 };

export function travelKindOf(definition: TravelKindDefinition): TravelKind {
  const { kind, summary, params: shape, wording } = definition;
  refuseUnless(definitionSchema, definition, `the kind ${kind}`);
  const whole = (params: Values): Record<string, unknown> => z.object(shape).safeParse(params).data ?? params;
  const drawn = (params: Record<string, unknown> | undefined): Values | undefined => {
    const [mistake] = params ? mistakesIn(shape, params as Values) : [];
    if (mistake)
      throw new PluginError(
        `in what \`draw\` of the kind ${kind} gave, ${mistake.cause}`,
        "Return undefined where no value fits.",
      );
    return params as Values | undefined;
  };
  const common = {
    kind,
    summary,
    published: false,
    perItem: false,
    parameters: parametersOf(shape, `the kind ${kind}`),
    requirements: (params: Values) => definition.requirements(whole(params)),
    phrasings: {
      en: (params: Values, voice: Voice) => [wording.en(whole(params), voice)],
      zh: (params: Values, voice: Voice) => [wording.zh(whole(params), voice)],
    },
    literals: (params: Values) =>
      definition.literals?.(whole(params)) ??
      literalsShown(
        params,
        ...LANGUAGES.map((language) => ({
          language,
          text: wording[language](whole(params), { ...ANY_VOICE, language }),
        })),
      ),
    clash(params: Values) {
      const [mistake] = mistakesIn(shape, params, true);
      return mistake && { parameter: String(mistake.path[0]), cause: mistake.cause };
    },
  };
  if (definition.family === "trip") {
    const fit = (plan: Plan, random: Random, _given: Values, around: Surroundings): Values | undefined =>
      drawn(definition.draw({ plan, random, ...around }));
    return { ...common, family: "trip", fit };
  }
  const { family, ranks = false } = definition;
  return {
    ...common,
    family,
    ranks,
    fit(records, random) {
      const params = drawn(definition.draw({ records, random }));
      if (params && common.requirements(params).some((each) => "rank" in each) !== ranks)
        throw new PluginError(
          `the kind ${kind} has \`ranks: ${ranks}\`, which its requirements contradict`,
          `Set it to ${!ranks}.`,
        );
      return params;
    },
  };
}
