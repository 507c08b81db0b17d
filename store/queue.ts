import { SUMMARY_COLUMNS, summaryOf, whereClause } from "./query.js";
import type { TaskFilter, TaskSummary } from "./record.js";
import type { Workspace } from "./workspace.js";

/** As in the index `tasks_in_queue`. */
const QUEUE_PLACE = "((instr(meaning, 'unconfirmed') = 0) * 2 + (flag IS NULL)) * 4294967296 + seq";

const TALLIED = ["statuses", "domains", "groups", "difficulties", "flagged"];

export interface QueuedTask extends TaskSummary {
  /** Ask for what comes after it to get the next page. */
  readonly place: number;
}

/** How many tasks share these facets. */
export interface Tally extends Pick<TaskSummary, "status" | "domain" | "group" | "difficulty"> {
  readonly count: number;
  readonly flagged: number;
}

/** Unconfirmed tasks come first, then flagged ones. An audit sample keeps its random order, so any start of it is fair. */
export function queuePage(workspace: Workspace, filter: TaskFilter, after = -1): QueuedTask[] {
  const { sql, values } = whereClause(filter);
  const source =
    filter.audit === undefined
      ? `(SELECT *, ${QUEUE_PLACE} AS place FROM tasks INDEXED BY tasks_in_queue)`
      : "(SELECT seq, place FROM audit_tasks WHERE audit = ?) JOIN tasks USING (seq)";
  const query = `SELECT ${SUMMARY_COLUMNS}, place FROM ${source} WHERE ${sql} AND place > ? ORDER BY place LIMIT ?`;
  const given = [...(filter.audit === undefined ? [] : [filter.audit]), ...values, after, filter.limit ?? -1];
  return workspace.statement(query).all(given).map(summaryOf) as QueuedTask[];
}

/** These tasks, whatever their state, at the places that they have in the queue or in an audit sample. */
export function queuedAmong(workspace: Workspace, ids: readonly string[], audit: number | undefined): QueuedTask[] {
  if (audit !== undefined) return queuePage(workspace, { ids, audit });
  const query = `SELECT ${SUMMARY_COLUMNS}, ${QUEUE_PLACE} AS place FROM tasks WHERE id IN (SELECT value FROM json_each(?))`;
  return workspace.statement(query).all(JSON.stringify(ids)).map(summaryOf) as QueuedTask[];
}

export function tallies(workspace: Workspace): Tally[] {
  const query = `SELECT status, domain, group_name AS "group", difficulty, sum(count) AS count, sum(flagged * count) AS flagged
    FROM tallies WHERE count > 0 GROUP BY status, domain, group_name, difficulty`;
  return workspace.statement(query).all() as Tally[];
}

/** For `TaskFilter.upTo`. */
export function newestTask(workspace: Workspace): number {
  return workspace.statement("SELECT coalesce(max(seq), 0) FROM tasks").pluck().get() as number;
}

/** A filter on facets alone is answered from the tallies. */
export function matchCounts(workspace: Workspace, filter: TaskFilter): { matching: number; pending: number } {
  const { sql, values } = whereClause(filter);
  const source = Object.entries(filter).every(([name, value]) => value === undefined || TALLIED.includes(name))
    ? "(SELECT *, nullif(flagged, 0) AS flag FROM tallies)"
    : "(SELECT *, 1 AS count FROM tasks)";
  const query = `SELECT total(count) AS matching, total(count * (status = 'pending')) AS pending FROM ${source} WHERE ${sql}`;
  return workspace.statement(query).get(values) as { matching: number; pending: number };
}
