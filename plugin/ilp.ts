import type { Term, Variable } from "../model/ilp.js";
import { ProgramBuilder, termsOf } from "../solver/builder.js";
import { PluginError } from "./error.js";
import type { Schemas, TableName } from "./types/problem.js";

/** The ids of the records that a choice needs, by table. */
export type Uses<S extends Schemas = Schemas> = { readonly [Name in TableName<S>]?: string | readonly string[] };

export interface RecordRef {
  readonly table: string;
  readonly id: string;
}

export interface Choice {
  readonly variable: Variable;
  readonly name: string;
  readonly records: readonly RecordRef[];
}

/** Builds a domain's 0-or-1 program, and remembers which variables make up the answer. */
export class Ilp<S extends Schemas = Schemas> extends ProgramBuilder {
  readonly choices: Choice[] = [];
  /** The size of each set of variables of which exactly one is 1, unless it overlaps an earlier set. */
  readonly groupSizes: number[] = [];
  readonly #grouped = new Set<Variable>();
  readonly #names = new Set<string>();

  /**
   * A variable that is part of the answer. The prune removes a rival by dropping a record that one of its choices
   * `uses` and none of the key's does, so name only records that may go, and make no choice for a record that is gone.
   */
  choice(name: string, uses: Uses<S> = {}): Variable {
    if (this.#names.has(name))
      throw new PluginError(`two choices are named "${name}"`, "Give each `ilp.choice` a name of its own.");
    this.#names.add(name);
    const variable = this.variable(name);
    const records = Object.entries<string | readonly string[] | undefined>(uses).flatMap(([table, ids]) =>
      [ids ?? []].flat().map((id) => ({ table, id })),
    );
    this.choices.push({ variable, name, records });
    return variable;
  }

  override exactly(terms: readonly Term[], value: number): void {
    super.exactly(terms, value);
    const isNewGroup =
      value === 1 &&
      terms.length > 0 &&
      terms.every(([coefficient, variable]) => coefficient === 1 && !this.#grouped.has(variable));
    if (!isNewGroup) return;
    this.groupSizes.push(terms.length);
    for (const [, variable] of terms) this.#grouped.add(variable);
  }

  /** Exactly one of the variables is 1. */
  oneOf(variables: readonly Variable[]): void {
    this.exactly(termsOf(variables), 1);
  }
}
