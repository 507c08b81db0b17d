import { appendFileSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { conform, isFile, namesIn, parseJson, readJson } from "../../input/files.js";
import { InputError, must } from "../../model/errors.js";
import { sha256 } from "../../model/hash.js";
import type { Case } from "../../model/task.js";
import { isHidden, writeInto } from "../../output/folder.js";
import { addToLedger, readLedger, release } from "../../output/ownership.js";
import { domainNamed } from "../../pipeline/domains.js";
import type { Submission } from "../episode.js";
import { type Attempt, attemptSchema, hashOfCase } from "./attempt.js";
import type { Played } from "./play.js";

const SETTINGS_FILE = "run.json";
const RESULTS_FILE = "results.jsonl";
const REPORT_FILES = ["report.json", "report.html"];
const NEWLINE = 10;

/** What must not change between the parts of one run, by the flag that sets it. */
export type Settings = Readonly<Record<string, unknown>>;

/** Returns the settings of the run that goes on, if one does. */
function refuseOtherRun(folder: string, settings: Settings): Settings | undefined {
  const file = join(folder, SETTINGS_FILE);
  const earlier = isFile(file) ? conform(z.record(z.string(), z.unknown()), readJson(file), file) : {};
  if (!("--model" in earlier)) {
    if (namesIn(folder).every(isHidden)) return undefined;
    const cause = "this folder holds files and is not an earlier run, so it is left as it is";
    throw new InputError({ file: folder, cause, fix: "Choose a new or empty folder for --out." });
  }
  if (!isFile(join(folder, RESULTS_FILE))) return undefined;
  for (const [name, value] of Object.entries(settings)) {
    const [before, now] = [earlier[name], value].map((it) => JSON.stringify(it) ?? "none");
    if (before === now) continue;
    const cause = `this run was begun with ${name} ${before}, not ${now}`;
    throw new InputError({ file: folder, cause, fix: "Use the same to go on with it, or choose another --out." });
  }
  return earlier;
}

function* attemptsIn(file: string): Iterable<Attempt> {
  if (!isFile(file)) return;
  const bytes = readFileSync(file);
  // A run that was killed may have left half a line, and that episode is played again.
  const whole = bytes.lastIndexOf(NEWLINE) + 1;
  if (whole < bytes.length) truncateSync(file, whole);
  for (let start = 0, line = 1; start < whole; line++) {
    const end = bytes.indexOf(NEWLINE, start);
    const text = bytes.toString("utf8", start, end).trim();
    if (text !== "") yield conform(attemptSchema, parseJson(text, file, `line ${line}`), file, `line ${line}`);
    start = end + 1;
  }
}

export function trajectoryPath({ id, run }: Pick<Attempt, "id" | "run">): string {
  return `trajectories/${id}/run-${run}.json`;
}

/** The folder of one model's run on one set of tasks. An episode counts as done once its line is in `results.jsonl`. */
export class RunFolder {
  /** How the run differs from its settings, in this command or an earlier one. */
  readonly changes: string[];
  readonly #folder: string;
  readonly #settings: Settings;
  readonly #written: Map<string, string[]>;
  readonly #attempts = new Map<string, Attempt>();

  constructor(folder: string, settings: Settings) {
    if (isFile(folder))
      throw new InputError({ file: folder, cause: "this is a file", fix: "Name a folder for --out." });
    const earlier = refuseOtherRun(folder, settings);
    this.changes = z.array(z.string()).catch([]).parse(earlier?.changes);
    this.#settings = settings;
    mkdirSync(folder, { recursive: true });
    this.#folder = folder;
    this.#written = readLedger(folder);
    // Before any episode is paid for.
    for (const path of REPORT_FILES) release(folder, path, this.#written);
    if (!earlier) this.#writeSettings();
    for (const attempt of attemptsIn(join(folder, RESULTS_FILE))) this.#attempts.set(trajectoryPath(attempt), attempt);
  }

  #writeSettings(): void {
    this.write(SETTINGS_FILE, `${JSON.stringify({ ...this.#settings, changes: this.changes }, null, 2)}\n`);
  }

  /** False if it was known. */
  noteChange(change: string): boolean {
    if (this.changes.includes(change)) return false;
    this.changes.push(change);
    this.#writeSettings();
    return true;
  }

  /** The earlier attempt, unless the task has changed since. */
  find(taskCase: Case, run: number): Attempt | undefined {
    const attempt = this.#attempts.get(trajectoryPath({ id: taskCase.id, run }));
    return attempt?.hash === hashOfCase(taskCase) ? attempt : undefined;
  }

  save(attempt: Attempt, { transcript: { record: messages }, note }: Played, { answer, score }: Submission): void {
    const { id, run, domain } = attempt;
    const [extension, content] =
      "json" in answer
        ? [".json", JSON.stringify(answer.json, null, 2)]
        : [".txt", "text" in answer ? answer.text : ""];
    const path = domainNamed(domain)
      .scoring.answerPaths(id)
      .find((candidate) => candidate.endsWith(extension));
    this.write(`answers/run-${run}/${must(path, "a place for the answer")}`, content);
    this.write(trajectoryPath(attempt), JSON.stringify({ ...attempt, score, note, messages }, null, 1));
    appendFileSync(join(this.#folder, RESULTS_FILE), `${JSON.stringify(attempt)}\n`);
  }

  write(path: string, content: string): void {
    release(this.#folder, path, this.#written);
    const hash = sha256(content);
    // The ledger first, so that a run that is killed in between can go on.
    addToLedger(this.#folder, path, hash);
    this.#written.set(path, [...(this.#written.get(path) ?? []), hash]);
    writeInto(this.#folder, { path, content });
  }
}
