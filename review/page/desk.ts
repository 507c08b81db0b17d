import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { must } from "../../model/errors.js";
import type { Session } from "../api.js";

export interface Decided {
  readonly changed: number;
  readonly notUnique: number;
}

/** What every part of the page shares. */
export interface Desk extends Session {
  /** Tells this page from every other that is open. */
  readonly tab: string;
  /** A message with the names of kinds and parameters as the form shows them. */
  plain(message: string): string;
  /** Sends a decision, asking first if it has concerns. Undefined if the reviewer then thinks better of it. */
  decide(path: string, body: { status: string; [field: string]: unknown }): Promise<Decided | undefined>;
  /** Shows a passing message. */
  say(message: string): void;
  /** Runs a change after those before it, and shows why if it is refused. */
  attempt(change: () => Promise<void>): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return must(useContext(DeskContext), "a desk");
}
