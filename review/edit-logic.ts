import type { Mistake } from "../model/domain.js";
import { InputError } from "../model/errors.js";
import type { Request } from "../model/request.js";
import type { Task } from "../model/task.js";
import { recordFor } from "../pipeline/task.js";
import { EDIT_ACTIONS } from "../store/audits.js";
import type { Workspace } from "../store/workspace.js";
import { changesBetween } from "./changes.js";
import { settleOverride } from "./edit-wording.js";
import revise, { type Revised, type ReviseJob } from "./revise.js";
import { refuseIfStale, type Seen } from "./stale.js";

export interface LogicEdit {
  readonly reviewer: string;
  /** All that the task is to ask, in its first language. */
  readonly request: Request;
  readonly prune?: boolean | undefined;
  /** Solve, and store nothing. */
  readonly dryRun?: boolean | undefined;
}

function errorOf(mistakes: readonly Mistake[]): InputError {
  const partOf = (part: string | number): string => (typeof part === "number" ? `[${part}]` : `.${part}`);
  return new InputError(mistakes.map(({ path, ...rest }) => ({ place: path.map(partOf).join("").slice(1), ...rest })));
}

/**
 * Solves the task with another request and stores it as pending, whatever its verdict. The workspace is not locked
 * while the solver runs, so a change made meanwhile makes this one stale.
 */
export async function editLogic(
  workspace: Workspace,
  seen: Seen,
  { reviewer, request, prune = false, dryRun = false }: LogicEdit,
  solve: (job: ReviseJob) => Promise<Revised> = revise,
): Promise<{ task: Task; saved: boolean }> {
  const { id, revision } = refuseIfStale(workspace, seen);
  const before = workspace.task(id);
  const revised = await solve({ task: before, request, prune });
  if ("mistakes" in revised) throw errorOf(revised.mistakes);
  const { task } = revised;
  const changes = changesBetween(before, task);
  if (dryRun || changes.length === 0) return { task, saved: false };
  workspace.transaction(() => {
    refuseIfStale(workspace, { id, revision });
    workspace.replace(recordFor(task));
    settleOverride(workspace, task);
    workspace.record(id, { who: reviewer, action: EDIT_ACTIONS.logic, detail: { changes } });
  });
  return { task, saved: true };
}
