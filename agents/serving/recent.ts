/** A published trip with its road table takes several megabytes. */
const TASKS_KEPT = 64;

/** The tasks that were asked for last. */
export class Recent<Key, Value> {
  /** The least recently used first. */
  readonly #kept = new Map<Key, Value>();

  get(key: Key): Value | undefined {
    const value = this.#kept.get(key);
    return value === undefined ? undefined : this.put(key, value);
  }

  put(key: Key, value: Value): Value {
    this.#kept.delete(key);
    this.#kept.set(key, value);
    const [oldest] = this.#kept.keys();
    if (oldest !== undefined && this.#kept.size > TASKS_KEPT) this.#kept.delete(oldest);
    return value;
  }
}
