import type { z } from "zod";
import type { Language } from "../../model/language.js";
import type { Random } from "../../model/random.js";
import type { Difficulty } from "../../model/task.js";
import type { Literal } from "../../model/wish.js";
import type { Ilp } from "../ilp.js";
import type { AnswerOf, Editor, Problem, Schemas, Solve, Solved, Translated } from "./problem.js";

/** What a personal or an environment constraint is drawn from. */
export interface Drawing<S extends Schemas = Schemas> {
  /** With the constraints and edits that came before this one. */
  readonly problem: Problem<S>;
  readonly difficulty: Difficulty;
  readonly random: Random;
  readonly edit: Editor<S>;
  /** The optimum so far, solved when first asked for. Draw a limit that it breaks, and the limit matters. */
  best(): Solved<S>;
  readonly solve: Solve<S>;
}

/** A personal constraint: a wish that the question states. */
export interface KindDefinition<
  S extends Schemas = Schemas,
  Variables = unknown,
  Shape extends z.ZodRawShape = z.ZodRawShape,
> {
  /** Its name in specs and in `--kinds`, in snake_case. */
  readonly kind: string;
  readonly summary: string;
  /** As a person writes them: `money()` is in the currency's units, `clock()` is "08:30", `date()` is "2026-05-03". */
  readonly params: Shape;
  /**
   * Undefined if the kind does not suit this problem. `given` is what a spec has fixed, and replaces what is drawn.
   * Without `draw`, the kind comes only from a spec, an edit, or the domain's own `constraints`.
   */
  draw?(context: Drawing<S> & { readonly given: Partial<ParamsOf<Shape>> }): NoInfer<ParamsOf<Shape>> | undefined;
  /** Adds its rows. `variables` is what the domain's `model` returned under that name. */
  rows(params: ParamsOf<Shape>, context: { ilp: Ilp<S>; variables: Variables; problem: Problem<S> }): void;
  /** Without the model: how an answer breaks it, or undefined. Only answers that pass the domain's `check` get here. */
  check(params: ParamsOf<Shape>, answer: AnswerOf<S>, problem: Problem<S>): string | undefined;
  /** One sentence of the question. `random` is there to vary it, and absent where the plainest form is wanted. */
  readonly wording: Translated<(params: ParamsOf<Shape>, problem: Problem<S>, random?: Random) => string>;
  /** The facts that a rewording must keep. Default: the parameters' numbers, dates, times and names that the sentence shows. */
  literals?(params: ParamsOf<Shape>, problem: Problem<S>, language: Language): Literal[];
}

export type ParamsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/**
 * An environment constraint: a sort of fact that only the tools reveal. The domain's `model` and `check` enforce it.
 * It is recorded as a trap when the best answer that ignores it is not the key.
 */
export interface FactDefinition<S extends Schemas = Schemas> {
  readonly kind: string;
  readonly summary: string;
  /** Edits the sandbox, after the personal constraints are drawn. Leave it out if the domain's `draw` makes the fact. */
  place?(context: Drawing<S>): void;
  /** The fact as it stands in this sandbox, for a reviewer. Undefined if it is not there. */
  describe(problem: Problem<S>): string | undefined;
  /** The problem as an agent that overlooks the fact believes it to be. */
  ignore(problem: Problem<S>): Problem<S>;
}
