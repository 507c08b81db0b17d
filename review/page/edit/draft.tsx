import type { JSX } from "preact";
import type { ByLanguage } from "../../../model/language.js";
import type { HistoryEntry, TaskView } from "../../api.js";
import { Button } from "../lib/parts.js";
import { History } from "../task/history.js";
import type { TypedRequest } from "./typed-request.js";

/** An edit that is not saved yet. The browser keeps it, so it survives a refusal, a reload and a restart. */
export interface Draft {
  readonly mode: "wording" | "logic";
  /** Of the task that it started from. */
  readonly revision: number;
  readonly open: boolean;
  /** Only the languages that were touched, so that a save leaves someone else's work on the other alone. */
  readonly texts?: ByLanguage<string> | undefined;
  readonly override?: string;
  readonly request?: TypedRequest;
  readonly prune?: boolean;
}

export interface EditorProps {
  readonly view: TaskView;
  readonly draft: Draft;
  readonly onDraft: (draft: Draft | undefined) => void;
  readonly onLeave: () => void;
  readonly onSave: (body: object) => void;
}

export function hasChanges({ texts, request, prune }: Draft, { questions }: TaskView): boolean {
  return !!request || !!prune || questions.some(({ language, text }) => (texts?.[language] ?? text) !== text);
}

export function WaysOut({ onLeave, onDraft }: Pick<EditorProps, "onLeave" | "onDraft">): JSX.Element {
  return (
    <>
      <Button keys="Esc" onClick={onLeave}>
        Leave
      </Button>
      <Button look="quiet" onClick={() => onDraft(undefined)}>
        Discard
      </Button>
    </>
  );
}

export function DraftNotice({ draft, onDraft }: Pick<EditorProps, "draft" | "onDraft">): JSX.Element {
  return (
    <div class="notice warn">
      You have an edit of the {draft.mode} that is not saved.
      <Button keys={draft.mode === "wording" ? "E" : "L"} onClick={() => onDraft({ ...draft, open: true })}>
        Go on
      </Button>
      <Button onClick={() => onDraft(undefined)}>Discard</Button>
    </div>
  );
}

interface OvertakenProps extends Pick<EditorProps, "onDraft"> {
  readonly events: readonly HistoryEntry[];
  readonly draft: Draft | undefined;
}

export function Overtaken({ events, draft, onDraft }: OvertakenProps): JSX.Element {
  return (
    <div class="card overtaken" role="alert">
      <div class="toolbar">
        <p>
          <b>This task changed after you opened it.</b>{" "}
          {draft
            ? "Your edit is not saved, and is still here."
            : "Nothing of yours was stored. Look again, then decide."}
        </p>
        {draft && <Button onClick={() => onDraft({ ...draft, open: true })}>Keep my edit</Button>}
        <Button onClick={() => onDraft(undefined)}>{draft ? "Discard my edit" : "Dismiss"}</Button>
      </div>
      <History events={events} />
    </div>
  );
}
