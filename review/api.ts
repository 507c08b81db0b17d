// What the server sends to the page. Types only, so that the page bundles none of the server.

import type { Mistake, Statement } from "../model/domain.js";
import type { Language } from "../model/language.js";
import type { Meaning } from "../model/meaning.js";
import type { Pictures, TableLine } from "../model/picture.js";
import type { Request } from "../model/request.js";
import type { Difficulty, Task, Wording } from "../model/task.js";
import type { Wish } from "../model/wish.js";
import type { AuditName } from "../store/audits.js";
import type { QueuedTask, Tally } from "../store/queue.js";
import type { TaskSummary } from "../store/record.js";
import type { EventDetail, TaskEvent } from "../store/workspace.js";
import type { WordingCheck } from "../wording/check.js";
import type { Audit } from "./audit.js";

export type Form = Pick<Statement<unknown, unknown>, "kinds" | "skeleton">;

export interface Session {
  /** Empty when the server is shared, so that each person gives their own. */
  readonly reviewer: string;
  /** Keeps the drafts of two workspaces apart, when both have been served at one address. */
  readonly workspace: string;
  /** The model that reads unconfirmed questions back, if there is one. */
  readonly checkModel?: string | undefined;
  readonly forms: Readonly<Record<string, Form>>;
}

export interface QueueView {
  readonly tasks: readonly QueuedTask[];
  readonly more: boolean;
  /** How many match, and how many of those a decision in bulk would take. */
  readonly matching: number;
  readonly pending: number;
  readonly tallies: readonly Tally[];
  /** Sent back with a decision in bulk, so that it leaves out tasks that were generated since. */
  readonly newest: number;
  readonly audit?: Audit | undefined;
}

/** The queue for one tab, with what the other tabs are doing. */
export interface TeamView extends QueueView {
  /** Tasks that the tab shows, and that are not among `tasks`. */
  readonly unlisted: readonly QueuedTask[];
  /** Who has a task open in another tab, by its id. */
  readonly readers: Readonly<Record<string, string>>;
  readonly audits: readonly AuditName[];
  readonly mayUndo: boolean;
}

export interface NextTask {
  readonly next?: QueuedTask | undefined;
  /** When there is no next task: who has the remaining ones open. */
  readonly busy: readonly string[];
}

export interface QuestionView extends Wording {
  readonly language: Language;
  readonly wishes: readonly Omit<Wish, "literals">[];
  readonly check: WordingCheck;
  readonly meaning: Meaning;
  /** How a model's reading of this text differed from the constraints. */
  readonly differences?: readonly string[] | undefined;
  /** Set by the page, while `check` is that of an earlier text. */
  readonly unchecked?: string;
}

/** A task, stored or not, without its sandbox. */
export interface Content extends Pick<Task, "verification" | "environment" | "edits" | "hardness"> {
  readonly questions: readonly QuestionView[];
  readonly difficulty: Difficulty;
  readonly request: Request;
  readonly pictures: Pictures;
}

export interface HistoryEntry extends Omit<TaskEvent, "detail"> {
  readonly detail: EventDetail | null;
}

export interface TaskView extends Content {
  readonly summary: TaskSummary;
  readonly history: readonly HistoryEntry[];
}

export interface ReadBackView {
  readonly task: TaskView;
  /** Why no reading could be had. */
  readonly unread?: string | undefined;
}

export type Preview = Content | { readonly mistakes: readonly Mistake[] };

export interface TableView {
  readonly names: readonly string[];
  readonly name: string;
  readonly columns: readonly string[];
  readonly rows: readonly TableLine[];
  readonly matching: number;
}
