import type { Language } from "../../model/language.js";
import { wordingOf } from "../../store/wordings.js";
import type { EventDetail, Workspace } from "../../store/workspace.js";
import type { Draft } from "../../wording/reword.js";

/** What a task's history keeps of one try at one question. */
export interface ParaphraseEvent extends EventDetail {
  readonly language: Language;
  readonly model: string;
  readonly checkModel: string;
  readonly drafts: readonly Draft[];
}

export type Outcome = "reworded" | "failed" | "changed";

const SEPARATOR = " | ";

/** A reviewer's own note, and the other language's, stay in the flag. */
function flagWith(flag: string | null, language: Language, hasFailed: boolean): string | null {
  const note = `No faithful rewording (${language}); the earlier wording stands`;
  const others = (flag?.split(SEPARATOR) ?? []).filter((part) => part !== note);
  return [...others, ...(hasFailed ? [note] : [])].join(SEPARATOR) || null;
}

/** Adds drafts to a task's history, and changes nothing else. */
export function keepDrafts(workspace: Workspace, id: string, event: ParaphraseEvent, reason: string): void {
  workspace.record(id, { who: event.model, action: "drafted", detail: { ...event, reason } });
}

/** Keeps the drafts, and stores the last as the question if it was accepted and nobody has touched the task since `revision`. */
export function saveDrafts(workspace: Workspace, id: string, revision: number, event: ParaphraseEvent): Outcome {
  const { language, model: who, drafts } = event;
  const last = drafts.at(-1);
  const text = last?.verdict === "accepted" ? last.text : undefined;
  return workspace.transaction(() => {
    const now = workspace.summary(id);
    if (now.revision !== revision) {
      keepDrafts(workspace, id, event, "The task changed meanwhile, so no draft was used.");
      return "changed";
    }
    const flag = flagWith(now.flag, language, text === undefined);
    if (flag !== now.flag) workspace.setReview(id, { flag });
    if (text === undefined) {
      workspace.record(id, {
        who,
        action: "paraphrase failed",
        detail: { ...event, reason: last?.reasons.slice(0, 3).join(" ") },
      });
      return "failed";
    }
    const wording = wordingOf(workspace, id);
    workspace.setWording(id, { ...wording, [language]: { text, source: "model" } });
    const changes = [{ what: `Question (${language})`, from: wording[language]?.text ?? "", to: text }];
    workspace.record(id, { who, action: "paraphrased", detail: { ...event, changes } });
    return "reworded";
  });
}
