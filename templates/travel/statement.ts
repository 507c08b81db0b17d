import { distinct } from "../../model/collections.js";
import type { Statement } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Language } from "../../model/language.js";
import type { Random } from "../../model/random.js";
import { infoOf } from "../../model/request.js";
import type { TravelKey, TravelProblem, Trip } from "../../model/travel/problem.js";
import type { Secret, Wish } from "../../model/wish.js";
import type { Family, Voice } from "./kind.js";
import { kindOf, TRAVEL_KINDS } from "./kinds.js";
import { keyIn, namesIn, statedIn } from "./localize.js";
import { CLOSINGS, ONE_HOTEL, PARTY, ROUTE, SKELETON, skeletonOf, type TripFact } from "./trip.js";

export function voiceOf(problem: TravelProblem, language: Language): Voice {
  return { language, currency: problem.currency, people: problem.trip.people };
}

const lodgingFacts = (trip: Trip): TripFact[] => (trip.days > 2 ? [ONE_HOTEL] : []);

function question(problem: TravelProblem, language: Language, random: Random): string {
  const { trip, constraints } = statedIn(problem, language);
  const voice = voiceOf(problem, language);
  const openings = new Set<string>();
  // Two sentences that start alike read like a form.
  const choose = (phrasings: readonly string[]): string => {
    const openingOf = (sentence: string): string => sentence.slice(0, language === "zh" ? 3 : 7);
    const fresh = phrasings.filter((sentence) => !openings.has(openingOf(sentence)));
    const sentence = random.pick(fresh.length > 0 ? fresh : phrasings);
    openings.add(openingOf(sentence));
    return sentence;
  };
  const tell = (fact: TripFact): string => choose(fact.phrasings[language](trip, voice));
  const ask = (family: Family): string[] =>
    random
      .shuffle(constraints.filter((constraint) => kindOf(constraint).family === family))
      .map((constraint) => choose(kindOf(constraint).phrasings[language](constraint.params, voice)));

  const opening = [tell(ROUTE), tell(PARTY)];
  const logistics = random.shuffle([ask("journey"), [...ask("hotel"), ...lodgingFacts(trip).map(tell)]]).flat();
  const pleasures = random.shuffle([ask("meal"), ask("visits")]).flat();
  const middle = random.chance(0.7) ? [logistics, pleasures] : [pleasures, logistics];
  return [opening, ...middle, [...ask("trip"), choose(CLOSINGS[language])]]
    .filter((sentences) => sentences.length > 0)
    .map((sentences) => sentences.join(language === "zh" ? "" : " "))
    .join("\n\n");
}

function wishes(problem: TravelProblem, language: Language): Wish[] {
  const { trip, constraints } = statedIn(problem, language);
  const voice = voiceOf(problem, language);
  const facts = [ROUTE, PARTY, ...lodgingFacts(trip)].map((fact) => ({
    sentence: must(fact.phrasings[language](trip, voice)[0]),
    literals: fact.literals(trip),
  }));
  const personal = constraints.map(({ kind, params }, constraint) => ({
    constraint,
    sentence: must(kindOf({ kind }).phrasings[language](params, voice)[0]),
    literals: kindOf({ kind }).literals(params),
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
  question,
  wishes,
  secrets,
};
