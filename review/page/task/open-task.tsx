import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasUnconfirmed } from "../../../model/meaning.js";
import type { TaskView } from "../../api.js";
import { useDesk } from "../desk.js";
import { type Draft, DraftNotice, hasChanges, Overtaken, rebased, useDraft, withTexts } from "../edit/draft.js";
import { LogicEditor } from "../edit/logic.js";
import { WordingEditor } from "../edit/wording.js";
import { get, isStale, post } from "../lib/client.js";
import { useStored } from "../lib/use-stored.js";
import type { Moves } from "../queue/use-moves.js";
import { TaskBody } from "./body.js";
import { TaskHeader } from "./header.js";
import { UnconfirmedNotice } from "./meaning.js";
import { type Asking, NotePrompt } from "./note-prompt.js";

/** What was begun before the task had loaded. */
export interface Begun {
  readonly action: Asking | Draft["mode"];
  readonly note?: string;
}

export interface Surroundings {
  /** The task's revision, as the queue last heard. */
  readonly latest: number | undefined;
  /** Who has it open in another tab. */
  readonly reader: string | undefined;
  readonly moves: Moves;
  readonly onChanged: () => void;
}

interface Props extends Surroundings {
  readonly first: TaskView;
  readonly begun: Begun | undefined;
  readonly onTaken: () => void;
}

