import { whereClause } from "./query.js";
import type { ReviewState, TaskFilter } from "./record.js";
import type { Workspace } from "./workspace.js";

const STRATUM = "domain || ' ' || group_name || ' ' || difficulty";

/** Actions that mend a task, and so show that it had a fault. */
export const EDIT_ACTIONS = { wording: "reworded", logic: "revised" } as const;

export interface StoredAudit {
  readonly number: number;
  readonly at: string;
  readonly who: string;
  /** What the tasks were chosen by. Absent from a sample that version 0.1 drew. */
  readonly filter?: TaskFilter | undefined;
  /** How many tasks each stratum held when the sample was drawn. */
  readonly strata: Readonly<Record<string, number>>;
  readonly sample: readonly (Pick<ReviewState, "status" | "decided"> & { stratum: string; edited: 0 | 1 })[];
}

/** The matching tasks by stratum, in an order that does not depend on which was stored first. */
export function strataOf(workspace: Workspace, filter: TaskFilter): Map<string, string[]> {
  const { sql, values } = whereClause(filter);
  const query = `SELECT ${STRATUM}, group_concat(id) FROM tasks WHERE ${sql} GROUP BY 1 ORDER BY 1`;
  const rows = workspace.statement(query).raw().all(values) as [string, string][];
  return new Map(rows.map(([stratum, ids]) => [stratum, ids.split(",").sort()]));
}

export function storeAudit(
  workspace: Workspace,
  { who, filter, strata }: Pick<StoredAudit, "who" | "filter"> & { strata: ReadonlyMap<string, readonly string[]> },
  ids: readonly string[],
): number {
  return workspace.transaction(() => {
    const sizes = Object.fromEntries([...strata].map(([name, members]) => [name, members.length]));
    const { lastInsertRowid: number } = workspace
      .statement("INSERT INTO audits (at, who, strata, filter) VALUES (?, ?, ?, ?)")
      .run(new Date().toISOString(), who, JSON.stringify(sizes), JSON.stringify(filter));
    const listed = "FROM json_each(?) JOIN tasks ON tasks.id = value";
    workspace
      .statement(`INSERT INTO audit_tasks SELECT ?, seq, key, ${STRATUM}, revision ${listed}`)
      .run(number, JSON.stringify(ids));
    workspace
      .statement(`INSERT INTO audit_populations SELECT ?, seq ${listed}`)
      .run(number, JSON.stringify([...strata.values()].flat()));
    return Number(number);
  });
}

export type AuditName = Pick<StoredAudit, "number" | "at" | "who">;

/** Every sample, the latest first. */
export function auditNames(workspace: Workspace): AuditName[] {
  return workspace.statement("SELECT number, at, who FROM audits ORDER BY number DESC").all() as AuditName[];
}

export function storedAudit(workspace: Workspace, number: number): StoredAudit | undefined {
  const audit = workspace.statement("SELECT * FROM audits WHERE number = ?").get(number) as
    | (AuditName & { strata: string; filter: string | null })
    | undefined;
  if (!audit) return undefined;
  const query = `SELECT stratum, status, decided, EXISTS (
      SELECT 1 FROM events WHERE task_id = tasks.id AND events.revision > drawn_revision AND action IN (?, ?)
    ) AS edited FROM audit_tasks JOIN tasks USING (seq) WHERE audit = ?`;
  const sample = workspace.statement(query).all(Object.values(EDIT_ACTIONS), audit.number) as StoredAudit["sample"];
  return {
    ...audit,
    strata: JSON.parse(audit.strata),
    filter: JSON.parse(audit.filter ?? "null") ?? undefined,
    sample,
  };
}
