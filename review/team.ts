// What lets several people work one queue: where each goes next, and what each is shown of the others.
import { auditNames } from "../store/audits.js";
import { lastDecision } from "../store/decisions.js";
import { type QueuedTask, queuedAmong, queuePage } from "../store/queue.js";
import { noteOpen, openElsewhere, type Reader } from "../store/readers.js";
import type { TaskFilter } from "../store/record.js";
import type { Workspace } from "../store/workspace.js";
import type { NextTask, TeamView } from "./api.js";
import { queueView } from "./views.js";

export interface NextQuery extends Reader {
  readonly filter: TaskFilter;
  /** The task that is being left, and the place that it had when it was opened. */
  readonly task?: string | undefined;
  readonly after?: number | undefined;
  /** Go on from the head of the list, once its end is reached. */
  readonly wraps: boolean;
}

/** The next task that needs judging and that no other tab has open. It is noted as open before anyone else can ask. */
export function takeNext(workspace: Workspace, query: NextQuery): NextTask {
  const { filter, task, after, wraps, tab } = query;
  return workspace.transaction(() => {
    const held = openElsewhere(workspace, tab);
    const waitingAfter = (place: number | undefined): QueuedTask[] =>
      filter.audit === undefined
        ? queuePage(workspace, { ...filter, statuses: ["pending"], limit: Object.keys(held).length + 2 }, place)
        : // An approval in bulk leaves a sampled task unjudged.
          queuePage(workspace, filter, place).filter(
            ({ status, decided }) => status === "pending" || (status === "approved" && decided === "bulk"),
          );
    const waiting = [...waitingAfter(after), ...(wraps ? waitingAfter(undefined) : [])].filter(({ id }) => id !== task);
    const next = waiting.find(({ id }) => held[id] === undefined);
    if (next) noteOpen(workspace, query, next.id);
    return { next, busy: next ? [] : [...new Set(waiting.flatMap(({ id }) => held[id] ?? []))] };
  });
}

export interface FollowQuery extends Reader {
  readonly filter: TaskFilter;
  /** The open task. */
  readonly task?: string | undefined;
  /** How many rows the list has room for. */
  readonly rows: number;
  /** Tasks in the list, whose state is wanted although they may have ceased to match. */
  readonly shown: readonly string[];
}

/** The queue as it stands now, for one tab. */
export function follow(workspace: Workspace, query: FollowQuery): TeamView {
  const { filter, task, rows, shown, tab, reviewer } = query;
  if (task) noteOpen(workspace, query, task);
  return workspace.snapshot(() => {
    const view = queueView(workspace, filter, undefined, { rows, reviewer });
    const listed = new Set(view.tasks.map(({ id }) => id));
    const unlisted = [...shown, ...(task ? [task] : [])].filter((id) => !listed.has(id));
    return {
      ...view,
      unlisted: queuedAmong(workspace, unlisted, filter.audit),
      readers: openElsewhere(workspace, tab),
      audits: auditNames(workspace),
      mayUndo: lastDecision(workspace, reviewer) !== undefined,
    };
  });
}
