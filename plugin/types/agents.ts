import type { Language } from "../../model/language.js";
import type { Tools } from "../../model/player.js";
import type { Tool } from "../../sandbox/toolbox.js";
import type { AnswerOf, Problem, RecordOf, Schemas, Solve, TableName } from "./problem.js";

type Field<S extends Schemas, Name extends TableName<S>> = keyof RecordOf<S, Name> & string;

/**
 * Shapes `search_TABLE`. Its arguments are `page`, `sort_by`, each text or boolean field (equal to), and `min_FIELD`
 * and `max_FIELD` for numbers, dates and times. It replies `{ total, page, pages, results }`.
 */
export interface Search<S extends Schemas, Name extends TableName<S>> {
  /** Fields that a search must give, so that no few calls dump the table. */
  readonly requires?: readonly Field<S, Name>[];
  /** The fields that results show, beside `id`. The rest take a call of `get_TABLE` with the `id`. Default: all. */
  readonly shows?: readonly Field<S, Name>[];
  /** `false` leaves out `get_TABLE`, which a table with `shows` can't do without. */
  readonly lookUp?: false;
  /** Default: 10. */
  readonly pageSize?: number;
}

/** What a domain's own tool is run with. `state` belongs to one episode, and the tool may change it. */
export interface ToolContext<S extends Schemas = Schemas, State = unknown> {
  readonly problem: Problem<S>;
  readonly language: Language;
  readonly state: State;
}

/** A domain's own tools, which replace `set_answer` and stand beside the search tools. */
export interface SessionDefinition<S extends Schemas = Schemas, State = unknown> {
  start(): State;
  /** Made with `defineTool`. */
  readonly tools: readonly Tool<ToolContext<S, State>>[];
  /** What is scored when the episode ends. Undefined if there is nothing. */
  answer(state: State, problem: Problem<S>): AnswerOf<S> | undefined;
  /** Gives an answer through the tools. Built-in agents and `plugin check` use it. */
  enter(answer: AnswerOf<S>, tools: Tools): void;
}

/** Counts calls, each distinct one once. Replies are parsed JSON, or undefined for a refusal. */
export interface Browser<S extends Schemas = Schemas> {
  read<Data>(tool: string, args: object): Data | undefined;
  /** Every page of one search, each result completed by `get_TABLE` where the search hides fields. */
  search<Name extends TableName<S>>(table: Name, filters?: object): RecordOf<S, Name>[];
}

/** What a built-in agent has: the question as data, the tools and a solver. It has neither the sandbox nor the key. */
export interface Playing<S extends Schemas = Schemas> extends Pick<Problem<S>, "skeleton" | "constraints"> {
  readonly browser: Browser<S>;
  readonly solve: Solve<S>;
}

/** Returns its answer, which the core then enters. */
export type Agent<S extends Schemas = Schemas> = (context: Playing<S>) => AnswerOf<S> | undefined;
