import { existsSync } from "node:fs";
import { Piscina } from "piscina";
import { pluginFiles } from "../pipeline/plugins/load.js";
import revise, { type Revised, type ReviseJob } from "./revise.js";

const WORKER_FILE = new URL("./revise.js", import.meta.url);
const MOST_THREADS = 2;

/** Solves edits on other threads, so that the server goes on answering. */
export class Reviser {
  // Threads load compiled code, which is not there when the TypeScript source is run directly.
  readonly #pool = existsSync(WORKER_FILE)
    ? new Piscina({ filename: WORKER_FILE.href, minThreads: 1, maxThreads: MOST_THREADS, idleTimeout: 60_000 })
    : undefined;

  /** An abort, as when the reviewer has gone, ends the thread. */
  run(job: ReviseJob, signal: AbortSignal): Promise<Revised> {
    return this.#pool?.run({ ...job, plugins: pluginFiles() }, { signal }) ?? revise(job);
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
