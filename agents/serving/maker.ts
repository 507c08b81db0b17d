import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { Refusal } from "../../http/refusal.js";
import { InputError } from "../../model/errors.js";
import { hashOf } from "../../model/hash.js";
import type { Case } from "../../model/task.js";
import { domainNamed } from "../../pipeline/domains.js";
import type { Demand } from "../../pipeline/jobs/demand.js";
import { openPool, type Pool } from "../../pipeline/pool.js";
import { Recent } from "./recent.js";

export interface MakerOptions {
  readonly packs: readonly string[];
  readonly workers?: number | undefined;
  /** Also the most tasks that may wait to be made. */
  readonly maxEpisodes: number;
}

/** Makes tasks on demand. All the work is done on threads, which start with the first task. */
export class Maker {
  readonly #options: MakerOptions;
  readonly #made = new Recent<string, readonly Case[]>();
  /** The rollouts of one group ask for the same task at once, and share its making. */
  readonly #making = new Map<string, Promise<readonly Case[]>>();
  #pool: Promise<Pool> | undefined;

  constructor(options: MakerOptions) {
    const file = options.packs.find((folder) => !existsSync(folder));
    if (file !== undefined) throw new InputError({ file, cause: "there is no such pack", fix: "Check --pack." });
    this.#options = { ...options, packs: options.packs.map((folder) => resolve(folder)) };
  }

  /** One case for each language of the task. */
  async cases(demand: Demand): Promise<readonly Case[]> {
    const key = hashOf(demand);
    const known = this.#made.get(key) ?? this.#making.get(key);
    if (known) return known;
    if (this.#making.size >= this.#options.maxEpisodes) {
      const waiting = `${this.#making.size} tasks are waiting to be made.`;
      throw new Refusal(429, `${waiting} Try again later, or start the server with more --workers.`);
    }
    const making = this.#make(demand)
      .then((cases) => this.#made.put(key, cases))
      .finally(() => this.#making.delete(key));
    this.#making.set(key, making);
    return making;
  }

  async close(): Promise<void> {
    await (await this.#pool)?.close();
  }

  async #make(demand: Demand): Promise<Case[]> {
    // Two threads even on one core, and one job to each, so that a slow task leaves a way round it.
    const { packs, workers = Math.max(2, availableParallelism() - 1) } = this.#options;
    this.#pool ??= openPool(workers, { jobsPerThread: 1 });
    const made = await (await this.#pool).run("demand", { ...demand, packFolders: packs });
    if (!("failed" in made)) return domainNamed(made.domain).cases(made);
    const [status, advice] =
      "timedOut" in made ? ([503, "Try again."] as const) : ([422, "Try another seed."] as const);
    throw new Refusal(status, `No proven task was made (${made.failed}). ${made.wayOut ?? advice}`);
  }
}
