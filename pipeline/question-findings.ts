import type { Domain } from "../model/domain.js";
import type { Case } from "../model/task.js";
import type { Finding } from "../model/verdict.js";
import type { Literal } from "../model/wish.js";
import { missingFrom } from "../wording/check.js";

/**
 * The proof is about the constraints as data, so a question that has drifted from them must be told of. Other people's
 * prose is too free for all the wording rules: this looks only for figures and names that are nowhere in it.
 */
export function questionFindings({ statement }: Domain, { problem, question: text, language }: Case): Finding[] {
  const lowerCase = text.toLowerCase();
  const isSought = (literal: Literal): boolean =>
    literal.type === "name" ? !lowerCase.includes(literal.text.toLowerCase()) : literal.type !== "sense";
  const wishes = statement
    .wishes(problem, language)
    .filter(({ constraint, literals }) => constraint !== undefined || literals.some((it) => it.about === "order_date"))
    .map((wish) => ({ ...wish, literals: wish.literals.filter(isSought) }));
  return missingFrom({ text, language, wishes }).map(({ message }) => ({ code: "question-mismatch", message }));
}
