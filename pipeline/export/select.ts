import { hasUnconfirmed } from "../../model/meaning.js";
import type { TaskFilter, TaskSummary } from "../../store/record.js";
import type { Workspace } from "../../store/workspace.js";

export interface LeftOut {
  readonly pending: number;
  readonly rejected: number;
  /** Edited, and no longer proven unique. */
  readonly notUnique: number;
  readonly duplicates: number;
  /** Only with `confirmedOnly`. */
  readonly unconfirmed?: number;
}

/** The tasks that may leave, in export order, and how many of those that the filter matches may not. */
export function selectTasks(
  workspace: Workspace,
  filter: TaskFilter,
  includeUnreviewed: boolean,
  confirmedOnly = false,
): { tasks: TaskSummary[]; leftOut: LeftOut } {
  const leftOut = { pending: 0, rejected: 0, notUnique: 0, duplicates: 0, ...(confirmedOnly && { unconfirmed: 0 }) };
  const seen = new Set<string>();
  const obstacleTo = ({ status, verdict, fingerprint, meaning }: TaskSummary): keyof LeftOut | undefined => {
    if (status === "rejected") return "rejected";
    if (verdict !== "unique") return "notUnique";
    if (status === "pending" && !includeUnreviewed) return "pending";
    if (confirmedOnly && hasUnconfirmed(meaning)) return "unconfirmed";
    return seen.has(fingerprint) ? "duplicates" : undefined;
  };
  const tasks: TaskSummary[] = [];
  for (const task of workspace.list(filter)) {
    const obstacle = obstacleTo(task);
    if (obstacle) {
      leftOut[obstacle] = (leftOut[obstacle] ?? 0) + 1;
    } else {
      seen.add(task.fingerprint);
      tasks.push(task);
    }
  }
  return { tasks, leftOut };
}
