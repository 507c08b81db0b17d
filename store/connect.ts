import { existsSync, mkdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { InputError, messageOf } from "../model/errors.js";
import { migrate } from "./schema.js";

export const DEFAULT_WORKSPACE = ".planforge";
export const DATABASE_FILE = "workspace.db";

const LOCK_WAIT_MILLISECONDS = 60_000;
const CREATION_MILLISECONDS = 3000;

export function hasWorkspace(folder: string): boolean {
  return existsSync(join(folder, DATABASE_FILE));
}

function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
}

/** SQLite takes a file of up to one byte for a new database. One that has just appeared is another process's to fill. */
function refuseIfEmptied(file: string): void {
  for (let waited = 0; existsSync(file); waited += 10) {
    const { size, mtimeMs } = statSync(file);
    if (size > 1) return;
    if (Math.max(waited, Date.now() - mtimeMs) > CREATION_MILLISECONDS) {
      const cause = "the file is empty, as after a copy that failed or a full disk";
      throw new InputError({ file, cause, fix: "Restore it from a backup, or delete it to start a new workspace." });
    }
    pause();
  }
}

/** SQLite does not wait for the lock that this needs, so two processes that create one workspace must take turns. */
function useWriteAheadLog(database: Sqlite.Database): void {
  for (let waited = 0; ; waited += 10) {
    try {
      database.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY" || waited > LOCK_WAIT_MILLISECONDS) throw error;
      pause();
    }
  }
}

/** `:memory:` as the folder gives an empty workspace that is never saved. */
export function connect(folder: string, create: boolean): Sqlite.Database {
  const inMemory = folder === ":memory:";
  if (!inMemory && !create && !hasWorkspace(folder)) {
    const fix = "Make tasks first with `planforge generate`, or name another with --workspace.";
    throw new InputError({ file: folder, cause: "there is no workspace here", fix });
  }
  // Loaded here, so that commands on folders never need the native module.
  const Database: typeof Sqlite = createRequire(import.meta.url)("better-sqlite3");
  const file = inMemory ? folder : join(folder, DATABASE_FILE);
  let database: Sqlite.Database | undefined;
  try {
    if (!inMemory) {
      mkdirSync(folder, { recursive: true });
      refuseIfEmptied(file);
    }
    database = new Database(file, { timeout: LOCK_WAIT_MILLISECONDS });
    migrate(database);
    useWriteAheadLog(database);
    database.pragma("synchronous = NORMAL");
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof InputError || !/^(SQLITE_|E[A-Z]+$)/.test(String((error as { code?: string }).code)))
      throw error;
    const fix = "Check the path, its permissions and the free space, or choose another --workspace.";
    throw new InputError({ file, cause: `the workspace can't be opened (${messageOf(error)})`, fix });
  }
}
