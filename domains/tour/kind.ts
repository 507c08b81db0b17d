import {
  type Drawing,
  type KindDefinition,
  type Language,
  type Literal,
  type ParamsOf,
  type Phrase,
  type Random,
  wordsOf,
  z,
} from "../../plugin/index.js";
import { type Itinerary, validItinerary } from "./itinerary.js";
import { addRule, type TourVariables } from "./model.js";
import type { Rule } from "./parts.js";
import { cityIn, type TourProblem, type TourSchemas, type World } from "./problem.js";
import { voiceOf } from "./words.js";

export type TourDrawing = Drawing<TourSchemas>;

interface Description<Shape extends z.ZodRawShape>
  extends Pick<KindDefinition<TourSchemas, TourVariables, Shape>, "kind" | "summary" | "params" | "draw"> {
  /** The parameters that name one of the tour's cities. */
  readonly cityParams?: readonly (keyof Shape & string)[];
  /** What it means to the model, the search and the agents. */
  rule(params: ParamsOf<Shape>, world: World): Rule;
  /** How a tour breaks it, said without the rule. */
  fault(params: ParamsOf<Shape>, tour: Itinerary, world: World): string | false;
  readonly wordings: Readonly<
    Record<Language, (params: ParamsOf<Shape>, voice: ReturnType<typeof voiceOf>, world: World) => Phrase>
  >;
  literals(params: ParamsOf<Shape>, world: World): Literal[];
}

export interface TourKind<Shape extends z.ZodRawShape = z.ZodRawShape>
  extends KindDefinition<TourSchemas, TourVariables, Shape> {
  rule(params: unknown, world: World): Rule;
  readonly cityParams: readonly string[];
  readonly wording: Record<Language, (params: unknown, problem: TourProblem, random?: Random) => string>;
}

const UNMEETABLE: Rule = { weigh: () => 0, max: -1 };

export function citiesNamed(cityParams: readonly string[], values: object): string[] {
  return Object.entries(values).flatMap(([name, value]) => (cityParams.includes(name) ? String(value) : []));
}

export function tourKind<Shape extends z.ZodRawShape>(description: Description<Shape>): TourKind<Shape> {
  const { kind, summary, params, draw, literals, fault, wordings, cityParams = [] } = description;
  const schema = z.object<Shape>(params) as z.ZodType<ParamsOf<Shape>>;
  const offTour = (values: ParamsOf<Shape>, { skeleton, tables }: World): string | undefined =>
    citiesNamed(cityParams, values).find(
      (name) => !skeleton.cities.some((city) => cityIn(tables, city) === cityIn(tables, name)),
    );
  const rule = (given: unknown, world: World): Rule => {
    const values = schema.parse(given);
    return offTour(values, world) ? UNMEETABLE : description.rule(values, world);
  };
  const wording = (language: Language) => (values: unknown, problem: TourProblem, random?: Random) =>
    wordsOf(wordings[language](schema.parse(values), voiceOf(problem), problem), random);
  return {
    kind,
    summary,
    params,
    draw,
    literals,
    rule,
    cityParams,
    rows: (values, { ilp, variables, problem }) => addRule(rule(values, problem), ilp, variables),
    check(values, answer, problem) {
      const stranger = offTour(values, problem);
      if (stranger) return `${stranger} is not one of the tour's cities.`;
      return fault(values, validItinerary(answer, problem), problem) || undefined;
    },
    wording: { en: wording("en"), zh: wording("zh") },
  };
}
