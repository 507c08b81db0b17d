import { InputError, messageOf } from "../model/errors.js";
import type { Context, Result } from "./command.js";
import { clearProgress, progressBar } from "./progress.js";
import { printable } from "./text.js";

class Interrupted extends Error {
  constructor() {
    super("Stopped. Finished work is saved, and nothing is half-written: run the same command again to go on.");
  }
}

function note(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text, process.stderr)}\n`);
}

function print({ json, text, found }: Result, asJson: boolean): void {
  clearProgress();
  process.stdout.write(`${asJson ? JSON.stringify(json, null, 2) : printable(text, process.stdout)}\n`);
  if (found) process.exitCode = 1;
}

export function createContext(asJson: boolean): Context {
  let interrupt: AbortController | undefined;
  return {
    note,
    print: (result) => print(result, asJson),
    watch(label) {
      if (!interrupt) {
        interrupt = new AbortController();
        // Once only, so that a second Ctrl-C ends the process at once.
        for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => interrupt?.abort(new Interrupted()));
      }
      return { onProgress: progressBar(label), signal: interrupt.signal };
    },
  };
}

function explain(error: unknown): string {
  const message = messageOf(error);
  if (error instanceof InputError || error instanceof Interrupted) return message;
  const code = String((error as { code?: unknown } | null)?.code);
  if (/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR)/.test(code)) {
    return `Could not write to the disk (${message}). Finished work is saved: free some space and run the same command again.`;
  }
  if (/^SQLITE_BUSY/.test(code))
    return "Another process has held the workspace for a minute. Try again when it is done.";
  if (/^SQLITE_CORRUPT/.test(code))
    return `The workspace is damaged (${message}). Restore it from a copy, or generate it again.`;
  if (/^(E[A-Z]+|SQLITE_READONLY.*)$/.test(code)) return `${message}. Check the path and its permissions.`;
  return `${message}\nThis looks like a fault in planforge. Run again with --debug to see where.`;
}

export function reportError(error: unknown, { json, debug }: { json: boolean; debug: boolean }): void {
  const message = explain(error);
  note(`planforge: ${message}`);
  if (debug && error instanceof Error) note(error.stack ?? "");
  const problems = error instanceof InputError ? error.problems : [];
  if (json) print({ json: { error: { message, problems } }, text: "" }, true);
  process.exitCode = error instanceof Interrupted ? 130 : 2;
}
