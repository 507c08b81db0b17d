import type { Language } from "../../model/language.js";
import type { Wording } from "../../model/task.js";
import type { TaskFilter } from "../../store/record.js";
import { wordingOf } from "../../store/wordings.js";
import type { Workspace } from "../../store/workspace.js";
import { withoutMissing } from "../plugins/missing.js";

export interface Choice {
  readonly filter: TaskFilter;
  readonly limit?: number | undefined;
  readonly again: boolean;
  readonly includeEdited: boolean;
  readonly includeApproved: boolean;
}

/** Tasks that pass the filter and are left alone, by the reason. */
export interface Skipped {
  approved: number;
  rejected: number;
  /** By a model, in an earlier run. */
  reworded: number;
  /** By a person. */
  edited: number;
}

/** The languages in which a task is to be reworded now, or why there is none. */
export function languagesToWord(workspace: Workspace, id: string, choice: Choice): Language[] | keyof Skipped {
  const { status, languages } = workspace.summary(id);
  if (status === "rejected" || (status === "approved" && !choice.includeApproved)) return status;
  const wording = wordingOf(workspace, id);
  const isOpen: Record<Wording["source"], boolean> = {
    template: true,
    model: choice.again,
    person: choice.includeEdited,
  };
  const asked = languages.filter((language) => (choice.filter.language ?? language) === language);
  const open = asked.filter((language) => isOpen[wording[language]?.source ?? "template"]);
  if (open.length > 0) return open;
  return asked.some((language) => wording[language]?.source === "person") ? "edited" : "reworded";
}

export interface Job {
  readonly id: string;
  readonly languages: readonly Language[];
}

export function selectTasks(
  workspace: Workspace,
  choice: Choice,
): { jobs: Job[]; questions: number; skipped: Skipped; notes: string[] } {
  const filter = { ...choice.filter, ids: choice.filter.ids?.map((id) => workspace.resolve(id)) };
  // Flagged tasks go last, or the failures of one run would use up the limit of the next.
  const { tasks: summaries, notes } = withoutMissing(workspace, workspace.list(filter));
  summaries.sort((left, right) => Number(left.flag !== null) - Number(right.flag !== null));
  const selected = { jobs: [] as Job[], questions: 0, skipped: { approved: 0, rejected: 0, reworded: 0, edited: 0 } };
  for (const { id } of summaries) {
    if (selected.jobs.length === choice.limit) break;
    const languages = languagesToWord(workspace, id, choice);
    if (typeof languages === "string") selected.skipped[languages]++;
    else {
      selected.jobs.push({ id, languages });
      selected.questions += languages.length;
    }
  }
  return { ...selected, notes };
}
