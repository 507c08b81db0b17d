import { jsonOf } from "../../llm/json.js";
import { messageOf } from "../../model/errors.js";
import { describeIssues } from "../../model/issues.js";
import type { Answer, Score, Scoring } from "../../model/score.js";
import type { Case } from "../../model/task.js";
import { meanOf } from "../../scoring/mean.js";
import type { Problem } from "../types/problem.js";
import { formatTotal, type Judged, judge, RULES_CHECK, validTotal } from "./judge.js";
import type { AnyAnswer, Parts } from "./parts.js";

export const FORM_CHECK = "form";
export const BEST_CHECK = "optimal";
/** A valid answer that is this far from the optimum is half as near as one that all but reaches it. */
const HALVING_GAP = 0.1;

export function nearness({ metrics: { gap } }: Score): number {
  return gap === undefined ? 0 : HALVING_GAP / (HALVING_GAP + gap);
}

function judgeAnswer(parts: Parts, answer: Answer, problem: Problem): Judged {
  const unreadable = (message: string): Judged => ({ faults: [{ check: FORM_CHECK, message }] });
  if ("missing" in answer) return unreadable(answer.missing);
  if ("json" in answer) {
    const { data, error } = parts.schemas.answer.safeParse(answer.json);
    return error ? unreadable(`The answer has the wrong form: ${describeIssues(error)}.`) : judge(parts, data, problem);
  }
  let json: AnyAnswer;
  try {
    json = jsonOf({ text: answer.text, cutOff: false }, parts.schemas.answer);
  } catch (error) {
    return unreadable(messageOf(error));
  }
  return judge(parts, json, problem);
}

/** `gap` is how much worse than the key a valid answer is, as a share of the key's total. */
function scoreOf(parts: Parts, { problem, key }: Case<Problem, AnyAnswer>, answer: Answer): Score {
  const { total, faults } = judgeAnswer(parts, answer, problem);
  const optimum = validTotal(parts, key, problem);
  const isValid = total !== undefined && faults.length === 0;
  const shown = (amount: number): string => formatTotal(parts, problem, amount);
  const failures = [...faults];
  let gap: number | undefined;
  if (isValid && optimum === undefined) {
    failures.push({
      check: BEST_CHECK,
      message: "The task's key is not valid, so there is no optimum to compare with.",
    });
  } else if (isValid && optimum !== undefined) {
    gap = Math.max(0, total - optimum) / Math.max(1, Math.abs(optimum));
    const message = `The answer is valid, but comes to ${shown(total)}, and the best to ${shown(optimum)}.`;
    if (gap > 0) failures.push({ check: BEST_CHECK, message });
  }
  const holds = (name: string): boolean => !failures.some(({ check }) => check === name);
  const wishes = problem.constraints.map(({ kind }) => [kind, total !== undefined && holds(kind)]);
  return {
    passed: gap === 0,
    score: gap === undefined ? 0 : 1 / (1 + gap),
    checks: {
      [FORM_CHECK]: holds(FORM_CHECK),
      [RULES_CHECK]: total !== undefined,
      ...Object.fromEntries(wishes),
      [BEST_CHECK]: gap === 0,
    },
    failures,
    metrics: { valid: Number(isValid), ...(gap !== undefined && { gap }) },
  };
}

export function scoringOf(parts: Parts): Scoring<Problem, AnyAnswer> {
  return {
    answerPaths: (id) => [".json", ".txt"].map((extension) => id.replace(/[^/]+$/, `case_$&${extension}`)),
    score: (taskCase, answer) => scoreOf(parts, taskCase, answer),
    summarize: (scores) => ({
      case_accuracy: scores.filter(({ passed }) => passed).length / (scores.length || 1),
      valid_rate: meanOf(scores, "valid"),
      mean_gap_when_valid: meanOf(
        scores.filter(({ metrics }) => metrics.gap !== undefined),
        "gap",
      ),
    }),
  };
}
