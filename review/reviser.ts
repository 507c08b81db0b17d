import { createRequire } from "node:module";
import { Piscina } from "piscina";
import { pluginFiles } from "../pipeline/plugins/load.js";
import type { Revised, ReviseJob } from "./revise.js";

const MOST_THREADS = 2;

/** Solves edits on other threads, so that the server goes on answering. */
export class Reviser {
  readonly #pool = new Piscina({
    // Threads run the compiled code, even when this is the TypeScript source.
    filename: createRequire(import.meta.url).resolve("#revise"),
    minThreads: 1,
    maxThreads: MOST_THREADS,
    idleTimeout: 60_000,
  });

  /** An abort, as when the reviewer has gone, ends the thread. */
  run(job: ReviseJob, signal: AbortSignal): Promise<Revised> {
    return this.#pool.run({ ...job, plugins: pluginFiles() }, { signal });
  }

  async close(): Promise<void> {
    await this.#pool.destroy();
  }
}
