import type { Database } from "better-sqlite3";
import { InputError } from "../model/errors.js";

/** "pfrg", so that another program's database is never mistaken for a workspace. */
const APPLICATION_ID = 0x70667267;

/** Step n takes a workspace from version n to n + 1. A released step is never changed: add another. */
export const MIGRATIONS: readonly string[] = [
  `
  -- Narrow, so that listing and counting never read a sandbox.
  CREATE TABLE tasks (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    domain TEXT NOT NULL,
    group_name TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    theme TEXT NOT NULL,
    languages TEXT NOT NULL,
    kinds TEXT NOT NULL,
    seed TEXT NOT NULL,
    position INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    lineage TEXT NOT NULL,
    verdict TEXT NOT NULL,
    margin INTEGER,
    tool_calls INTEGER,
    traps INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'approved', 'rejected')),
    decided TEXT CHECK (decided IN ('opened', 'bulk')),
    reviewer TEXT,
    reason TEXT,
    flag TEXT,
    runs INTEGER NOT NULL DEFAULT 0,
    passes INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 1,
    CHECK (status <> 'approved' OR verdict = 'unique')
  );
  CREATE TABLE wordings (seq INTEGER PRIMARY KEY REFERENCES tasks, wording TEXT NOT NULL);
  CREATE TABLE bodies (seq INTEGER PRIMARY KEY REFERENCES tasks, body BLOB NOT NULL);
  -- Long texts that many tasks hold, such as a city's road table, are kept once.
  CREATE TABLE long_texts (hash TEXT PRIMARY KEY, text BLOB NOT NULL);
  -- Flagged tasks first, then in the order in which they came.
  CREATE INDEX tasks_in_queue ON tasks ((flag IS NULL) * 4294967296 + seq, status, domain, group_name, difficulty, flag);
  -- Kept by triggers, so that the queue's counts never read the tasks. Tasks are never deleted.
  CREATE TABLE tallies (
    status TEXT, domain TEXT, group_name TEXT, difficulty TEXT, flagged INTEGER, count INTEGER NOT NULL,
    PRIMARY KEY (status, domain, group_name, difficulty, flagged)
  ) WITHOUT ROWID;
  CREATE TRIGGER tally_new AFTER INSERT ON tasks BEGIN
    INSERT INTO tallies VALUES (new.status, new.domain, new.group_name, new.difficulty, new.flag IS NOT NULL, 1)
      ON CONFLICT DO UPDATE SET count = count + 1;
  END;
  CREATE TRIGGER tally_changed AFTER UPDATE OF status, domain, group_name, difficulty, flag ON tasks BEGIN
    INSERT INTO tallies VALUES
      (old.status, old.domain, old.group_name, old.difficulty, old.flag IS NOT NULL, -1),
      (new.status, new.domain, new.group_name, new.difficulty, new.flag IS NOT NULL, 1)
      ON CONFLICT DO UPDATE SET count = count + excluded.count;
  END;
  -- Which tasks hold which words, by seq. It keeps neither the text nor where in it a word stands.
  CREATE VIRTUAL TABLE words USING fts5 (terms, content = '', contentless_delete = 1, detail = none);
  -- A decision on one or more tasks, which is undone as a whole.
  CREATE TABLE decisions (number INTEGER PRIMARY KEY, who TEXT NOT NULL, undone INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE events (
    number INTEGER PRIMARY KEY,
    task_id TEXT NOT NULL REFERENCES tasks (id),
    -- The task's revision after the event.
    revision INTEGER NOT NULL,
    at TEXT NOT NULL,
    who TEXT NOT NULL,
    action TEXT NOT NULL,
    detail TEXT NOT NULL,
    decision INTEGER REFERENCES decisions
  );
  CREATE INDEX events_by_task ON events (task_id);
  CREATE INDEX events_by_decision ON events (decision) WHERE decision IS NOT NULL;
  CREATE TABLE audits (number INTEGER PRIMARY KEY, at TEXT NOT NULL, who TEXT NOT NULL, strata TEXT NOT NULL);
  CREATE TABLE audit_tasks (
    audit INTEGER NOT NULL REFERENCES audits,
    seq INTEGER NOT NULL REFERENCES tasks,
    place INTEGER NOT NULL,
    stratum TEXT NOT NULL,
    drawn_revision INTEGER NOT NULL,
    PRIMARY KEY (audit, seq)
  ) WITHOUT ROWID;
  `,
  `
  -- As JSON. Tasks that were stored in format 1 have none.
  ALTER TABLE tasks ADD COLUMN hardness TEXT;
  -- PassRates, as JSON. Format 1 kept only the latest run's, in runs and passes, and not whose it was.
  ALTER TABLE tasks ADD COLUMN pass_rates TEXT NOT NULL DEFAULT '{}';
  -- As JSON, by language. Format 1 stored a model's draft only once it was read back, and had a person confirm nothing.
  ALTER TABLE tasks ADD COLUMN meaning TEXT NOT NULL DEFAULT '{}';
  UPDATE tasks SET meaning = (
    SELECT json_group_object(key, CASE value ->> 'source'
      WHEN 'template' THEN 'template' WHEN 'model' THEN 'read-back' ELSE 'unconfirmed' END)
    FROM wordings, json_each(wording) WHERE wordings.seq = tasks.seq
  );
  -- Unconfirmed tasks first, then flagged ones, then in the order in which they came.
  DROP INDEX tasks_in_queue;
  CREATE INDEX tasks_in_queue ON tasks (
    ((instr(meaning, 'unconfirmed') = 0) * 2 + (flag IS NULL)) * 4294967296 + seq,
    status, domain, group_name, difficulty, flag
  );
  -- The TaskFilter that a sample was drawn with, and the tasks that it matched. Format 1 kept neither.
  ALTER TABLE audits ADD COLUMN filter TEXT;
  CREATE TABLE audit_populations (
    audit INTEGER NOT NULL REFERENCES audits,
    seq INTEGER NOT NULL REFERENCES tasks,
    PRIMARY KEY (audit, seq)
  ) WITHOUT ROWID;
  -- The task that each browser tab has open, until a time in milliseconds unless the tab says so again.
  CREATE TABLE readers (tab TEXT PRIMARY KEY, who TEXT NOT NULL, task_id TEXT NOT NULL, until INTEGER NOT NULL);
  `,
];

/** Brings a database up to date, all at once or not at all. */
export function migrate(database: Database, migrations: readonly string[] = MIGRATIONS): void {
  const versionNow = (): number => {
    const [owner, version, tables] = database
      .prepare("SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version")
      .raw()
      .get() as [number, number, number];
    const file = database.name;
    if (owner !== APPLICATION_ID && tables > 0) {
      throw new InputError({
        file,
        cause: "this database is not a planforge workspace",
        fix: "Choose another --workspace.",
      });
    }
    if (version > migrations.length) {
      const cause = `the workspace has format ${version}, and this planforge reads up to ${migrations.length}`;
      throw new InputError({ file, cause, fix: "Upgrade planforge." });
    }
    return version;
  };
  if (versionNow() === migrations.length) return;
  database
    .transaction(() => {
      // Read again under the lock: another process may have migrated meanwhile.
      for (const step of migrations.slice(versionNow())) database.exec(step);
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}
