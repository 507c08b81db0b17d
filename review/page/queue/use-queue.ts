import { useEffect, useMemo, useState } from "preact/hooks";
import type { QueuedTask } from "../../../store/queue.js";
import type { TaskSummary } from "../../../store/record.js";
import type { QueueView } from "../../api.js";
import { get } from "../lib/client.js";
import { useAnswer } from "../lib/use-answer.js";
import type { Filter } from "./use-address.js";

const TYPING_PAUSE = 120;
const POLL_MILLISECONDS = 5000;

export interface Queue {
  /** The latest counts. */
  readonly view: QueueView | undefined;
  /** A row stays where it is when its task is decided, so that the list never moves under the reviewer. */
  readonly rows: readonly QueuedTask[];
  /** The rows and counts are those of the present filter. */
  readonly current: boolean;
  readonly error: string | undefined;
  /** Fetches the next page, and fresh counts. */
  extend(): void;
  /** Shows a task's new state, and fetches fresh counts. */
  update(summary: TaskSummary): void;
  reload(): void;
}

export function useQueue(filter: Filter): Queue {
  const [generation, setGeneration] = useState(0);
  const [, setVersion] = useState(0);
  const first = useAnswer([filter, generation], (signal) => get<QueueView>("queue", filter, signal), TYPING_PAUSE);
  const state = useMemo(() => ({ view: first.value, rows: first.value?.tasks ?? [], asked: 0 }), [first.value]);
  const redraw = (): void => setVersion((version) => version + 1);

  const fetchMore = (wantsRows: boolean): void => {
    if (!first.current) return;
    const after = String(state.rows.at(-1)?.place ?? "");
    const turn = ++state.asked;
    get<QueueView>("queue", { ...filter, ...(after && { after }) }).then(
      (view) => {
        const fresh = view.tasks.filter(({ id }) => !state.rows.some((row) => row.id === id));
        // Tasks that arrive while the list is at its end join it by themselves.
        const adds = wantsRows || !state.view?.more;
        if (adds) state.rows = [...state.rows, ...fresh];
        if (turn === state.asked) state.view = { ...view, more: adds ? view.more : fresh.length > 0 };
        redraw();
      },
      // The counts can wait for the next poll; a change that fails says so itself.
      () => {},
    );
  };
  useEffect(() => {
    const timer = setInterval(() => document.hidden || fetchMore(false), POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, [state, first.current]);

  return {
    view: state.view,
    rows: state.rows,
    current: first.current,
    error: first.error,
    extend: () => fetchMore(true),
    update(summary) {
      if (!state.rows.some(({ id, revision }) => id === summary.id && revision !== summary.revision)) return;
      state.rows = state.rows.map((row) => (row.id === summary.id ? { ...row, ...summary } : row));
      redraw();
      fetchMore(false);
    },
    reload: () => setGeneration((count) => count + 1),
  };
}
