import { InputError } from "../../model/errors.js";
import type { Case } from "../../model/task.js";
import { findScorableTasks } from "../../pipeline/export/sealed.js";
import { CaseReader, type TaskRef, type TaskSource } from "../../pipeline/sources.js";
import { Recent } from "./recent.js";

/** The tasks of a source by id. Each is read when first asked for, and only the latest few are kept. */
export class Shelf {
  /** Which plug-ins the tasks that are left out need. */
  readonly notes: readonly string[];
  readonly #refs: ReadonlyMap<string, TaskRef>;
  readonly #reader = new CaseReader();
  readonly #kept = new Recent<TaskRef, readonly Case[]>();

  /** Without a source, it is empty. */
  constructor(source: TaskSource | undefined) {
    const refs = source ? findScorableTasks(source) : [];
    const { tasks, notes } = this.#reader.withoutMissing(refs);
    this.#refs = new Map(tasks.map((ref) => [ref.id, ref]));
    this.notes = notes;
    if (source && this.#refs.size === 0) {
      this.close();
      const fix = notes.join(" ") || "Make some with `planforge generate`.";
      throw new InputError({ cause: "There are no tasks to serve", fix });
    }
  }

  get size(): number {
    return this.#refs.size;
  }

  ids(offset: number, limit: number): string[] {
    return [...this.#refs.keys()].slice(offset, offset + limit);
  }

  /** A workspace's task goes by its own id, which means its first language, or by a case's, as `travel/zh/ID`. */
  find(id: string): Case | undefined {
    const ref = this.#refs.get(id) ?? this.#refs.get(id.slice(id.lastIndexOf("/") + 1));
    if (!ref) return undefined;
    const cases = this.#kept.get(ref) ?? this.#kept.put(ref, this.#reader.read(ref));
    return ref.id === id ? cases[0] : cases.find((taskCase) => taskCase.id === id);
  }

  /** What to say of an id that `find` does not know. */
  unknown(id: string): string {
    const [example] = this.#refs.keys();
    const hint = example ? `The ids here look like ${example}.` : "None is stored here: give a `domain` and a `seed`.";
    return `There is no task "${id.slice(0, 100)}". ${hint}`;
  }

  close(): void {
    this.#reader.close();
  }
}
