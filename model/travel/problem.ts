import type { ByLanguage, Language } from "../language.js";
import type { Currency } from "../money.js";
import type { Constraint } from "../request.js";
import type { IsoDate } from "../time.js";
import type { TravelSandbox } from "./sandbox.js";

export interface Trip {
  readonly origin: string;
  readonly destination: string;
  /** The return date and the weekdays are derived, so that they cannot drift. */
  readonly departDate: IsoDate;
  readonly days: number;
  readonly people: number;
  readonly rooms: number;
}

export interface TravelConstraint extends Constraint {
  /** Several records satisfy it, and only the whole trip rules the others out. */
  readonly decidedBy?: "plan";
}

/** From text in the problem's own language to another. Different names stay different. */
export type Glossary = Readonly<Record<string, string>>;

export interface TravelProblem {
  /** Of every name below. */
  readonly language: Language;
  readonly currency: Currency;
  readonly trip: Trip;
  readonly constraints: readonly TravelConstraint[];
  readonly sandbox: TravelSandbox;
  /** One for each further language of the task. */
  readonly glossaries: ByLanguage<Glossary>;
}

/** The records that one constraint decides. A journey goes by the number of its first segment. */
export interface KeyPart {
  readonly outbound?: string;
  readonly inbound?: string;
  readonly hotel?: string;
  readonly restaurant?: string;
  readonly attractions?: readonly string[];
}

/** By the names of `entriesOf`. A constraint that decides no record, such as the budget, has no part. */
export type TravelKey = Readonly<Record<string, KeyPart>>;
