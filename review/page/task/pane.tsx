import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TaskSummary } from "../../../store/record.js";
import type { TaskView } from "../../api.js";
import { useDesk } from "../desk.js";
import { type Draft, DraftNotice, hasChanges, Overtaken } from "../edit/draft.js";
import { LogicEditor } from "../edit/logic.js";
import { WordingEditor } from "../edit/wording.js";
import { get, isStale, post } from "../lib/client.js";
import { Prompt, TextField } from "../lib/parts.js";
import { useAnswer } from "../lib/use-answer.js";
import { useStored } from "../lib/use-stored.js";
import type { Decided } from "../queue/bulk.js";
import { TaskBody } from "./body.js";
import { TaskHeader } from "./header.js";

interface Props {
  readonly id: string;
  readonly onSeen: (summary: TaskSummary) => void;
  readonly onDecided: (decided: Decided) => void;
  readonly onSkip: () => void;
}

function OpenTask({ first, onSeen, onDecided, onSkip }: Props & { first: TaskView }): JSX.Element {
  const { reviewer, workspace, attempt, say } = useDesk();
  const [view, setView] = useState(first);
  const { id, revision, flag, verdict } = view.summary;
  const [draft, setDraft] = useStored<Draft>(`${workspace}:${id}:draft`);
  const [note = "", setNote] = useStored<string>(`${workspace}:${id}:note`);
  const [asking, setAsking] = useState<"reject" | "flag">();
  const [overtakenAt, setOvertakenAt] = useState<number>();
  const busy = useRef(false);
  const unsaved = draft && hasChanges(draft, view) ? draft : undefined;
  useLayoutEffect(() => onSeen(view.summary), [view]);

  /** A refusal as stale brings in the other change, and leaves what was typed alone. */
  const change = <T,>(path: string, body: object, then: (answer: T) => void | Promise<void>): void => {
    if (busy.current) return;
    busy.current = reviewer !== "";
    attempt(async () => {
      try {
        await then(await post<T>(`tasks/${id}/${path}`, { reviewer, revision, ...body }));
        setOvertakenAt(undefined);
      } catch (error) {
        if (!isStale(error)) throw error;
        setView(await get(`tasks/${id}`));
        setOvertakenAt(revision);
      } finally {
        busy.current = false;
      }
    });
  };
  const decide = (status: "approved" | "rejected"): void => {
    setAsking(undefined);
    change<Decided>("decision", { status, ...(status === "rejected" && { reason: note }) }, (decided) => {
      setNote(undefined);
      setDraft(unsaved);
      onSeen({ ...view.summary, status, revision: revision + decided.changed });
      say(`Task ${id.slice(0, 6)} ${status}. U undoes it.`);
      onDecided(decided);
    });
  };
  const approve = (): void => {
    if (verdict !== "unique") say(`This task is ${verdict}. Only a unique one can be approved.`);
    else if (unsaved) say("Save or discard your edit first.");
    else decide("approved");
  };
  const setFlag = (text?: string): void => {
    setAsking(undefined);
    change<TaskView>("flag", { note: text }, (flagged) => {
      setNote(undefined);
      setView(flagged);
    });
  };
  const edit = (mode: Draft["mode"], start: Partial<Draft> = {}): void => {
    if (unsaved && unsaved.mode !== mode) say(`Save or discard your edit of the ${unsaved.mode} first.`);
    else setDraft({ revision, mode, ...unsaved, ...start, open: true });
  };
  const editing = draft?.open && {
    view,
    draft,
    onDraft: setDraft,
    onLeave: () => setDraft(unsaved && { ...unsaved, open: false }),
    onSave: (body: object) =>
      change<TaskView>(draft.mode, { ...body, revision: draft.revision }, (saved) => {
        setView(saved);
        setDraft(undefined);
        say(`Saved. The task is ${saved.summary.status}.`);
      }),
  };
  const since = draft?.revision ?? overtakenAt ?? revision;
  const restore = (texts: Draft["texts"]): void => edit("wording", { texts });
  const prompt = { onClose: () => setAsking(undefined) };
  return (
    <main class="task" data-task={id}>
      <TaskHeader
        view={view}
        editing={!!editing}
        onApprove={approve}
        onReject={() => setAsking("reject")}
        onFlag={() => (flag ? setFlag() : setAsking("flag"))}
        onSkip={onSkip}
        onEdit={edit}
      />
      {since < revision && (
        <Overtaken
          events={view.history.filter((event) => event.revision > since)}
          draft={draft}
          onDraft={(kept) => {
            setDraft(kept && { ...kept, revision });
            setOvertakenAt(undefined);
          }}
        />
      )}
      {draft && !draft.open && <DraftNotice draft={draft} onDraft={setDraft} />}
      {!editing && <TaskBody view={view} content={view} onRestore={restore} />}
      {editing && (editing.draft.mode === "wording" ? <WordingEditor {...editing} /> : <LogicEditor {...editing} />)}
      {asking === "reject" && (
        <Prompt {...prompt} title="Reject this task" action="Reject" look="danger" onSend={() => decide("rejected")}>
          <TextField label="Reason" value={note} onInput={setNote} />
        </Prompt>
      )}
      {asking === "flag" && (
        <Prompt {...prompt} title="Flag this task" action="Flag" onSend={() => setFlag(note)}>
          <TextField label="What needs a second look?" value={note} onInput={setNote} />
        </Prompt>
      )}
    </main>
  );
}

export function TaskPane(props: Props): JSX.Element {
  const { value, error } = useAnswer(props.id, (signal) =>
    get<TaskView>(`tasks/${encodeURIComponent(props.id)}`, {}, signal),
  );
  return value ? <OpenTask {...props} first={value} /> : <main class="empty">{error}</main>;
}
