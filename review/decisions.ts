import { InputError } from "../model/errors.js";
import { lastDecision, type StoredDecision, storeDecision, type Undone, undoDecision } from "../store/decisions.js";
import type { TaskFilter } from "../store/record.js";
import type { Workspace } from "../store/workspace.js";
import { ConcernError, concernsOf } from "./concerns.js";
import { refuseIfStale, type Seen } from "./stale.js";

export interface Decision {
  readonly status: "approved" | "rejected";
  readonly reviewer: string;
  readonly reason?: string | undefined;
  /** Whether the reviewer looked at each task, or decided on many at once. */
  readonly decided: "opened" | "bulk";
  /**
   * With this list, even an empty one, the decision throws `ConcernError` if it has a concern that is not listed.
   * Without it, the decision is stored and its concerns are returned.
   */
  readonly accepted?: readonly string[] | undefined;
}

export interface Decided extends StoredDecision {
  /** Matching tasks that could not be approved, because they are not unique. */
  readonly notUnique: number;
  /** Whom it overturned, which flags it approved in bulk, and which findings it approved. */
  readonly concerns?: readonly string[];
}

function store(workspace: Workspace, filter: TaskFilter, decision: Decision): Omit<Decided, "notUnique"> {
  const { accepted, reason } = decision;
  const concerns = concernsOf(workspace, filter, decision);
  if (accepted && concerns.some((concern) => !accepted.includes(concern))) throw new ConcernError(concerns);
  return { ...storeDecision(workspace, filter, { ...decision, reason: reason?.trim() || null }), concerns };
}

/** Records one decision on all of these tasks, or on none. Ids may be cut short. */
export function decide(workspace: Workspace, tasks: readonly (string | Seen)[], decision: Decision): Decided {
  return workspace.transaction(() => {
    const ids = tasks.map((task) => {
      const { id, verdict } = refuseIfStale(workspace, typeof task === "string" ? { id: task } : task);
      if (decision.status === "rejected" || verdict === "unique") return id;
      const cause = `Task ${id} is ${verdict}, and only a unique task can be approved`;
      throw new InputError({ cause, fix: "Edit it until it is unique, or reject it." });
    });
    return { ...store(workspace, { ids }, decision), notUnique: 0 };
  });
}

/** Decides in bulk on the pending tasks that match. What someone has already decided is never overruled. */
export function decideAll(workspace: Workspace, filter: TaskFilter, decision: Omit<Decision, "decided">): Decided {
  const pending = { ...filter, statuses: ["pending"] } as const;
  return workspace.transaction(() => ({
    ...store(workspace, pending, { ...decision, decided: "bulk" }),
    notUnique: workspace.count(pending),
  }));
}

/** Takes back a decision: by default, the reviewer's latest. */
export function undo(workspace: Workspace, reviewer: string, number = lastDecision(workspace, reviewer)): Undone {
  const undone = number === undefined ? undefined : undoDecision(workspace, number, reviewer);
  if (undone) return undone;
  throw new InputError({ cause: `There is no decision for ${reviewer} to undo` });
}

/** Puts a task at the head of the queue, with a note; without a note, takes its flag off. */
export function flagTask(workspace: Workspace, task: Seen, reviewer: string, note: string | undefined): void {
  workspace.transaction(() => {
    const { id } = refuseIfStale(workspace, task);
    const flag = note?.trim() || null;
    workspace.setReview(id, { flag });
    workspace.record(id, { who: reviewer, action: flag ? "flagged" : "unflagged", detail: { reason: flag } });
  });
}
