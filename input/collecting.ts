import { InputError, type InputProblem } from "../model/errors.js";

/** Runs a reader, and adds what it refuses to the problems, so that checking can go on. */
export function collecting<T>(problems: InputProblem[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}
