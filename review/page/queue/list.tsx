import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { QueuedTask } from "../../../store/queue.js";
import { Button } from "../lib/parts.js";
import { classes, groupName } from "../lib/words.js";
import type { Queue } from "./use-queue.js";

const STATUS_MARKS = { pending: "", approved: "✓", rejected: "✕" } as const;

interface Props {
  readonly queue: Queue;
  readonly open: string | undefined;
  readonly chosen: readonly string[];
  readonly onOpen: (id: string) => void;
  readonly onChoose: (id: string) => void;
}

function Row({ task, open, chosen, onOpen, onChoose }: Props & { task: QueuedTask }): JSX.Element {
  const { id, theme, group, difficulty, status, flag, verdict } = task;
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
        {verdict !== "unique" && <small class="fault">{verdict}</small>}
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
