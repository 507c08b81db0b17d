import { InputError } from "../model/errors.js";
import type { TaskSummary } from "../store/record.js";
import type { Workspace } from "../store/workspace.js";

/** A task, and the revision of it that the reviewer saw. Without one, whatever is stored counts as seen. */
export interface Seen {
  readonly id: string;
  readonly revision?: number | undefined;
}

/** Someone else changed the task first. Nothing was stored. */
export class StaleError extends InputError {}

/** Call it inside the transaction that makes the change. */
export function refuseIfStale(workspace: Workspace, { id, revision }: Seen): TaskSummary {
  const summary = workspace.summary(id);
  if (revision === undefined || revision === summary.revision) return summary;
  const last = workspace.history(summary.id).findLast((event) => event.revision > revision);
  throw new StaleError({
    cause: `Task ${summary.id} has changed since you opened it${last ? ` (${last.action} by ${last.who})` : ""}`,
    fix: "Look at that change, then try again.",
  });
}
