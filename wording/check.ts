import type { Language } from "../model/language.js";
import type { Secret, Wish } from "../model/wish.js";
import { addedNames, additions, leaks } from "./rules/added.js";
import type { Mention } from "./rules/mention.js";
import { type Placing, place } from "./rules/place.js";
import type { Fault, WordingProblem } from "./rules/report.js";
import { type Scan, scan } from "./rules/scan.js";
import { spansOfWishes } from "./rules/spans.js";
import { statedFaults } from "./rules/stated.js";
import type { Span } from "./rules/text.js";

export type { Span, WordingProblem };

export const LONGEST_QUESTION = 10_000;
const MOST_FIGURES = 500;

/** What rules can know of a text. Finding nothing does not show that it means what its task asks. */
export interface WordingCheck {
  /** A name, figure or date that is missing, changed or added, a plain comparison that differs, or a leak. */
  readonly problems: readonly WordingProblem[];
  /** The same, where a faithful text often has it too: a small count given in other words, or an age in passing. */
  readonly doubts: readonly WordingProblem[];
  /** For each wish, in the order given, where to look for it. */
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

function findWishes({ text, language, wishes }: Omit<Question, "secrets">): {
  scanned: Scan;
  placings: Placing[];
  spare: Mention[];
  stated: Fault[];
} {
  const scanned = scan(
    text,
    wishes.flatMap(({ literals }) => literals),
  );
  const placings = place(wishes, scanned);
  const spare = scanned.mentions.filter((it) => !placings.some(({ mention }) => mention === it));
  return { scanned, placings, spare, stated: statedFaults(wishes, placings, spare, scanned, language) };
}

/** Those of `checkWording`'s problems that have the code `missing`. */
export function missingFrom(question: Omit<Question, "secrets">): WordingProblem[] {
  if (sizeFault(question.text)) return [];
  return findWishes(question).stated.filter(({ code, isDoubt }) => code === "missing" && !isDoubt);
}

/**
 * Compares the names, figures, dates and plain comparisons of a text with those of its wishes, and looks for leaks.
 * It works offline, and cannot tell what the text means: "anything but the cheapest" has no problem.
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
  const { scanned, placings, spare, stated } = findWishes({ text, language, wishes });
  const unexplained = spare.filter(({ start }) => !stated.some(({ span }) => span?.start === start));
  const faults = [
    ...stated,
    ...additions(placings, unexplained, scanned),
    ...addedNames(wishes, scanned),
    ...leaks(secrets, scanned),
  ];
  return {
    problems: [...languageProblems(scanned.plain, language), ...faults.filter(({ isDoubt }) => !isDoubt)],
    doubts: faults.flatMap(({ isDoubt, ...doubt }) => (isDoubt ? [doubt] : [])),
    spans: spansOfWishes(wishes, placings, scanned),
  };
}
