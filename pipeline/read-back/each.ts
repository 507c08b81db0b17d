import { range } from "../../model/collections.js";
import type { ReadBack } from "./checker.js";

/** After this many in a row, the server or the model is at fault, and further requests would only cost time. */
const UNREAD_IN_A_ROW = 3;
const AT_ONCE = 4;

/** Reads several tasks back at once. Those that it gave up on have no entry. */
export async function readEach<T>(
  tasks: readonly T[],
  read: (task: T) => Promise<ReadBack[]>,
): Promise<Map<T, ReadBack[]>> {
  const results = new Map<T, ReadBack[]>();
  const queue = tasks.values();
  let unread = 0;
  const work = async (): Promise<void> => {
    for (const task of queue) {
      if (unread >= UNREAD_IN_A_ROW) return;
      const readings = await read(task);
      results.set(task, readings);
      unread = readings.some(({ outcome }) => outcome === "unread") ? unread + 1 : 0;
    }
  };
  // All must have ended before the caller closes what they read from.
  const ends = await Promise.allSettled(range(AT_ONCE).map(work));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
  return results;
}
