import type { ArgumentsCamelCase, Argv } from "yargs";
import type { Watching } from "../model/progress.js";

export interface GlobalOptions {
  workspace: string;
  plugin?: string[] | undefined;
  json: boolean;
  debug: boolean;
}

export interface Result {
  /** Printed with `--json`. */
  readonly json: unknown;
  readonly text: string;
  /** It ran and found something, so the exit code is 1. */
  readonly found?: boolean;
}

export interface Context {
  /** Progress on standard error, and a signal that Ctrl-C aborts. Ask for it only if you will honour the signal. */
  watch(label: string): Required<Watching>;
  /** A line on standard error. */
  note(text: string): void;
  /** Prints a result before the command ends, as a server does once it listens. `run` then returns nothing. */
  print(result: Result): void;
}

export interface Command<Options = unknown> {
  options(parser: Argv<GlobalOptions>): Argv<Options>;
  run(args: ArgumentsCamelCase<Options>, context: Context): Promise<Result | undefined>;
}

/** Lets `run` infer the types of its arguments from `options`. */
export function defineCommand<Options>(command: Command<Options>): Command<Options> {
  return command;
}

export interface Entry {
  readonly usage: string;
  readonly summary: string;
  /** Loaded only when chosen, so that `--help` is instant. */
  readonly load?: () => Promise<{ default: Command }>;
  readonly subcommands?: readonly Entry[];
}
