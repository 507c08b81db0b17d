import type { Statement } from "../../model/domain.js";
import type { Language } from "../../model/language.js";
import type { Random } from "../../model/random.js";
import type { Constraint, Values } from "../../model/request.js";
import type { MarkedText, Secret, Wish } from "../../model/wish.js";
import { literalsShown } from "../literals.js";
import { parametersOf } from "../parameters.js";
import type { Problem } from "../types/problem.js";
import { type AnyAnswer, inLanguage, localized, openConstraint, type Parts } from "./parts.js";

export function sentenceOf(
  parts: Parts,
  constraint: Constraint,
  problem: Problem,
  language: Language,
  random?: Random,
): string {
  const { kind, params } = openConstraint(parts, constraint);
  return inLanguage(kind.wording, language)(params, problem, random);
}

function wishesOf(parts: Parts, problem: Problem, language: Language): Wish[] {
  const opening = inLanguage(parts.question, language)(problem);
  return [
    {
      sentence: opening,
      literals: parts.literals?.(problem, language) ?? literalsShown(problem.skeleton, { text: opening, language }),
    },
    ...problem.constraints.map((constraint, position) => {
      const { kind, params } = openConstraint(parts, constraint);
      const sentence = sentenceOf(parts, constraint, problem, language);
      const literals =
        kind.literals?.(params, problem, language) ?? literalsShown(params, { text: sentence, language });
      return { constraint: position, sentence, literals };
    }),
  ];
}

/** The records whose ids stand anywhere in the answer. */
export function idsIn(answer: unknown): Set<string> {
  const within = (value: unknown): string[] =>
    typeof value === "string"
      ? [value]
      : typeof value === "object" && value
        ? Object.entries(value).flat().flatMap(within)
        : [];
  return new Set(within(answer));
}

function secretsOf(parts: Parts, problem: Problem, key: AnyAnswer, language: Language): Secret[] {
  if (parts.secrets) return parts.secrets(key, problem);
  const stated = wishesOf(parts, problem, language).map(({ sentence }) => sentence.toLowerCase());
  const ids = idsIn(key);
  return Object.values(problem.tables)
    .flat()
    .flatMap(({ id, name }) => (ids.has(id) && typeof name === "string" ? [name] : []))
    .filter((name) => !stated.some((sentence) => sentence.includes(name.toLowerCase())))
    .map((text) => ({ text, reveals: "key" }));
}

/** A sentence that `compose` rewrites gets no mark. */
function markedQuestion(parts: Parts, given: Problem, language: Language, random: Random): MarkedText {
  const problem = localized(parts, given, language);
  const sentences = [
    inLanguage(parts.question, language)(problem, random),
    ...problem.constraints.map((constraint) => sentenceOf(parts, constraint, problem, language, random)),
  ];
  const text =
    parts.compose?.(sentences, { problem, language, random }) ?? sentences.join(language === "zh" ? "" : " ");
  const marks = sentences.flatMap((sentence, wish) => {
    const start = text.indexOf(sentence);
    return start < 0 ? [] : [{ wish, start, end: start + sentence.length }];
  });
  return { text, marks };
}

export function statementOf(parts: Parts): Statement<Problem, AnyAnswer> {
  return {
    kinds: parts.kinds.map(({ kind, summary, params, isAdded }) => ({
      kind,
      summary,
      published: false,
      byDefault: !isAdded,
      perItem: false,
      parameters: parametersOf(params, `the kind ${kind}`),
    })),
    skeleton: parametersOf(parts.schemas.skeleton.shape, `the skeleton of ${parts.name}`),
    request(problem, language) {
      const { skeleton, constraints } = localized(parts, problem, language);
      return { skeleton: skeleton as Values, constraints };
    },
    question: (...given) => markedQuestion(parts, ...given).text,
    markedQuestion: (...given) => markedQuestion(parts, ...given),
    wishes: (problem, language) => wishesOf(parts, localized(parts, problem, language), language),
    secrets: (problem, key, language) => secretsOf(parts, localized(parts, problem, language), key, language),
  };
}
