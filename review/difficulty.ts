import { hashOf } from "../model/hash.js";
import { DIFFICULTIES, type Difficulty, type Draft, type Task, trapsIn } from "../model/task.js";
import { domainNamed } from "../pipeline/domains.js";

/**
 * The highest label whose definition an edited task meets. It never rises above the label that the task was made with,
 * except from `easy`, which promises that there is no trap. So taking an edit back gives the label back.
 */
export function difficultyAfter(before: Task, after: Draft): Difficulty {
  const { difficulty } = before.facets;
  // A task with no answer has no traps to count, and can't be exported.
  if (after.verification.verdict === "infeasible") return difficulty;
  const definitions = domainNamed(before.domain).authoring.difficulties;
  const isUntouched = before.verification.verdict === "unique" && hashOf(before.problem) === hashOf(after.problem);
  // Where a domain defines nothing and sets no traps, `standard` claims nothing that an edit could lose.
  const needsNoTrap = !definitions && difficulty !== "easy" && trapsIn(before).length === 0;
  const isStandard = needsNoTrap || trapsIn(after).length > 0;
  const meets = (label: Difficulty): boolean =>
    label !== "easy" &&
    (definitions?.[label]?.(after) ?? ((label === difficulty && isUntouched) || (label === "standard" && isStandard)));
  const claimed = ["standard", difficulty, before.origin.settings.difficulty];
  const highest = DIFFICULTIES.findLastIndex((label) => claimed.includes(label));
  return DIFFICULTIES.slice(0, highest + 1).findLast(meets) ?? "easy";
}
