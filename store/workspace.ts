import type { Database, Statement } from "better-sqlite3";
import { InputError, must } from "../model/errors.js";
import { meaningsOf } from "../model/meaning.js";
import { suggest } from "../model/nearest.js";
import type { Runs } from "../model/pass-rate.js";
import type { Task } from "../model/task.js";
import { compress, decompress, type PackedBody, unpackBody } from "./body.js";
import { connect, DEFAULT_WORKSPACE } from "./connect.js";
import { SUMMARY_COLUMNS, summaryOf, TASK_ORDER, whereClause } from "./query.js";
import type { ReviewState, TaskFilter, TaskRecord, TaskSummary } from "./record.js";
import { termsOf } from "./search.js";

export interface EventDetail {
  readonly reason?: string | null | undefined;
  readonly decided?: ReviewState["decided"];
  /** Texts before and after, by what they are: a language's question, the constraints, the key. */
  readonly changes?: readonly { readonly what: string; readonly from: string; readonly to: string }[];
}

export interface TaskEvent {
  readonly number: number;
  /** The task's revision after it. */
  readonly revision: number;
  readonly at: string;
  readonly who: string;
  readonly action: string;
  readonly detail: unknown;
}

const BACK_TO_PENDING = "status = 'pending', decided = NULL, reviewer = NULL, reason = NULL";

/** The tasks of one project, in one SQLite file. Several processes may use it at once. */
export class Workspace {
  readonly folder: string;
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();

  /** Without `create`, a folder that holds no workspace is an error. */
  constructor(folder = DEFAULT_WORKSPACE, { create = false } = {}) {
    this.folder = folder;
    this.#database = connect(folder, create);
  }

  close(): void {
    this.#database.close();
  }

  /** For the queries of the other files in store/. */
  statement(sql: string): Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** Takes the write lock first: SQLite refuses, rather than waits, when a reader later wants to write. */
  transaction<T>(work: () => T): T {
    return this.#database.transaction(work).immediate();
  }

  /** Several reads of one state, without holding up a writer. */
  snapshot<T>(read: () => T): T {
    return this.#database.transaction(read).deferred();
  }

  has(id: string): boolean {
    return this.statement("SELECT 1 FROM tasks WHERE id = ?").get(id) !== undefined;
  }

  /** Stores the tasks that are new, and says how many those were. */
  add(records: readonly TaskRecord[]): number {
    return this.transaction(() => {
      let added = 0;
      for (const { columns, wording, terms, body } of records) {
        const names = Object.keys(columns);
        const insert = `INSERT INTO tasks (${names}) VALUES (${names.map((name) => `@${name}`)}) ON CONFLICT (id) DO NOTHING`;
        const { changes, lastInsertRowid: seq } = this.statement(insert).run(columns);
        if (changes === 0) continue;
        this.statement("INSERT INTO wordings VALUES (?, ?)").run(seq, wording);
        this.statement("INSERT INTO words (rowid, terms) VALUES (?, ?)").run(seq, terms);
        this.#putBody(seq, body);
        added++;
      }
      return added;
    });
  }

  /** Stores an edited task in its old place. It goes back to pending, and agents' results on it are forgotten. */
  replace({ columns: { lineage: _kept, ...columns }, wording, terms, body }: TaskRecord): void {
    this.transaction(() => {
      const assignments = Object.keys(columns).map((name) => `${name} = @${name}`);
      const update = `UPDATE tasks SET ${assignments}, ${BACK_TO_PENDING} WHERE id = @id RETURNING seq`;
      this.#putBody((must(this.statement(update).get(columns), `task ${columns.id}`) as { seq: number }).seq, body);
      this.#putWording(columns.id, wording, terms);
    });
  }

