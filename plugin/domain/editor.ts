import { EditLog } from "../../generator/core/edit-log.js";
import type { Constraint } from "../../model/request.js";
import type { SandboxEdit } from "../../model/task.js";
import { PluginError } from "../error.js";
import type { Editor, Problem } from "../types/problem.js";
import { type AnyRecord, recordLabel } from "./parts.js";

/** Holds the problem while a task is made. Each change gives a new problem object, and an entry in the log. */
export class ProblemEditor implements Editor {
  readonly log: EditLog;

  constructor(
    public problem: Problem,
    stage: SandboxEdit["stage"],
  ) {
    this.log = new EditLog(stage);
  }

  find(table: string, id: string): AnyRecord | undefined {
    return this.problem.tables[table]?.find((record) => record.id === id);
  }

  constrain(constraint: Constraint): void {
    this.problem = { ...this.problem, constraints: [...this.problem.constraints, constraint] };
  }

  set(table: string, id: string, fields: Partial<AnyRecord>, reason: string): void {
    const old = this.#record(table, id);
    for (const [field, to] of Object.entries(fields))
      this.log.set(table, recordLabel(old), { field, from: old[field], to }, reason);
    this.#change(table, (records) => records.map((record) => (record === old ? { ...old, ...fields } : record)));
  }

  add(table: string, record: AnyRecord, reason: string): void {
    this.log.add(table, recordLabel(record), reason);
    this.#change(table, (records) => [...records, record]);
  }

  drop(table: string, id: string, reason: string): void {
    const old = this.#record(table, id);
    this.log.drop(table, recordLabel(old), reason);
    this.#change(table, (records) => records.filter((record) => record !== old));
  }

  #record(table: string, id: string): AnyRecord {
    const record = this.find(table, id);
    if (record) return record;
    throw new PluginError(
      `the table ${table} has no record "${id}" to change or drop`,
      "Check the ids that `edit` and `ilp.choice` are given.",
    );
  }

  #change(table: string, change: (records: readonly AnyRecord[]) => AnyRecord[]): void {
    const { tables } = this.problem;
    this.problem = { ...this.problem, tables: { ...tables, [table]: change(tables[table] ?? []) } };
  }
}
