import { range } from "../model/collections.js";
import type { Program, Row, Term, Variable } from "../model/ilp.js";

/** Adds up the coefficients of repeated variables and drops zeros. Refuses anything that can't be summed exactly. */
export function collectTerms(terms: Iterable<Term>): Term[] {
  const sums = new Map<Variable, number>();
  let size = 0;
  for (const [coefficient, variable] of terms) {
    size += Math.abs(coefficient);
    if (!Number.isSafeInteger(coefficient) || !Number.isSafeInteger(size)) {
      throw new RangeError(`Coefficients must be integers with an exact sum, but one is ${coefficient}`);
    }
    sums.set(variable, (sums.get(variable) ?? 0) + coefficient);
  }
  return [...sums].filter(([, sum]) => sum !== 0).map(([variable, sum]) => [sum, variable]);
}

/** The variables as terms with one coefficient. */
export function termsOf(variables: readonly Variable[], coefficient = 1): Term[] {
  return variables.map((variable) => [coefficient, variable]);
}

/** A row that forbids all of `chosen` being 1 while all of `unchosen` are 0. */
export function notAll(chosen: readonly Variable[], unchosen: readonly Variable[] = []): Row {
  return { terms: collectTerms([...termsOf(chosen), ...termsOf(unchosen, -1)]), max: chosen.length - 1 };
}

/**
 * Builds a minimisation over 0-or-1 variables with integer coefficients.
 *
 * @example
 * const builder = new ProgramBuilder();
 * const [coat, jacket] = [builder.variable("buy the coat"), builder.variable("buy the jacket")];
 * builder.about("one thing to wear");
 * builder.exactly(termsOf([coat, jacket]), 1);
 * const program = builder.minimize([[29900, coat], [31000, jacket]]);
 */
export class ProgramBuilder {
  readonly #names: string[] = [];
  readonly #rows: Row[] = [];
  #about: string | undefined;

  /** The name says what it means that the variable is 1, by the records that it uses. Certificates show it. */
  variable(name = ""): Variable {
    return this.#names.push(name) - 1;
  }

  /** Names the constraint that the rows added from here on stand for. Certificates show it. */
  about(constraint: string): void {
    this.#about = constraint;
  }

  /** A count from 0 to `max`, as variables that switch on in order, so that each count has one form. */
  counter(max: number, name = "a count"): Variable[] {
    const steps = range(max).map((step) => this.variable(`${name}: at least ${step + 1}`));
    for (const step of steps.slice(1)) this.implies(step, step - 1);
    return steps;
  }

  row({ terms, ...rest }: Row): void {
    this.#rows.push({ terms: collectTerms(terms), about: this.#about, ...rest });
  }

  atMost(terms: readonly Term[], max: number): void {
    this.row({ terms, max });
  }

  atLeast(terms: readonly Term[], min: number): void {
    this.row({ terms, min });
  }

  exactly(terms: readonly Term[], value: number): void {
    this.row({ terms, min: value, max: value });
  }

  /** If `condition` is 1, so is at least one of `consequences`. */
  implies(condition: Variable, ...consequences: readonly Variable[]): void {
    this.row(notAll([condition], consequences));
  }

  /** With no objective, any solution will do. */
  minimize(objective: readonly Term[] = []): Program {
    const names = [...this.#names];
    return { variableCount: names.length, objective: collectTerms(objective), rows: [...this.#rows], names };
  }
}
