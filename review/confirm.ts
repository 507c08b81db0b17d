import { InputError } from "../model/errors.js";
import type { Language } from "../model/language.js";
import { setMeaning } from "../store/wordings.js";
import type { Workspace } from "../store/workspace.js";
import { refuseIfStale, type Seen } from "./stale.js";

/** Records that a person has found each constraint in a question, and nothing more. */
export function confirmMeaning(
  workspace: Workspace,
  seen: Seen,
  { reviewer, language }: { readonly reviewer: string; readonly language: Language },
): void {
  workspace.transaction(() => {
    const { id, meaning } = refuseIfStale(workspace, seen);
    const now = meaning[language];
    if (now === undefined) throw new InputError({ cause: `Task ${id} has no question in ${language}` });
    if (now === "template" || now === "confirmed") return;
    setMeaning(workspace, id, language, "confirmed");
    const detail = { language, reason: `The question in ${language}.` };
    workspace.record(id, { who: reviewer, action: "confirmed the meaning", detail });
  });
}
