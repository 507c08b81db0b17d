import { useEffect, useRef, useState } from "preact/hooks";
import type { QueuedTask } from "../../../store/queue.js";
import type { TeamView } from "../../api.js";
import { useDesk } from "../desk.js";
import { post } from "../lib/client.js";
import { useAnswer } from "../lib/use-answer.js";
import type { Address } from "./use-address.js";

const TYPING_PAUSE = 120;
const POLL_MILLISECONDS = { shown: 2000, hidden: 20_000 };
const ROWS = { step: 50, most: 10_000, decided: 100 };

export interface Queue {
  readonly view: TeamView | undefined;
  /** The tasks that match now, with those that the reviewer has open, has chosen or has lately decided. */
  readonly rows: readonly QueuedTask[];
  /** The rows and counts are those of the present filter. */
  readonly current: boolean;
  readonly error: string | undefined;
  /** Makes room for more rows. */
  extend(): void;
  refresh(): void;
}

/** Follows the queue, and tells the server which task is open here. */
export function useQueue({ filter, task }: Address, chosen: readonly string[]): Queue {
  const { reviewer, tab } = useDesk();
  const key = JSON.stringify(filter);
  const [room, setRoom] = useState({ key, rows: ROWS.step });
  const [round, setRound] = useState(0);
  const last = useRef<{ key: string; view: TeamView; rows: QueuedTask[] }>(undefined);
  const size = room.key === key ? room.rows : ROWS.step;
  const refresh = (): void => setRound((count) => count + 1);

  const ask = async (signal: AbortSignal): Promise<typeof last.current> => {
    const before = last.current?.key === key ? last.current.rows : [];
    const body = { reviewer, tab, filter, task, rows: size, shown: before.map(({ id }) => id) };
    const view = await post<TeamView>("follow", body, signal);
    const own = view.unlisted
      .filter((row) => row.reviewer === reviewer && row.decided === "opened")
      .slice(-ROWS.decided);
    const kept = view.unlisted.filter((row) => row.id === task || chosen.includes(row.id) || own.includes(row));
    // A flag moves a row to the head of the list, but not from under the one who is reading it.
    const open = before.find(({ id }) => id === task);
    const rows = [...view.tasks, ...kept].map((row) => (row.id === open?.id ? { ...row, place: open.place } : row));
    return { key, view, rows: rows.sort((left, right) => left.place - right.place) };
  };
  const answer = useAnswer([key, task, size, round, reviewer], ask, TYPING_PAUSE);
  last.current = answer.value ?? last.current;

  useEffect(() => {
    if (!answer.current) return;
    const timer = setTimeout(refresh, POLL_MILLISECONDS[document.hidden ? "hidden" : "shown"]);
    return () => clearTimeout(timer);
  }, [answer.current, round]);
  useEffect(() => {
    const leave = (): boolean => navigator.sendBeacon("api/leave", JSON.stringify({ tab }));
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      removeEventListener("pagehide", leave);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, []);

  return {
    view: last.current?.view,
    rows: last.current?.rows ?? [],
    current: last.current?.key === key,
    error: answer.error,
    extend: () => setRoom({ key, rows: Math.min(size + ROWS.step, ROWS.most) }),
    refresh,
  };
}
