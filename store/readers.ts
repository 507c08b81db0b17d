import type { Workspace } from "./workspace.js";

/** Longer than the minute for which a browser may put a hidden tab to sleep. */
const HOLD_MILLISECONDS = 90_000;

/** A browser tab, and who sits at it. */
export interface Reader {
  readonly tab: string;
  readonly reviewer: string;
}

/** Notes the task that a tab has open, or that it has none. This locks nothing: it only steers others elsewhere. */
export function noteOpen(workspace: Workspace, { tab, reviewer }: Reader, task: string | undefined): void {
  const now = Date.now();
  const held = workspace
    .statement("SELECT task_id FROM readers WHERE tab = ? AND who = ? AND until > ?")
    .pluck()
    .get(tab, reviewer, now + HOLD_MILLISECONDS * 0.8);
  // Tabs report every few seconds, and most reports need no write lock.
  if (task !== undefined && held === task) return;
  workspace.transaction(() => {
    workspace.statement("DELETE FROM readers WHERE tab = ? OR until < ?").run(tab, now);
    if (task)
      workspace.statement("INSERT INTO readers VALUES (?, ?, ?, ?)").run(tab, reviewer, task, now + HOLD_MILLISECONDS);
  });
}

/** The tasks that other tabs have open, each with the name of one who has. */
export function openElsewhere(workspace: Workspace, tab: string): Record<string, string> {
  const query = "SELECT task_id, who FROM readers WHERE tab <> ? AND until >= ?";
  return Object.fromEntries(workspace.statement(query).raw().all(tab, Date.now()) as [string, string][]);
}
