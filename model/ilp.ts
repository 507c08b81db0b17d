/** A 0-or-1 variable, by its position in the program. */
export type Variable = number;
/** Coefficients are integers, so that a solution can be checked exactly. */
export type Term = readonly [coefficient: number, variable: Variable];

/** The sum of the terms is at least `min` and at most `max`. No variable comes twice. */
export interface Row {
  readonly terms: readonly Term[];
  readonly min?: number;
  readonly max?: number;
  /** The constraint that it stands for, in words. */
  readonly about?: string;
}

export interface Program {
  readonly variableCount: number;
  /** To be minimised. Empty when any solution will do. */
  readonly objective: readonly Term[];
  readonly rows: readonly Row[];
  /** What it means that each variable is 1, in words that name its records. */
  readonly names?: readonly string[];
}

/** What a certificate is made from: that the key is in the program, and that no other answer in it is as good. */
export interface Uniqueness {
  readonly program: Program;
  /** Rows that remove every solution standing for the key, and no other solution. */
  readonly cutOff: readonly Row[];
  /** What a reader must take on trust besides the encoding, a sentence each. */
  readonly trusted?: readonly string[];
}

/** What a back end claims. Only `solver/exact.ts` should act on it. */
export type Claim =
  | { readonly status: "optimal"; readonly values: readonly number[] }
  | { readonly status: "infeasible" }
  | { readonly status: "undecided"; readonly reason: string };

export const SOLVER_NAMES = ["glpk", "highs"] as const;
export type SolverName = (typeof SOLVER_NAMES)[number];

export interface Solver {
  readonly name: SolverName;
  readonly version: string;
  solve(program: Program, timeLimitSeconds: number): Claim;
}

export interface Limits {
  /** For one call of the solver (`--time-limit`). */
  readonly seconds: number;
  /** Solver calls in one search, and candidate keys tried in one proof (`--max-rounds`). */
  readonly rounds: number;
}

export const DEFAULT_LIMITS: Limits = { seconds: 60, rounds: 500 };

export interface Solving {
  readonly solver: Solver;
  readonly limits: Limits;
  /** Told of each time-out before it becomes `unproven`. It may throw, to end the work at once. */
  readonly onTimeOut?: (limit: string) => void;
  /** Nobody will read a verification's `proof`, so it need not be written up. Verdicts and findings stay the same. */
  readonly verdictOnly?: boolean;
}
