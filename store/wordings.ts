import type { Task } from "../model/task.js";
import type { Workspace } from "./workspace.js";

/** A task's questions, without unpacking its sandbox. */
export function wordingOf(workspace: Workspace, id: string): Task["wording"] {
  const query = "SELECT wording FROM tasks JOIN wordings USING (seq) WHERE id = ?";
  return JSON.parse(workspace.statement(query).pluck().get(id) as string);
}
