import { statSync } from "node:fs";
import { isFile } from "./files.js";

/** One for each level or language. */
const FILES_KEPT = 3;

/** For a list that is asked for task by task: it is read again only when it has changed. */
export function remembering<T>(read: (file: string) => T): (file: string) => T {
  const recent = new Map<string, { version: string; value: T }>();
  return (file) => {
    const { size, mtimeNs, ino } = isFile(file) ? statSync(file, { bigint: true }) : { size: 0, mtimeNs: 0, ino: 0 };
    const version = `${size} ${mtimeNs} ${ino}`;
    const known = recent.get(file);
    if (known?.version === version) return known.value;
    const value = read(file);
    for (const stale of [...recent.keys()].slice(0, 1 - FILES_KEPT)) recent.delete(stale);
    recent.set(file, { version, value });
    return value;
  };
}