export function OpenTask({ first, latest = 0, reader, moves, begun, onTaken, onChanged }: Props): JSX.Element {
  const { reviewer, workspace, attempt, say, decide: send } = useDesk();
  const [view, setView] = useState(first);
  const { id, revision, flag, verdict } = view.summary;
  const [stored, setDraft] = useDraft(id);
  // Tabs share a draft, but each has its own editor open or shut.
  const [mode, setMode] = useStored<Draft["mode"]>(`${workspace}:${id}:editor`, sessionStorage);
  const [note = "", setNote] = useStored<string>(`${workspace}:${id}:note`);
  const [asking, setAsking] = useState<Asking>();
  /** The revision after which the changes are shown as news. */
  const [known, setKnown] = useState(revision);
  /** The revision that a decision is about. It stays behind an edit that has come in until that was pointed out. */
  const read = useRef(revision);
  const busy = useRef(false);
  const draft = stored && hasChanges(stored, view) ? stored : undefined;

  const acknowledge = (seen: TaskView): void => {
    setView(seen);
    setKnown(seen.summary.revision);
    read.current = seen.summary.revision;
  };
  const fetchView = (): Promise<TaskView> => get(`tasks/${id}`);
  useEffect(() => {
    if (latest <= revision || moves.moving) return;
    const follow = (fresh: TaskView): void => {
      if (busy.current) return;
      const isEdited = fresh.history.some((event) => event.revision > read.current && event.detail?.changes);
      if (!isEdited) read.current = fresh.summary.revision;
      setView((shown) => (fresh.summary.revision > shown.summary.revision ? fresh : shown));
    };
    // If this fails, a decision is refused as stale, which brings the change in.
    fetchView().then(follow, () => {});
  }, [latest, moves.moving]);

  /** Whether the change was made. A refusal as stale brings in the other change, and leaves what was typed alone. */
  const change = async (make: () => Promise<boolean>): Promise<boolean> => {
    busy.current = true;
    try {
      return await make();
    } catch (error) {
      if (!isStale(error)) throw error;
      const fresh = await fetchView();
      setView(fresh);
      read.current = fresh.summary.revision;
      say("Nothing was stored, because the task has changed since you opened it.");
      return false;
    } finally {
      busy.current = false;
    }
  };
  const store = (path: string, body: object, then: (saved: TaskView) => void): void => {
    if (busy.current) return;
    attempt(async () => {
      await change(async () => {
        const saved = await post<TaskView>(`tasks/${id}/${path}`, { reviewer, revision: read.current, ...body });
        acknowledge(saved);
        then(saved);
        return true;
      });
      onChanged();
    });
  };
  const decide = (status: "approved" | "rejected"): void => {
    setAsking(undefined);
    if (moves.moving) return;
    const body = { status, revision: read.current, ...(status === "rejected" && { reason: note }) };
    moves.after(() =>
      change(async () => {
        if (!(await send(`tasks/${id}/decision`, body))) return false;
        setNote(undefined);
        const caveat =
          status === "approved" && hasUnconfirmed(view.summary.meaning) ? ", with its meaning unconfirmed" : "";
        say(`Task ${id.slice(0, 6)} ${status}${caveat}. U undoes it.`);
        return true;
      }),
    );
  };
  const approve = (): void => {
    if (verdict !== "unique") say(`This task is ${verdict}. Only a unique one can be approved.`);
    else if (draft) say("Save or discard your edit first.");
    else decide("approved");
  };
  const setFlag = (text?: string): void => {
    setAsking(undefined);
    store("flag", { note: text }, () => setNote(undefined));
  };
  const keep = (next: Draft): void => setDraft(hasChanges(next, view) ? next : undefined);
  const discard = (): void => {
    setDraft(undefined);
    setMode(undefined);
  };
  const edit = (wanted: Draft["mode"], texts?: Draft["texts"]): void => {
    if (draft && draft.mode !== wanted) {
      say(`Save or discard your edit of the ${draft.mode} first.`);
      return;
    }
    if (texts) keep(withTexts(draft ?? { mode: wanted, revision }, texts, view));
    setMode(wanted);
  };
  useLayoutEffect(() => {
    if (!begun) return;
    if (begun.action === "reject" || begun.action === "flag") setAsking(begun.action);
    else edit(begun.action);
    if (begun.note) setNote(begun.note);
    onTaken();
  }, [begun]);

  const edited = mode && (draft ?? { mode, revision });
  const editing = edited && {
    view,
    draft: edited,
    onDraft: keep,
    onDiscard: discard,
    onLeave: () => setMode(undefined),
    onSave: (body: object) =>
      store(edited.mode, { ...body, revision: edited.revision }, (saved) => {
        discard();
        say(`Saved. The task is ${saved.summary.status}.`);
      }),
  };
  const news = view.history.filter((event) => event.revision > (draft?.revision ?? known));
  const isOvertaken = draft
    ? draft.revision < revision
    : news.some(({ who, detail }) => who !== reviewer || detail?.changes);
  const goOn = (): void => {
    if (!draft) return;
    keep(rebased(draft, view));
    setMode(draft.mode);
    acknowledge(view);
  };
  const dismiss = (): void => {
    if (draft) discard();
    acknowledge(view);
  };
  return (
    <main class="task" data-task={id}>
      <TaskHeader
        view={view}
        editing={!!editing}
        leaving={moves.moving}
        onApprove={approve}
        onReject={() => setAsking("reject")}
        onFlag={() => (flag ? setFlag() : setAsking("flag"))}
        onSkip={moves.skip}
        onEdit={edit}
      />
      {reader !== undefined && <p class="notice">{reader || "Someone"} has this task open too.</p>}
      {isOvertaken && <Overtaken events={news} draft={draft} onKeep={goOn} onDiscard={dismiss} />}
      {draft && !editing && !isOvertaken && <DraftNotice draft={draft} onKeep={goOn} onDiscard={discard} />}
      {!editing && !moves.moving && (
        <UnconfirmedNotice
          view={view}
          onConfirm={(language) => store("confirm", { language, revision }, () => say("The meaning is confirmed."))}
          onEdit={() => edit("wording")}
          onReadBack={(fresh) => {
            setView((shown) => (fresh.summary.revision === shown.summary.revision ? fresh : shown));
            onChanged();
          }}
        />
      )}
      {!editing && <TaskBody view={view} content={view} onRestore={(texts) => edit("wording", texts)} />}
      {editing && (editing.draft.mode === "wording" ? <WordingEditor {...editing} /> : <LogicEditor {...editing} />)}
      {asking && (
        <NotePrompt
          asking={asking}
          note={note}
          onNote={setNote}
          onSend={() => (asking === "reject" ? decide("rejected") : setFlag(note))}
          onClose={() => setAsking(undefined)}
        />
      )}
    </main>
  );
}
