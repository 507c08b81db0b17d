import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../model/errors.js";
import { Refused } from "./client.js";

const RETRY_MILLISECONDS = 2000;

export interface Answer<T> {
  /** The latest that came, perhaps to an earlier question. */
  readonly value: T | undefined;
  readonly error: string | undefined;
  /** The value or the error is for the present question. */
  readonly current: boolean;
}

/** Asks again whenever `question` changes, after a pause in typing, and for as long as the server is away. */
export function useAnswer<T>(question: unknown, ask: (signal: AbortSignal) => Promise<T>, pause = 0): Answer<T> {
  const key = JSON.stringify(question);
  const [answer, setAnswer] = useState<{ key?: string; value?: T; error?: string }>({});
  useEffect(() => {
    const stop = new AbortController();
    const run = (): Promise<void> =>
      ask(stop.signal).then(
        (value) => {
          if (!stop.signal.aborted) setAnswer({ key, value });
        },
        (error) => {
          if (stop.signal.aborted) return;
          setAnswer({ key, error: messageOf(error) });
          if (error instanceof Refused && error.status === 0) timer = setTimeout(run, RETRY_MILLISECONDS);
        },
      );
    let timer = setTimeout(run, answer.key === undefined ? 0 : pause);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);
  return { value: answer.value, error: answer.error, current: answer.key === key };
}
