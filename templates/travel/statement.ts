import { distinct } from "../../model/collections.js";
import type { Statement } from "../../model/domain.js";
import type { Language } from "../../model/language.js";
import type { Random } from "../../model/random.js";
import { infoOf } from "../../model/request.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import type { MarkedText, Secret, Wish } from "../../model/wish.js";
import { chooser, plainest, write } from "../grammar.js";
import type { Voice } from "./kind.js";
import { kindOf, TRAVEL_KINDS, wishedIn } from "./kinds.js";
import { keyIn, namesIn, statedIn } from "./localize.js";
import { questionOf } from "./question.js";
import { factsOf, SKELETON, skeletonOf } from "./trip.js";

export function voiceOf(problem: TravelProblem, language: Language): Voice {
  return { language, currency: problem.currency, people: problem.trip.people };
}

function markedQuestion(problem: TravelProblem, language: Language, random: Random): MarkedText {
  const { trip, constraints } = statedIn(problem, language);
  return write(questionOf(trip, constraints, voiceOf(problem, language), random), chooser(random));
}

function wishes(problem: TravelProblem, language: Language): Wish[] {
  const { trip, constraints } = statedIn(problem, language);
  const voice = voiceOf(problem, language);
  const facts = factsOf(trip).map((fact) => ({
    sentence: plainest(fact.phrasings[language](trip, voice)),
    literals: fact.literals(trip),
  }));
  const personal = constraints.map((asked, constraint) => ({
    constraint,
    sentence: wishedIn(asked, voice),
    literals: kindOf(asked).literals(asked.params),
  }));
  return [...facts, ...personal];
}

/** Only the tools should bring up seats and opening times. */
const ENVIRONMENT_HINTS: Readonly<Record<Language, readonly string[]>> = {
  en: ["enough seats", "seats left", "seats available", "sold out", "closed on", "only open", "dinner only"],
  zh: ["余票", "剩余票", "售罄", "闭馆", "闭园", "只供应晚餐"],
};

function secrets(problem: TravelProblem, key: TravelKey, language: Language): Secret[] {
  const { trip, constraints } = statedIn(problem, language);
  const stated = [trip.origin, trip.destination, ...constraints.flatMap(namesIn)];
  const unstated = (text: string): boolean => !stated.some((name) => name.toLowerCase().includes(text.toLowerCase()));
  const names = distinct(Object.values(keyIn(problem, key, language)).flatMap((part) => Object.values(part).flat()));
  return [
    ...names.filter(unstated).map((text): Secret => ({ text, reveals: "key" })),
    ...ENVIRONMENT_HINTS[language].filter(unstated).map((text): Secret => ({ text, reveals: "environment" })),
  ];
}

export const travelStatement: Statement<TravelProblem, TravelKey> = {
  get kinds() {
    return TRAVEL_KINDS.map(infoOf);
  },
  skeleton: SKELETON,
  request: (problem, language) => {
    const { trip, constraints } = statedIn(problem, language);
    return { skeleton: skeletonOf(trip), constraints: constraints.map(({ kind, params }) => ({ kind, params })) };
  },
  question: (...given) => markedQuestion(...given).text,
  markedQuestion,
  wishes,
  secrets,
};
