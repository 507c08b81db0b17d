export interface InputProblem {
  readonly file?: string | undefined;
  /** Where in the file: "line 4", "row 7, column price", "meta_info[2]". */
  readonly place?: string | undefined;
  readonly cause: string;
  /** What the user can do about it. */
  readonly fix?: string | undefined;
}

export function describeProblem({ file, place, cause, fix }: InputProblem): string {
  const where = [file, place].filter(Boolean).join(", ");
  const sentence = /[.?!。]$/.test(cause) ? cause : `${cause}.`;
  return `${where ? `${where}: ` : ""}${sentence}${fix ? ` ${fix}` : ""}`;
}

/** Bad usage or bad input: the user can mend it. Commands show it without a stack and exit with 2. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly InputProblem[];

  constructor(problems: InputProblem | readonly InputProblem[]) {
    const list = [problems].flat();
    super(list.map(describeProblem).join("\n"));
    this.problems = list;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Unwraps a value that the surrounding code guarantees; a miss is a bug in planforge, not bad input. */
export function must<T>(value: T | null | undefined, what = "a value"): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}, but there was none`);
  return value;
}
