import type { z } from "zod";
import type { Setback } from "../../generator/core/retry.js";
import type { Authoring, Mistake, Packs, Spec } from "../../model/domain.js";
import type { Hardness } from "../../model/hardness.js";
import type { Term, Variable } from "../../model/ilp.js";
import type { Language } from "../../model/language.js";
import type { Currency } from "../../model/money.js";
import type { Pictures } from "../../model/picture.js";
import type { BuiltInAgent } from "../../model/player.js";
import type { Random } from "../../model/random.js";
import type { Constraint } from "../../model/request.js";
import type { Difficulty, EnvironmentConstraint } from "../../model/task.js";
import type { AnswerLine, Proof } from "../../model/verdict.js";
import type { Literal, Secret } from "../../model/wish.js";
import type { Ilp } from "../ilp.js";
import type { Agent, Browser, Search, SessionDefinition } from "./agents.js";
import type { FactDefinition, ParamsOf } from "./kind.js";
import type {
  AnswerOf,
  Editor,
  Problem,
  Schemas,
  SkeletonOf,
  Solve,
  Solved,
  TableName,
  TablesOf,
  Translated,
} from "./problem.js";

/** What a skeleton and a sandbox are drawn from. */
export interface Start<S extends Schemas = Schemas, Pack = unknown, Flags = unknown> {
  readonly difficulty: Difficulty;
  /** The only source of chance. Each attempt has its own. */
  readonly random: Random;
  /** The task's place in its run, the same for every attempt. */
  readonly index: number;
  /** The skeleton fields that a spec has fixed. They must be kept. */
  readonly given: Partial<SkeletonOf<S>>;
  /** The whole spec, for a domain that draws its own `constraints`. Absent in `generate`. */
  readonly spec?: Spec | undefined;
  /** The personal kinds that may be drawn, after `--kinds`. */
  readonly kinds: readonly string[];
  readonly languages: readonly Language[];
  readonly flags: Partial<Flags>;
  readonly pack: Pack;
}

export interface Drawn<S extends Schemas = Schemas> {
  readonly skeleton: SkeletonOf<S>;
  readonly tables: TablesOf<S>;
  /** What tasks are filtered and split by. Default: the domain's name. */
  readonly theme?: string;
  /** In place of the run's group, which a spec's skeleton may not fit. */
  readonly group?: string;
  /** The personal kinds to draw, in order; one may come twice. Default: 1 to 4 at random, by difficulty. */
  readonly kinds?: readonly string[];
  /** In place of `kinds`, for constraints that are tuned together. They must hold all that a spec has fixed. */
  readonly constraints?: readonly Constraint[];
  /** The environment kinds to `place`, in order. Default: all. */
  readonly facts?: readonly string[];
}

export interface Model<S extends Schemas = Schemas, Variables = unknown> {
  /** To be minimised, in whole cents or other whole units. With `constant`, it must equal the total of `check`. */
  readonly objective: readonly Term[];
  readonly constant?: number;
  /** Handed to each kind's `rows`. */
  readonly variables: Variables;
  decode(isOn: (variable: Variable) => boolean): AnswerOf<S>;
}

/** An answer's value of the objective, or every way in which it is invalid. */
export type Checked = { readonly total: number } | { readonly faults: readonly string[] };

/** An answer within the margin that uses only the key's records, so that no drop can remove it. */
export interface Rivalry<S extends Schemas = Schemas> {
  readonly rival: Solved<S>;
  readonly key: Solved<S>;
  readonly problem: Problem<S>;
  readonly edit: Editor<S>;
  /** How near the rival is, for the log of edits. */
  readonly reason: string;
}

/** A task that has been pruned. */
export interface Finished<S extends Schemas = Schemas> {
  readonly problem: Problem<S>;
  readonly key: Solved<S>;
  readonly difficulty: Difficulty;
  /** It comes from a spec or an edit, whose author chose the constraints. */
  readonly isAuthored: boolean;
  /** Those with a `wrongAnswer` are traps. */
  readonly environment: readonly EnvironmentConstraint[];
  readonly solve: Solve<S>;
}

/**
 * A planning problem. The members down to `rules` are required. A task is made in this order: `draw`, each personal
 * kind's `draw`, each fact's `place`, `screen`, the prune, `reject`, the proof. A setback at any step starts a new attempt.
 */
export interface DomainDefinition<
  S extends Schemas = Schemas,
  Variables = unknown,
  Pack = unknown,
  Flags extends z.ZodRawShape = z.ZodRawShape,
  State = unknown,
