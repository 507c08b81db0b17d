import type { Language } from "./language.js";
import type { Cents, Currency } from "./money.js";
import type { Task } from "./task.js";
import type { IsoDate, Minutes } from "./time.js";

/** What a thing is, so that it has one colour in every picture. */
export type Tone = "move" | "stay" | "eat" | "visit" | "idle";

export interface LedgerRow {
  readonly label: string;
  /** How the amount comes about, or why there is none. */
  readonly note?: string;
  readonly amount?: Cents;
  /** A sum of the rows above it. */
  readonly sum?: boolean;
  /** Gives the row a bar, for its share of the total. */
  readonly tone?: Tone;
}

/** How much of some room is taken: a budget by the total, or a subtotal by coupons' thresholds. */
export interface Gauge {
  readonly label: string;
  readonly parts: readonly Cents[];
  readonly room: Cents;
  /** The least that must be taken. */
  readonly floor?: Cents;
}

/** How the reference's total adds up. */
export interface Ledger {
  readonly title: string;
  readonly rows: readonly LedgerRow[];
  readonly gauges: readonly Gauge[];
}

export interface TimelineEntry {
  readonly start: Minutes;
  /** Past 1440 when it runs over midnight. */
  readonly end: Minutes;
  readonly label: string;
  readonly tone: Tone;
  /** The key decides it; the rest of the reference could be otherwise. */
  readonly inKey: boolean;
}

export interface MapPoint {
  readonly name: string;
  readonly latitude: number;
  readonly longitude: number;
  readonly tone: Tone;
  readonly inKey: boolean;
}

export interface Day {
  readonly title: string;
  readonly entries: readonly TimelineEntry[];
  /** The names of the points that it passes, in order. */
  readonly route: readonly string[];
}

/** A city on a route, with the journey that reaches it. */
export interface RouteStop {
  readonly name: string;
  readonly latitude: number;
  readonly longitude: number;
  readonly date: IsoDate;
  /** Absent at the start. */
  readonly journey?: { readonly label: string; readonly byAir: boolean };
  /** Absent at home. */
  readonly stay?: { readonly label: string; readonly nights: number };
}

/** A way through several cities, for a map and a calendar. */
export interface Route {
  readonly title: string;
  /** Its totals, in one line. */
  readonly summary: string;
  readonly stops: readonly RouteStop[];
}

/** The reference, ready to be drawn. A domain fills what applies to it; without a reference, all is empty. */
export interface Pictures {
  readonly currency: Currency;
  readonly ledgers: readonly Ledger[];
  readonly days: readonly Day[];
  /** Those on no day's route are the background. */
  readonly points: readonly MapPoint[];
  /** The reference's, then those to compare with it. */
  readonly routes?: readonly Route[];
}

export interface TableLine {
  readonly cells: readonly string[];
  readonly inKey: boolean;
}

/** A part of the sandbox. Rows are made only when asked for, because a road table is long. */
export interface SandboxTable {
  readonly name: string;
  readonly columns: readonly string[];
  rows(): TableLine[];
}

/** What a reviewer is shown of a task, beyond its statement and its proof. */
export interface Picturing<Problem = unknown, Key = unknown, Reference = unknown> {
  pictures(task: Task<Problem, Key, Reference>, language: Language): Pictures;
  tables(task: Task<Problem, Key, Reference>, language: Language): SandboxTable[];
}