  /** Like `replace`, for the questions alone. */
  setWording(id: string, wording: Task["wording"]): void {
    this.transaction(() => this.#putWording(id, JSON.stringify(wording), termsOf({ ...this.task(id), wording })));
  }

  setReview(id: string, change: Partial<ReviewState>): void {
    this.transaction(() => {
      const { status, decided, reviewer, reason, flag } = { ...this.summary(id), ...change };
      this.statement(
        "UPDATE tasks SET status = ?, decided = ?, reviewer = ?, reason = ?, flag = ?, revision = revision + 1 WHERE id = ?",
      ).run(status, decided, reviewer, reason, flag, id);
    });
  }

  /** Stores a task's latest run. With `model`, it also replaces that model's own, and leaves the other models'. */
  setRuns(id: string, { runs, passes, model }: Runs & { readonly model?: string }): void {
    const own = JSON.stringify(model === undefined ? {} : { [model]: { runs, passes } });
    const update = "UPDATE tasks SET runs = ?, passes = ?, pass_rates = json_patch(pass_rates, ?) WHERE id = ?";
    this.statement(update).run(runs, passes, own, id);
  }

  /** The full id, from its start. */
  resolve(prefix: string): string {
    const start = prefix.trim().toLowerCase();
    const query = "SELECT id FROM tasks WHERE id >= ? AND id < ? || 'g' LIMIT 2";
    const [id, another] = (start ? this.statement(query).pluck().all(start, start) : []) as string[];
    if (id !== undefined && another === undefined) return id;
    throw new InputError({
      file: this.folder,
      cause:
        id === undefined ? `there is no task "${prefix}"` : `"${prefix}" starts more than one id (${id}, ${another})`,
      fix: "See the ids with `planforge review list`.",
    });
  }

  summary(id: string): TaskSummary {
    return summaryOf(this.statement(`SELECT ${SUMMARY_COLUMNS} FROM tasks WHERE id = ?`).get(this.resolve(id)));
  }

  list(filter: TaskFilter = {}): TaskSummary[] {
    this.#refuseUnknownModels(filter);
    const { sql, values } = whereClause(filter);
    const query = `SELECT ${SUMMARY_COLUMNS} FROM tasks WHERE ${sql} ORDER BY ${TASK_ORDER} LIMIT ?`;
    return this.statement(query)
      .all(...values, filter.limit ?? -1)
      .map(summaryOf);
  }

  count(filter: TaskFilter = {}): number {
    this.#refuseUnknownModels(filter);
    const { sql, values } = whereClause(filter);
    return this.statement(`SELECT count(*) FROM tasks WHERE ${sql}`)
      .pluck()
      .get(...values) as number;
  }

  task(id: string): Task {
    const query = "SELECT body, wording FROM tasks JOIN bodies USING (seq) JOIN wordings USING (seq) WHERE id = ?";
    const row = this.statement(query).get(this.resolve(id)) as { body: Buffer; wording: string };
    const longText = (hash: string): string =>
      decompress(this.statement("SELECT text FROM long_texts WHERE hash = ?").pluck().get(hash) as Buffer);
    return { ...(unpackBody(row.body, longText) as Omit<Task, "wording">), wording: JSON.parse(row.wording) };
  }

  /** Adds to a task's history, after the change itself. The review page shows a `detail` that is an `EventDetail`. */
  record(id: string, { who, action, detail }: Pick<TaskEvent, "who" | "action" | "detail">): void {
    const insert = "INSERT INTO events (task_id, revision, at, who, action, detail) VALUES (?, ?, ?, ?, ?, ?)";
    this.statement(insert).run(
      id,
      this.summary(id).revision,
      new Date().toISOString(),
      who,
      action,
      JSON.stringify(detail ?? null),
    );
  }

  /** Oldest first. */
  history(id: string): TaskEvent[] {
    const query = "SELECT number, revision, at, who, action, detail FROM events WHERE task_id = ? ORDER BY number";
    const rows = this.statement(query).all(this.resolve(id)) as (TaskEvent & { detail: string })[];
    return rows.map((row) => ({ ...row, detail: JSON.parse(row.detail) }));
  }

  /** A misspelt name would otherwise look like a model whose rates are all out of range. */
  #refuseUnknownModels({ passRates }: TaskFilter): void {
    if (!passRates) return;
    const query = "SELECT DISTINCT key FROM tasks, json_each(pass_rates) ORDER BY key";
    const known = this.statement(query).pluck().all() as string[];
    const unknown = passRates.find(({ model }) => !known.includes(model))?.model;
    if (unknown === undefined) return;
    const fix = known.length > 0 ? suggest(unknown, known) : "Measure them with `planforge run`.";
    throw new InputError({ place: "--pass-rate", cause: `no task has a pass rate for "${unknown}"`, fix });
  }

  #putWording(id: string, wording: string, terms: string): void {
    const seq = this.statement("SELECT seq FROM tasks WHERE id = ?").pluck().get(id);
    this.statement("UPDATE wordings SET wording = ? WHERE seq = ?").run(wording, seq);
    this.statement("UPDATE words SET terms = ? WHERE rowid = CAST(? AS INTEGER)").run(terms, seq);
    this.statement(
      `UPDATE tasks SET ${BACK_TO_PENDING}, meaning = ?, runs = 0, passes = 0, pass_rates = '{}', revision = revision + 1 WHERE id = ?`,
    ).run(JSON.stringify(meaningsOf(JSON.parse(wording))), id);
  }

  #putBody(seq: number | bigint, { bytes, longTexts }: PackedBody): void {
    this.statement("INSERT OR REPLACE INTO bodies VALUES (?, ?)").run(seq, bytes);
    for (const [hash, text] of longTexts) {
      if (this.statement("SELECT 1 FROM long_texts WHERE hash = ?").get(hash)) continue;
      this.statement("INSERT INTO long_texts VALUES (?, ?)").run(hash, compress(text));
    }
  }
}

/** Opens a workspace for the length of some work. */
export async function withWorkspace<T>(
  folder: string | undefined,
  options: { create?: boolean },
  work: (workspace: Workspace) => T | Promise<T>,
): Promise<T> {
  const workspace = new Workspace(folder, options);
  try {
    return await work(workspace);
  } finally {
    workspace.close();
  }
}
