import { InputError } from "../model/errors.js";
import { EDIT_ACTIONS } from "../store/audits.js";
import { IS_UNCONFIRMED, whereClause } from "../store/query.js";
import type { ReviewState, TaskFilter } from "../store/record.js";
import type { Workspace } from "../store/workspace.js";

const MOST_NAMED = 5;

/** A decision has concerns that the reviewer has not accepted. Nothing was stored. */
export class ConcernError extends InputError {
  readonly concerns: readonly string[];

  constructor(concerns: readonly string[]) {
    super([...concerns.map((cause) => ({ cause })), { cause: "Nothing was decided" }]);
    this.concerns = concerns;
  }
}

function shortened(concerns: readonly string[], others: string): string[] {
  const more = concerns.length - MOST_NAMED;
  return more > 1 ? [...concerns.slice(0, MOST_NAMED), `${more} more ${others}`] : [...concerns];
}

/**
 * What a reviewer should know before this decision on the matching tasks: whom it overturns, which flags and
 * unconfirmed questions it passes over unread, and which findings it approves.
 */
export function concernsOf(
  workspace: Workspace,
  filter: TaskFilter,
  { status, decided, reviewer }: Pick<ReviewState, "status" | "decided" | "reviewer">,
): string[] {
  const { sql, values } = whereClause(filter);
  const matching = (condition: string, ...given: unknown[]): (ReviewState & { id: string })[] =>
    workspace
      .statement(`SELECT id, status, reviewer, reason, flag FROM tasks WHERE ${sql} AND ${condition} ORDER BY seq`)
      .all(...values, ...given) as (ReviewState & { id: string })[];
  const overturned = matching("status NOT IN ('pending', ?) AND reviewer IS NOT ?", status, reviewer).map(
    (task) => `${task.reviewer} had ${task.status} task ${task.id}${task.reason ? `: ${task.reason}` : ""}`,
  );
  const overturns = shortened(overturned, "had been decided otherwise by others");
  if (status !== "approved") return overturns;
  const flagged = decided === "bulk" ? matching("verdict = 'unique' AND flag IS NOT NULL") : [];
  // Unpacking every task of a large decision would take minutes, and generation leaves no findings.
  const edited = matching(
    "verdict = 'unique' AND EXISTS (SELECT 1 FROM events WHERE task_id = id AND action = ?)",
    EDIT_ACTIONS.logic,
  );
  const findings = edited.flatMap(({ id }) =>
    workspace
      .task(id)
      .verification.findings.map(({ code, message }) => `Task ${id} has the finding "${code}": ${message}`),
  );
  const flags = flagged.map(({ id, flag }) => `Task ${id} is flagged: ${flag}`);
  const unconfirmed = (decided === "bulk" ? matching(`verdict = 'unique' AND ${IS_UNCONFIRMED}`) : []).map(
    ({ id }) => `Task ${id} has a question whose meaning is unconfirmed`,
  );
  return [
    ...overturns,
    ...shortened(flags, "are flagged"),
    ...shortened(unconfirmed, "are unconfirmed"),
    ...shortened(findings, "findings"),
  ];
}
