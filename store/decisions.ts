import { whereClause } from "./query.js";
import type { ReviewState, TaskFilter } from "./record.js";
import type { Workspace } from "./workspace.js";

const LOG = "INSERT INTO events (task_id, revision, at, who, action, detail, decision)";

export interface StoredDecision {
  /** What undoes it. Absent when it changed no task. */
  readonly number?: number;
  readonly ids: readonly string[];
}

/**
 * Gives a status to the matching tasks that may have it. Repeating a status is a decision like any other, except that
 * it keeps the earlier reason if it has none, and that in bulk it leaves the credit with whoever opened the task.
 */
export function storeDecision(
  workspace: Workspace,
  filter: TaskFilter,
  { status, decided, reviewer, reason }: Omit<ReviewState, "flag">,
): StoredDecision {
  const { sql, values } = whereClause(filter);
  return workspace.transaction(() => {
    const number = Number(workspace.statement("INSERT INTO decisions (who) VALUES (?)").run(reviewer).lastInsertRowid);
    const given = { status, decided, reviewer, reason, number, at: new Date().toISOString() };
    const log = `${LOG} SELECT id, revision + 1, @at, @reviewer, @status,
        json_object('decided', @decided, 'reason', @reason, 'before', json_array(status, decided, reviewer, reason)), @number
      FROM tasks WHERE ${sql} AND (@status <> 'approved' OR verdict = 'unique')`;
    if (workspace.statement(log).run(values, given).changes === 0) {
      workspace.statement("DELETE FROM decisions WHERE number = ?").run(number);
      return { ids: [] };
    }
    const staysOpened = "status = @status AND decided = 'opened' AND @decided = 'bulk'";
    const update = `UPDATE tasks SET status = @status, decided = iif(${staysOpened}, decided, @decided),
      reviewer = iif(${staysOpened}, reviewer, @reviewer), reason = coalesce(@reason, iif(status = @status, reason, NULL)),
      revision = revision + 1 WHERE id IN (SELECT task_id FROM events WHERE decision = @number) RETURNING id`;
    return { number, ids: workspace.statement(update).pluck().all(given) as string[] };
  });
}

/** The reviewer's latest decision that still stands. */
export function lastDecision(workspace: Workspace, who: string): number | undefined {
  const query = "SELECT number FROM decisions WHERE who = ? AND NOT undone ORDER BY number DESC LIMIT 1";
  return workspace.statement(query).pluck().get(who) as number | undefined;
}

export interface Undone {
  readonly ids: readonly string[];
  /** Tasks that were changed again after the decision, and are left as they are. */
  readonly kept: number;
}

/** Undefined if there is no such decision, or it is undone already. */
export function undoDecision(workspace: Workspace, number: number, who: string): Undone | undefined {
  return workspace.transaction(() => {
    const marked = workspace.statement("UPDATE decisions SET undone = 1 WHERE number = ? AND NOT undone").run(number);
    if (marked.changes === 0) return undefined;
    // Each later revision must come from a decision that was itself undone, from its undoing, or from a flag.
    const harmless = `SELECT count(*) FROM events AS later LEFT JOIN decisions ON decisions.number = later.decision
      WHERE later.task_id = tasks.id AND later.revision > events.revision
        AND (later.action IN ('undone', 'flagged', 'unflagged') OR decisions.undone)`;
    const restore = `UPDATE tasks SET status = detail ->> '$.before[0]', decided = detail ->> '$.before[1]',
        reviewer = detail ->> '$.before[2]', reason = detail ->> '$.before[3]', revision = tasks.revision + 1
      FROM events WHERE decision = ? AND task_id = id
        AND (tasks.revision = events.revision OR tasks.revision = events.revision + (${harmless})) RETURNING id`;
    const ids = workspace.statement(restore).pluck().all(number) as string[];
    const log = `${LOG} SELECT id, revision, ?, ?, 'undone', json_object('reason', 'Back to ' || status || '.'), NULL
      FROM tasks WHERE id IN (SELECT value FROM json_each(?))`;
    workspace.statement(log).run(new Date().toISOString(), who, JSON.stringify(ids));
    const size = workspace.statement("SELECT count(*) FROM events WHERE decision = ?").pluck().get(number) as number;
    return { ids, kept: size - ids.length };
  });
}
