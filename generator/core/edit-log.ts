import type { SandboxEdit } from "../../model/task.js";

const asText = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** The changes that one task's stages make to its sandbox. A record goes by the name that a reviewer would know. */
export class EditLog {
  readonly edits: SandboxEdit[] = [];

  constructor(public stage: SandboxEdit["stage"]) {}

  at(stage: SandboxEdit["stage"]): this {
    this.stage = stage;
    return this;
  }

  drop(table: string, record: string, reason: string): void {
    this.edits.push({ stage: this.stage, action: "drop", table, record, reason });
  }

  add(table: string, record: string, reason: string): void {
    this.edits.push({ stage: this.stage, action: "add", table, record, reason });
  }

  /** A field that keeps its value is not logged. */
  set(table: string, record: string, change: { field: string; from: unknown; to: unknown }, reason: string): void {
    const [from, to] = [asText(change.from), asText(change.to)];
    if (from === to) return;
    this.edits.push({ stage: this.stage, action: "set", table, record, change: { ...change, from, to }, reason });
  }
}
