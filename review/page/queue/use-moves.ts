import { useEffect, useRef, useState } from "preact/hooks";
import type { NextTask } from "../../api.js";
import { useDesk } from "../desk.js";
import { post } from "../lib/client.js";
import type { Address } from "./use-address.js";
import type { Queue } from "./use-queue.js";

export interface Moves {
  /** Where to go is not known yet, so the task on the screen is not the one that a key is meant for. */
  readonly moving: boolean;
  /** When no task is open, and none is free: who has the remaining ones open. */
  readonly busy: readonly string[] | undefined;
  /** To the next or the previous row. */
  step(by: 1 | -1): void;
  skip(): void;
  /** Goes on to the next task, if `decide` says that it has decided this one. */
  after(decide: () => Promise<boolean>): void;
}

/** How the reviewer gets from task to task. The server chooses among pending ones, because only it knows who has which. */
export function useMoves({ filter, task }: Address, go: (change: Partial<Address>) => void, queue: Queue): Moves {
  const { reviewer, tab, attempt, say } = useDesk();
  const [underWay, setUnderWay] = useState(0);
  const [busy, setBusy] = useState<readonly string[]>();
  const taken = useRef<NextTask["next"]>(undefined);
  const { rows } = queue;
  const place = rows.findIndex(({ id }) => id === task);
  const isToDoList = filter.status === "pending" || (!filter.status && !!filter.audit);
  const hasPending = isToDoList || !filter.status;

  const takeNext = async (wraps: boolean, otherwise: (busy: readonly string[]) => void): Promise<void> => {
    const from = location.hash;
    const after = (rows[place] ?? (taken.current?.id === task ? taken.current : undefined))?.place;
    const { next, busy } = await post<NextTask>("next", { reviewer, tab, filter, task, after, wraps });
    if (location.hash !== from) return;
    taken.current = next;
    if (next) go({ task: next.id });
    else otherwise(busy);
  };
  const move = async (work: () => Promise<void>): Promise<void> => {
    setUnderWay((count) => count + 1);
    await work().finally(() => setUnderWay((count) => count - 1));
  };
  const onward = (wraps: boolean): void => {
    const none = (): void => say(`No ${wraps ? "other" : "later"} task in this list is pending and free.`);
    if (underWay === 0) move(() => takeNext(wraps, none)).catch((error) => say(error.message));
  };
  const step = (by: number): void => {
    const next = rows[Math.max(0, place + by)];
    const isOwn = next?.reviewer === reviewer;
    if (by > 0 && isToDoList && !isOwn) onward(false);
    else if (next) go({ task: next.id });
    else say("That is the last task in this list.");
  };

  // With nothing open, each poll looks again: a task may have been generated, or left by someone else.
  useEffect(() => {
    if (task || !queue.current) return setBusy(undefined);
    // A failure shows in the list, and the next poll tries again.
    if (isToDoList) takeNext(false, setBusy).catch(() => {});
    else if (rows[0]) go({ task: rows[0].id });
    else setBusy([]);
  }, [task, queue.current, queue.view]);

  return {
    moving: underWay > 0,
    busy: task ? undefined : busy,
    step,
    skip: () => (hasPending ? onward(true) : step(1)),
    after: (decide) =>
      attempt(() =>
        move(async () => {
          if (!(await decide())) return;
          if (hasPending) await takeNext(true, () => isToDoList && go({ task: undefined }));
          else if (rows[place + 1]) step(1);
          queue.refresh();
        }),
      ),
  };
}
