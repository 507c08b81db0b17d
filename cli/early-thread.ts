import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { TASKS_WORTH_A_THREAD } from "../pipeline/threads.js";

const COMMANDS_WITH_THREADS = ["generate", "export", "verify"];

/** A guess from the bare words, made before the code that could tell is loaded. A wrong one only costs a little time. */
export function needsAThread(words: string[]): boolean {
  const options = { count: { type: "string" }, workers: { type: "string" } } as const;
  const { count, workers, queue, help, h } = parseArgs({ args: words, options, strict: false }).values;
  if (!COMMANDS_WITH_THREADS.includes(words[0] ?? "") || queue || help || h) return false;
  if (workers !== undefined) return Number(workers) > 1;
  return availableParallelism() > 1 && Number(count ?? Number.POSITIVE_INFINITY) >= 2 * TASKS_WORTH_A_THREAD;
}
