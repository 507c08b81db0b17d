import { countBy } from "../../model/collections.js";
import type { Domain } from "../../model/domain.js";
import { InputError } from "../../model/errors.js";
import { describePlugin, type PluginCredit } from "../../model/plugin.js";
import type { Task } from "../../model/task.js";
import type { TaskSummary } from "../../store/record.js";
import type { Workspace } from "../../store/workspace.js";
import { DOMAINS, domainNamed } from "../domains.js";
import { loadedPlugins } from "./load.js";

/** Names, of the plug-ins that a task records, those that are not loaded. */
export class MissingPlugin extends InputError {
  constructor(readonly plugins: readonly PluginCredit[]) {
    const names = plugins.map(describePlugin).join(" and ");
    super({ cause: `It needs the plug-in ${names}`, fix: "Name its file or package with --plugin." });
  }
}

export function missingAmong(recorded: readonly PluginCredit[] = []): MissingPlugin | undefined {
  const missing = recorded.filter(({ name }) => !loadedPlugins().some((plugin) => plugin.name === name));
  return missing.length > 0 ? new MissingPlugin(missing) : undefined;
}

/** A task that was made while a plug-in was loaded, but uses nothing of it, does not need it. */
export function isKnown(domain: string, kinds: readonly string[] = []): boolean {
  const known = DOMAINS.find(({ name }) => name === domain)?.statement.kinds;
  return !!known && kinds.every((name) => known.some(({ kind }) => kind === name));
}

/** Throws `MissingPlugin` if the task needs one. */
export function domainOfTask({ domain, facets, origin }: Pick<Task, "domain"> & Partial<Task>): Domain {
  const missing = isKnown(domain, facets?.kinds) ? undefined : missingAmong(origin?.plugins);
  if (missing) throw missing;
  return domainNamed(domain);
}

/** The tasks that can be worked on, and a sentence for each plug-in that others need. */
export function withoutMissing<Summary extends Pick<TaskSummary, "id" | "domain" | "kinds">>(
  workspace: Workspace,
  summaries: readonly Summary[],
): { tasks: Summary[]; notes: string[] } {
  const missing: MissingPlugin[] = [];
  const tasks = summaries.filter(({ id, domain, kinds }) => {
    const lack = isKnown(domain, kinds) ? undefined : missingAmong(workspace.task(id).origin.plugins);
    if (lack) missing.push(lack);
    return !lack;
  });
  return { tasks, notes: notesOn(missing) };
}

export function notesOn(missing: readonly MissingPlugin[]): string[] {
  return Object.entries(countBy(missing, ({ plugins }) => plugins.map(describePlugin).join(" and "))).map(
    ([names, count]) =>
      `Left out ${count === 1 ? "1 task that needs" : `${count} tasks that need`} the plug-in ${names}. Name its file or package with --plugin.`,
  );
}