> {
  /** One word, in lower-case letters and digits. */
  readonly name: string;
  readonly schemas: S;
  draw(start: Start<S, Pack, ParamsOf<Flags>>): NoInfer<Drawn<S>> | Setback;
  /**
   * The 0-or-1 program, without the personal constraints. Each valid answer must be exactly one setting of the
   * variables made by `ilp.choice`; those made by `ilp.variable` are helpers, and may take any values that fit.
   */
  model(problem: Problem<S>, ilp: Ilp<S>): Model<NoInfer<S>, Variables>;
  /** Judges any answer that fits the schema, without the model and without the personal constraints. */
  check(answer: AnswerOf<S>, problem: Problem<S>): Checked;
  /** The start of the question: the skeleton and the goal. The constraints' sentences follow it. */
  readonly question: Translated<(problem: Problem<S>, random?: Random) => string>;
  /** For the system prompt: every rule that `check` applies, and nothing of any one sandbox. */
  readonly rules: Translated<string>;

  /** The facts of `question` that a rewording must keep. Default: the skeleton's values that it shows. */
  literals?(problem: Problem<S>, language: Language): Literal[];
  /** The whole question, from the sentence of `question` and those of the constraints. Default: in that order. */
  compose?(sentences: readonly string[], context: { problem: Problem<S>; language: Language; random: Random }): string;
  /** What a question must not say. Default: the names of the key's records, unless the template says them. */
  secrets?(key: AnswerOf<S>, problem: Problem<S>): Secret[];
  /** What the total counts: cents of a currency, or a unit such as "minutes". Default: cents of US dollars. */
  measure?(problem: Problem<S>): { readonly currency: Currency; readonly unit?: string };
  /** An answer for people, slot by slot. Different answers must give different lines. Default: its fields. */
  lines?(answer: AnswerOf<S>, problem: Problem<S>): AnswerLine[];
  /** The problem with its names in a language. Ids stay as they are, and doing it twice changes nothing more. */
  localize?(problem: Problem<S>, language: Language): Problem<S>;
  readonly facts?: readonly FactDefinition<S>[];
  /** The environment constraints of a pruned task, for a domain that finds its traps itself. Default: from `facts`. */
  environment?(task: Omit<Finished<S>, "environment">): EnvironmentConstraint[];
  /** The traps that `environment` can report and a spec can ask for, with their meanings. Default: from `facts`. */
  readonly traps?: Readonly<Record<string, string>>;
  /** How much worse every other answer must be, in the objective's units. Default: 1% of the key's total. */
  margin?(total: number, problem: Problem<S>): number;
  /**
   * Edits the sandbox so that the rival is invalid or worse, while the key stays valid at the same total. Without an
   * edit, the attempt is given up.
   */
  ruleOut?(rivalry: Rivalry<S>): void;
  /** A quick search of the domain's own, for `solve` to try first. The prune and the proof never use it. */
  shortcut?(problem: Problem<S>): Solved<S> | undefined;
  /** Like `reject`, but before the prune, which is the costly step. */
  screen?(task: Omit<Finished<S>, "environment">): string | undefined;
  /** What defines each label, as a test of an edited task. Without a test, `hard` and `expert` are lost in an edit. */
  readonly difficulties?: Authoring<Problem<S>, AnswerOf<S>, unknown, Pack>["difficulties"];
  /** Why a finished task is not good enough, as when a cheap method finds its key. Undefined keeps it. */
  reject?(task: Finished<S>): string | undefined;
  /** Attempts at one task before it is a shortfall. Default: 30. */
  readonly attempts?: number;
  /** Default: the size from the rows that pick exactly one variable, and the distance from the optimum without personal constraints. */
  hardness?(task: Finished<S>): Hardness;
  /** More of the proof for a reviewer. */
  explain?(key: AnswerOf<S>, problem: Problem<S>): Partial<Pick<Proof, "funnels" | "ruledOut">>;
  /** The review page's ledgers, days and map. Default: one ledger of the key's lines. */
  pictures?(task: {
    readonly problem: Problem<S>;
    readonly key: AnswerOf<S>;
    readonly runnerUp: AnswerOf<S> | undefined;
    readonly language: Language;
  }): Partial<Pictures>;

  /** Source data, from `--pack` folders or built in. `cityPacks` is travel's. */
  readonly packs?: Pick<Packs<Pack>, "open">;
  /** The languages that a pack has names in. Default: all. */
  languages?(pack: Pack): readonly Language[];
  /** Its own options of `generate`, such as `{ cities: z.int().min(3).describe("How many cities") }`. */
  readonly flags?: Flags;
  /** The groups that a run is split over, each with its flags. Default: one, named after the difficulty. */
  groups?(options: {
    readonly difficulty: Difficulty;
    readonly flags: Partial<ParamsOf<Flags>>;
    readonly pack: Pack;
  }): { readonly group: string; readonly flags: Partial<NoInfer<ParamsOf<Flags>>> }[];
  /** Mistakes in a spec's skeleton that need the pack to be seen. Paths start at the skeleton's fields. */
  checkSpec?(given: Partial<SkeletonOf<S>>, pack: Pack): Mistake[];

  /** By table. `false` gives a table no tools of its own. */
  readonly search?: { readonly [Name in TableName<S>]?: Search<S, Name> | false };
  readonly session?: SessionDefinition<S, State>;
  /**
   * Reads, through the tools and from the question alone, the part of the sandbox that the best answer depends on.
   * It is how `careful` plays, and how the key is shown to be within reach. Default: every page of every table, which
   * needs no `requires`.
   */
  explore?(question: Pick<Problem<S>, "skeleton" | "constraints">, browser: Browser<S>): TablesOf<S>;
  /** Defaults: `careful` explores and solves; `greedy` does so without the personal constraints; no `local`. */
  readonly agents?: Readonly<Partial<Record<BuiltInAgent, Agent<S>>>>;
}
