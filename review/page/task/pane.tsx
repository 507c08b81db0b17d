import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { TaskView } from "../../api.js";
import { useDesk } from "../desk.js";
import { get } from "../lib/client.js";
import { Dialog } from "../lib/parts.js";
import { useAnswer } from "../lib/use-answer.js";
import { useKeys } from "../lib/use-keys.js";
import { NotePrompt } from "./note-prompt.js";
import { type Begun, OpenTask, type Surroundings } from "./open-task.js";

interface Props extends Surroundings {
  readonly id: string | undefined;
  /** Goes up when the task must be fetched again. */
  readonly reloads: number;
  /** What to show when no task is open. */
  readonly children: ComponentChildren;
}

/** Loads the open task. A key that leads to typing opens its dialog at once, or the text would be taken for shortcuts. */
export function TaskPane({ id, reloads, children, ...surroundings }: Props): JSX.Element {
  const { say } = useDesk();
  const { moving, busy } = surroundings.moves;
  const answer = useAnswer([id, reloads], async (signal) =>
    id === undefined ? undefined : get<TaskView>(`tasks/${encodeURIComponent(id)}`, {}, signal),
  );
  const view = answer.current ? answer.value : undefined;
  const loading = !view || moving;
  const [begun, setBegun] = useState<Begun>();
  const begin = (action: Begun["action"]) => (): void => setBegun({ action });
  const close = (): void => setBegun(undefined);
  const wait = (): void => say("Nothing was approved, because the task had not loaded yet.");
  useKeys(
    loading && !busy ? { r: begin("reject"), f: begin("flag"), e: begin("wording"), l: begin("logic"), a: wait } : {},
  );
  return (
    <>
      {view ? (
        <OpenTask
          key={`${id} ${reloads}`}
          {...surroundings}
          first={view}
          begun={loading ? undefined : begun}
          onTaken={close}
        />
      ) : (
        <main class="empty">{id === undefined ? children : answer.current && answer.error}</main>
      )}
      {loading &&
        begun &&
        (begun.action === "reject" || begun.action === "flag" ? (
          <NotePrompt
            asking={begun.action}
            note={begun.note ?? ""}
            onNote={(note) => setBegun({ ...begun, note })}
            onClose={close}
          />
        ) : (
          <Dialog title="The editor opens once the task has loaded" onClose={close} />
        ))}
    </>
  );
}
