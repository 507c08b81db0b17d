import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { must } from "../../model/errors.js";
import type { Session } from "../api.js";

/** What every part of the page shares. */
export interface Desk extends Session {
  /** Shows a passing message. */
  say(message: string): void;
  /** Runs a change after those before it, and shows why if it is refused. */
  attempt(change: () => Promise<void>): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return must(useContext(DeskContext), "a desk");
}
