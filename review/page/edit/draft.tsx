import type { JSX } from "preact";
import type { ByLanguage } from "../../../model/language.js";
import type { HistoryEntry, TaskView } from "../../api.js";
import { useDesk } from "../desk.js";
import { Button } from "../lib/parts.js";
import { useStored } from "../lib/use-stored.js";
import { History } from "../task/history.js";
import { mergeRequests } from "./merge-requests.js";
import { type TypedRequest, typedRequest } from "./typed-request.js";

/** An edit that is not saved yet. The browser keeps it, so it survives a refusal, a reload and a restart. */
export interface Draft {
  readonly mode: "wording" | "logic";
  /** Of the task that it started from. */
  readonly revision: number;
  /** Only the languages that were touched, so that a save leaves someone else's work on the other alone. */
  readonly texts?: ByLanguage<string> | undefined;
  readonly override?: string;
  readonly request?: TypedRequest;
  /** The request that `request` started from, which tells the fields that were touched. */
  readonly base?: TypedRequest;
  readonly prune?: boolean;
}

export function useDraft(id: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  return useStored<Draft>(`${useDesk().workspace}:${id}:draft`);
}

/** The draft as if it had been started on the task as it is now. What it never touched follows the task. */
export function rebased(draft: Draft, { summary: { revision }, request }: TaskView): Draft {
  if (!draft.request || !draft.base) return { ...draft, revision };
  const base = typedRequest(request);
  return { ...draft, revision, base, request: mergeRequests(draft.base, draft.request, base) };
}

/** The draft with these texts too. A text that is the stored one again counts as untouched. */
export function withTexts(draft: Draft, texts: Draft["texts"], { questions }: TaskView): Draft {
  const isStored = ([language, text]: [string, string]): boolean =>
    questions.some((question) => question.language === language && question.text === text);
  const touched = Object.entries({ ...draft.texts, ...texts }).filter((entry) => !isStored(entry));
  return { ...draft, texts: Object.fromEntries(touched) };
}

export interface EditorProps {
  readonly view: TaskView;
  readonly draft: Draft;
  readonly onDraft: (draft: Draft) => void;
  readonly onDiscard: () => void;
  readonly onLeave: () => void;
  readonly onSave: (body: object) => void;
}

export function hasChanges({ texts, request, prune }: Draft, { questions }: TaskView): boolean {
  return !!request || !!prune || questions.some(({ language, text }) => (texts?.[language] ?? text) !== text);
}

export function WaysOut({ onLeave, onDiscard }: Pick<EditorProps, "onLeave" | "onDiscard">): JSX.Element {
  return (
    <>
      <Button keys="Esc" onClick={onLeave}>
        Leave
      </Button>
      <Button look="quiet" onClick={onDiscard}>
        Discard
      </Button>
    </>
  );
}

interface NoticeProps {
  readonly draft: Draft | undefined;
  readonly onKeep: () => void;
  readonly onDiscard: () => void;
}

export function DraftNotice({ draft, onKeep, onDiscard }: NoticeProps & { draft: Draft }): JSX.Element {
  return (
    <div class="notice warn">
      You have an edit of the {draft.mode} that is not saved.
      <Button keys={draft.mode === "wording" ? "E" : "L"} onClick={onKeep}>
        Go on
      </Button>
      <Button onClick={onDiscard}>Discard</Button>
    </div>
  );
}

export function Overtaken({
  events,
  draft,
  onKeep,
  onDiscard,
}: NoticeProps & { events: readonly HistoryEntry[] }): JSX.Element {
  return (
    <div class="card overtaken" role="alert">
      <div class="toolbar">
        <p>
          <b>This task changed after you opened it.</b>{" "}
          {draft
            ? "Your edit is not saved, and is still here. If you keep it, it replaces only what you touched."
            : "Nothing of yours was stored. Look again, then decide."}
        </p>
        {draft && <Button onClick={onKeep}>Keep my edit</Button>}
        <Button onClick={onDiscard}>{draft ? "Discard my edit" : "Dismiss"}</Button>
      </div>
      <History events={events} />
    </div>
  );
}
