import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hasUnconfirmed } from "../../../model/meaning.js";
import type { QueuedTask } from "../../../store/queue.js";
import { useDesk } from "../desk.js";
import { useDraft } from "../edit/draft.js";
import { Button } from "../lib/parts.js";
import { classes, groupName, titled } from "../lib/words.js";
import type { Queue } from "./use-queue.js";

const STATUS_MARKS = { pending: "", approved: "✓", rejected: "✕" } as const;

interface Props {
  readonly queue: Queue;
  readonly open: string | undefined;
  readonly chosen: readonly string[];
  readonly onOpen: (id: string) => void;
  readonly onChoose: (id: string) => void;
}

function Row({ task, queue, open, chosen, onOpen, onChoose }: Props & { task: QueuedTask }): JSX.Element {
  const { id, theme, group, difficulty, status, flag, verdict, reviewer } = task;
  const desk = useDesk();
  const [draft] = useDraft(id);
  const reader = queue.view?.readers[id];
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (id === open) row.current?.scrollIntoView({ block: "nearest" });
  }, [id === open]);
  // Only the open row is a stop for Tab: J and K move between the rows.
  const tabIndex = id === open ? 0 : -1;
  return (
    <li ref={row} class={classes(status, id === open && "open")} data-task={id}>
      <input
        type="checkbox"
        aria-label={`Choose ${id}`}
        tabIndex={tabIndex}
        checked={chosen.includes(id)}
        onChange={() => onChoose(id)}
      />
      <button type="button" aria-current={id === open} tabIndex={tabIndex} onClick={() => onOpen(id)}>
        <b class="clip">{theme}</b>
        <small class="clip">
          {groupName(group)} · {difficulty} · <code>{id.slice(0, 6)}</code>
        </small>
        {flag && <small class="clip flag">⚑ {flag}</small>}
        {hasUnconfirmed(task.meaning) && <small class="flag">Meaning unconfirmed</small>}
        {verdict !== "unique" && <small class="fault">{verdict}</small>}
        {draft && <small class="flag">✎ Unsaved draft</small>}
        {reviewer && reviewer !== desk.reviewer && (
          <small class="clip">
            {titled(status)} by {reviewer}
          </small>
        )}
        {reader !== undefined && <small class="clip reader">Open with {reader || "someone"}</small>}
      </button>
      {status !== "pending" && (
        <span class="status" role="img" aria-label={status}>
          {STATUS_MARKS[status]}
        </span>
      )}
    </li>
  );
}

export function TaskList(props: Props): JSX.Element {
  const { rows, view, error, extend } = props.queue;
  return (
    <div class="tasks">
      {error && <p class="notice warn">{error}</p>}
      <ul>
        {rows.map((task) => (
          <Row key={task.id} task={task} {...props} />
        ))}
      </ul>
      {view?.more && (
        <Button look="quiet" onClick={extend}>
          Show more
        </Button>
      )}
    </div>
  );
}
