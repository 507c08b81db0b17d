import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const FLUSH_LENGTH = 1 << 16;

/** A file that is written a piece at a time, and hashed on the way. */
export class GrowingFile {
  readonly #file: string;
  readonly #hash = createHash("sha256");
  #pending = "";

  constructor(folder: string, path: string) {
    this.#file = join(folder, path);
    mkdirSync(dirname(this.#file), { recursive: true });
    writeFileSync(this.#file, "");
  }

  append(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= FLUSH_LENGTH) this.#flush();
  }

  /** Writes what is pending, and returns the SHA-256 of the file so far. */
  finish(): string {
    this.#flush();
    return this.#hash.copy().digest("hex");
  }

  #flush(): void {
    this.#hash.update(this.#pending);
    appendFileSync(this.#file, this.#pending);
    this.#pending = "";
  }
}

/** Files that many tasks share, as JSON lists or as JSON lines, growing by one entry at a time. */
export class Listings {
  readonly #folder: string;
  readonly #files = new Map<string, GrowingFile>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  add(path: string, entry: unknown): void {
    const started = this.#files.get(path);
    const file = started ?? new GrowingFile(this.#folder, path);
    this.#files.set(path, file);
    if (path.endsWith(".jsonl")) file.append(`${JSON.stringify(entry)}\n`);
    else file.append(`${started ? "," : "["}\n  ${JSON.stringify(entry, null, 2).replaceAll("\n", "\n  ")}`);
  }

  /** Returns each file's SHA-256, by its path. */
  finish(): Record<string, string> {
    for (const [path, file] of this.#files) if (!path.endsWith(".jsonl")) file.append("\n]\n");
    return Object.fromEntries([...this.#files].map(([path, file]) => [path, file.finish()]));
  }
}
