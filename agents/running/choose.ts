import { InputError } from "../../model/errors.js";
import type { Case } from "../../model/task.js";
import { findScorableTasks } from "../../pipeline/export/sealed.js";
import type { TaskRef, TaskSource } from "../../pipeline/sources.js";
import type { TaskFilter } from "../../store/record.js";
import { withWorkspace } from "../../store/workspace.js";

export type RunFilter = Pick<TaskFilter, "domains" | "groups" | "language" | "difficulties" | "passRate" | "passRates">;

/** The tasks that may pass the filter. In a folder, a case's group and language are known only once it is read. */
export async function chooseTasks(source: TaskSource, filter: RunFilter): Promise<TaskRef[]> {
  const refs = findScorableTasks(source);
  if (source.path === undefined) {
    const ids = await withWorkspace(source.workspace, {}, (store) => new Set(store.list(filter).map(({ id }) => id)));
    return refs.filter(({ id }) => ids.has(id));
  }
  if (filter.difficulties || filter.passRate || filter.passRates) {
    const fix = "Leave the folder out to run the workspace, or give the same flag to `export`.";
    throw new InputError({ cause: "--difficulty and --pass-rate choose only among a workspace's tasks", fix });
  }
  return refs.filter(({ domain }) => filter.domains?.includes(domain) ?? true);
}

export function isChosen({ group, language }: Case, filter: RunFilter): boolean {
  return (filter.groups?.includes(group) ?? true) && (filter.language ?? language) === language;
}
