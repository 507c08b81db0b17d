import { type Currency, formatMoney, fromCents } from "../../model/money.js";
import type { AnswerLine, AnswerView } from "../../model/verdict.js";
import type { Problem, Solved } from "../types/problem.js";
import { type AnyAnswer, openConstraint, type Parts } from "./parts.js";

const DOLLARS: Currency = { code: "USD", symbol: "$" };

/** The name of the check that the domain's own rules make. The others go by their kinds. */
export const RULES_CHECK = "rules";

export interface Judged {
  /** Present if the domain's rules hold, whatever the personal constraints say. */
  readonly total?: number;
  readonly faults: readonly { readonly check: string; readonly message: string }[];
}

/** The plain check of an answer, which never uses the model. */
export function judge(parts: Parts, answer: AnyAnswer, problem: Problem): Judged {
  const checked = parts.check(answer, problem);
  if ("faults" in checked) {
    const messages = checked.faults.length > 0 ? checked.faults : ["The answer is not valid."];
    return { faults: messages.map((message) => ({ check: RULES_CHECK, message })) };
  }
  const faults = problem.constraints.flatMap((constraint) => {
    const { kind, params } = openConstraint(parts, constraint);
    const message = kind.check(params, answer, problem);
    return message ? [{ check: kind.kind, message }] : [];
  });
  return { total: checked.total, faults };
}

/** Undefined for an answer that is not valid. */
export function validTotal(parts: Parts, answer: AnyAnswer, problem: Problem): number | undefined {
  const { total, faults } = judge(parts, answer, problem);
  return faults.length === 0 ? total : undefined;
}

export function measureOf(parts: Parts, problem: Problem): { currency: Currency; unit?: string } {
  return parts.measure?.(problem) ?? { currency: DOLLARS };
}

/** "$12.50" or "95 minutes". */
export function formatTotal(parts: Parts, problem: Problem, total: number): string {
  const { currency, unit } = measureOf(parts, problem);
  return unit ? `${total} ${unit}` : formatMoney(total, currency);
}

export function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(cellOf).join(", ");
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return Object.entries(value)
    .map(([field, inner]) => `${field}: ${cellOf(inner)}`)
    .join("; ");
}

export function linesOf(parts: Parts, answer: AnyAnswer, problem: Problem): AnswerLine[] {
  return (
    parts.lines?.(answer, problem) ??
    Object.entries(answer).flatMap(([slot, value]) =>
      Array.isArray(value)
        ? value.map((each, index) => ({ slot: `${slot} ${index + 1}`, label: cellOf(each) }))
        : [{ slot, label: cellOf(value) }],
    )
  );
}

/** Equal for two ways of writing one answer. */
export function signatureOf(parts: Parts, answer: AnyAnswer, problem: Problem): string {
  return JSON.stringify(
    linesOf(parts, answer, problem)
      .map(({ slot, label }) => `${slot}: ${label}`)
      .sort(),
  );
}

export function viewOf(parts: Parts, problem: Problem, { answer, total }: Solved): AnswerView {
  const { unit } = measureOf(parts, problem);
  return { ...(unit ? { total, unit } : { total: fromCents(total) }), lines: linesOf(parts, answer, problem) };
}

/** The lines of one answer that the other lacks. */
export function linesBeyond(parts: Parts, problem: Problem, answer: AnyAnswer, other: AnyAnswer): AnswerLine[] {
  const others = linesOf(parts, other, problem);
  return linesOf(parts, answer, problem).filter(
    (line) => !others.some(({ slot, label }) => slot === line.slot && label === line.label),
  );
}
