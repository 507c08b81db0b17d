import type { Language } from "../model/language.js";
import type { Secret, Wish } from "../model/wish.js";
import { additions, leaks } from "./rules/added.js";
import { strangeNames, strayNames } from "./rules/added-names.js";
import { withComparison } from "./rules/bounds.js";
import { boundsIn } from "./rules/fit.js";
import { withGuesses } from "./rules/guesses.js";
import type { Mention } from "./rules/mention.js";
import { place } from "./rules/place.js";
import { bare, type WordingProblem } from "./rules/report.js";
import { scan } from "./rules/scan.js";
import { statedFaults } from "./rules/stated.js";
import { byStart, type Span } from "./rules/text.js";

export type { Span, WordingProblem };

export const LONGEST_QUESTION = 10_000;
const MOST_FIGURES = 500;

export interface WordingCheck {
  /** Any of these makes the text unfaithful. */
  readonly problems: readonly WordingProblem[];
  /** What the rules suspect but cannot be sure of. A person may overrule them. */
  readonly doubts: readonly WordingProblem[];
  /** For each wish, in the order given, the words that state it. */
  readonly spans: readonly (readonly Span[])[];
}

/** All that stops a model's draft before it is read back. */
export function objections({ problems, doubts }: WordingCheck): WordingProblem[] {
  return [...problems, ...doubts.filter(({ forReader }) => !forReader)];
}

export interface Question {
  readonly text: string;
  readonly language: Language;
  readonly wishes: readonly Wish[];
  readonly secrets: readonly Secret[];
}

function sizeFault(text: string): string | undefined {
  if (text.trim() === "") return "The question is empty.";
  if (text.length > LONGEST_QUESTION) return `The question is longer than ${LONGEST_QUESTION} characters.`;
  return (text.match(/\d+/g)?.length ?? 0) > MOST_FIGURES
    ? `The question has more than ${MOST_FIGURES} figures.`
    : undefined;
}

function languageProblems(plain: string, language: Language): WordingProblem[] {
  const chinese = plain.match(/[\u4e00-\u9fff]/g)?.length ?? 0;
  const english = plain.match(/[a-z]+/g)?.length ?? 0;
  if (language === "zh" ? chinese >= 3 * english : english >= 10 * chinese) return [];
  return [{ code: "language", message: `The question must be in ${language === "zh" ? "Chinese" : "English"}.` }];
}

/**
 * Checks by rules, offline, that a text states every wish and nothing more.
 *
 * @example
 * const { statement } = domainNamed(task.domain);
 * const wishes = statement.wishes(task.problem, "en");
 * const secrets = statement.secrets(task.problem, task.key, "en");
 * checkWording({ text, language: "en", wishes, secrets }).problems;
 */
export function checkWording({ text, language, wishes, secrets }: Question): WordingCheck {
  const message = sizeFault(text);
  if (message) return { problems: [{ code: "length", message }], doubts: [], spans: wishes.map(() => []) };
  const scanned = scan(
    text,
    wishes.flatMap(({ literals }) => literals),
  );
  const placed = withGuesses(wishes, place(wishes, scanned), scanned);
  const { problems, doubts } = statedFaults(wishes, placed, scanned, language);
  const added = additions(wishes, placed, scanned).filter(
    ({ span }) => !problems.some((problem) => problem.span?.start === span?.start),
  );
  const wordsOf = (mention: Mention): Span =>
    boundsIn(mention).length > 0 ? withComparison(mention, scanned.plain) : bare(mention);
  return {
    problems: [
      ...languageProblems(scanned.plain, language),
      ...problems,
      ...added.filter(({ forReader }) => !forReader),
      ...leaks(secrets, scanned),
    ],
    doubts: [
      ...doubts,
      ...added.filter(({ forReader }) => forReader),
      ...strangeNames(wishes, scanned),
      ...strayNames(wishes, placed, scanned),
    ],
    spans: placed.map((placings) =>
      placings.flatMap(({ mention }) => (mention ? [wordsOf(mention)] : [])).sort(byStart),
    ),
  };
}
