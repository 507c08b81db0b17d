import { InputError } from "../model/errors.js";
import type { Status } from "../store/record.js";
import type { Workspace } from "../store/workspace.js";

export interface Decision {
  readonly status: Status;
  readonly reviewer: string;
  readonly reason?: string | undefined;
  /** Whether the reviewer looked at each task, or decided on many at once. */
  readonly decided: "opened" | "bulk";
}

/** Records one decision on all of these tasks, or on none. Returns the ids of those whose status changed. */
export function decide(
  workspace: Workspace,
  ids: readonly string[],
  { status, reviewer, reason, decided }: Decision,
): string[] {
  return workspace.transaction(() =>
    ids.flatMap((prefix) => {
      const { id, verdict, status: from } = workspace.summary(prefix);
      if (status === "approved" && verdict !== "unique") {
        const cause = `task ${id} is ${verdict}, and only a unique task can be approved`;
        throw new InputError({ cause, fix: "Edit it until it is unique, or reject it." });
      }
      if (from === status) return [];
      workspace.setReview(id, { status, decided, reviewer, reason: reason ?? null });
      workspace.record(id, { who: reviewer, action: status, detail: { from, decided, reason } });
      return [id];
    }),
  );
}
