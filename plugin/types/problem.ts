import type { z } from "zod";
import type { Constraint, Value } from "../../model/request.js";

/** The shapes of a domain's data. Every other type of the domain is inferred from these. */
export interface Schemas {
  /** The facts that every question states. Fields are text, numbers, booleans, or lists of text or of numbers. */
  readonly skeleton: z.ZodObject & z.ZodType<Readonly<Record<string, Value | undefined>>>;
  /** The sandbox. Each record has an `id`, unique in its table. `.describe()` on a table or a field reaches the tools. */
  readonly tables: Readonly<Record<string, z.ZodObject & z.ZodType<{ readonly id: string }>>>;
  /** What an agent hands in. The key is one of these. */
  readonly answer: z.ZodObject;
}

export type SkeletonOf<S extends Schemas> = z.output<S["skeleton"]>;
export type AnswerOf<S extends Schemas> = z.output<S["answer"]>;
export type TableName<S extends Schemas> = keyof S["tables"] & string;
export type RecordOf<S extends Schemas, Name extends TableName<S>> = z.output<S["tables"][Name]>;
export type TablesOf<S extends Schemas> = { readonly [Name in TableName<S>]: readonly RecordOf<S, Name>[] };

/** One task's data. Plain and read-only: an edit makes a new one. */
export interface Problem<S extends Schemas = Schemas> {
  readonly skeleton: SkeletonOf<S>;
  /** The personal constraints, which the question states. */
  readonly constraints: readonly Constraint[];
  readonly tables: TablesOf<S>;
}

/** Changes the sandbox of a task that is being drawn, and logs each change with its reason. */
export interface Editor<S extends Schemas = Schemas> {
  /** The problem with all changes so far. */
  readonly problem: Problem<S>;
  set<Name extends TableName<S>>(table: Name, id: string, fields: Partial<RecordOf<S, Name>>, reason: string): void;
  add<Name extends TableName<S>>(table: Name, record: RecordOf<S, Name>, reason: string): void;
  drop(table: TableName<S>, id: string, reason: string): void;
}

/** A valid answer and its value of the objective. */
export interface Solved<S extends Schemas = Schemas> {
  readonly answer: AnswerOf<S>;
  readonly total: number;
}

/**
 * The best answer to any problem of the domain, or undefined if it has none. Ties are broken the same way by every
 * solver. It is quick because it proves nothing: the proof comes once, when the task is finished.
 */
export type Solve<S extends Schemas = Schemas> = (problem: Problem<S>) => Solved<S> | undefined;

/** English, and Chinese if the domain has it. A task is made in the languages that all its parts have. */
export interface Translated<T> {
  readonly en: T;
  readonly zh?: T;
}
