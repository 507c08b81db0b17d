import { must } from "../../model/errors.js";
import { LANGUAGES, type Language } from "../../model/language.js";
import type { Value } from "../../model/request.js";
import { localizeSandbox, translate } from "../../model/travel/localize.js";
import type { KeyPart, TravelConstraint, TravelKey, TravelProblem, Trip } from "../../model/travel/problem.js";
import { kindOf } from "./kinds.js";

type Translator = (text: string) => string;

/** The problem's own comes first. */
export function languagesOf(problem: TravelProblem): Language[] {
  return [problem.language, ...LANGUAGES.filter((language) => problem.glossaries[language])];
}

function translatorTo(language: Language, problem: TravelProblem): Translator {
  if (language === problem.language) return (text) => text;
  const glossary = must(problem.glossaries[language], `a glossary for ${language}`);
  return (text) => translate(text, glossary, language);
}

/** The constraint with each name in its parameters rewritten. */
export function withNames<T extends TravelConstraint>(constraint: T, rewrite: Translator): T {
  const { parameters } = kindOf(constraint);
  const params = Object.entries(constraint.params).map(([name, value]): [string, Value] => {
    const { type, choices } = must(parameters[name]);
    if (type === "texts") return [name, [value].flat().map((text) => rewrite(String(text)))];
    return [name, type === "text" && !choices ? rewrite(String(value)) : value];
  });
  return { ...constraint, params: Object.fromEntries(params) };
}

/** The names that a constraint's parameters hold. */
export function namesIn(constraint: TravelConstraint): string[] {
  const names: string[] = [];
  withNames(constraint, (name) => {
    names.push(name);
    return name;
  });
  return names;
}

/** What the question states, without the cost of translating the sandbox. */
export function statedIn(problem: TravelProblem, language: Language): { trip: Trip; constraints: TravelConstraint[] } {
  const say = translatorTo(language, problem);
  return {
    trip: { ...problem.trip, origin: say(problem.trip.origin), destination: say(problem.trip.destination) },
    constraints: problem.constraints.map((constraint) => withNames(constraint, say)),
  };
}

/** The problem as a reader of that language alone sees it. */
export function problemIn(problem: TravelProblem, language: Language): TravelProblem {
  const glossary = problem.glossaries[language];
  return {
    language,
    currency: problem.currency,
    ...statedIn(problem, language),
    sandbox: glossary ? localizeSandbox(problem.sandbox, glossary, language) : problem.sandbox,
    glossaries: {},
  };
}

export function keyIn(problem: TravelProblem, key: TravelKey, language: Language): TravelKey {
  const say = translatorTo(language, problem);
  const translated = (part: KeyPart): KeyPart => ({
    ...part,
    ...(part.hotel !== undefined && { hotel: say(part.hotel) }),
    ...(part.restaurant !== undefined && { restaurant: say(part.restaurant) }),
    ...(part.attractions && { attractions: part.attractions.map(say) }),
  });
  return Object.fromEntries(Object.entries(key).map(([kind, part]) => [kind, translated(part)]));
}
