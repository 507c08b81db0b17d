import type { Environment } from "./environment.js";
import type { InputProblem } from "./errors.js";
import type { Solving, Uniqueness } from "./ilp.js";
import type { ByLanguage, Language } from "./language.js";
import type { OpenPack, OutputFile, PackDraft, PackTools } from "./pack.js";
import type { Picturing } from "./picture.js";
import type { Playing } from "./player.js";
import type { Random } from "./random.js";
import type { Constraint, KindInfo, Parameters, Request, Values } from "./request.js";
import type { Scoring } from "./score.js";
import type { Case, Difficulty, Draft, SandboxEdit, Task } from "./task.js";
import type { Verification } from "./verdict.js";
import type { MarkedText, Secret, Wish } from "./wish.js";

/** The options of `generate`, as typed. Each domain reads the flags that it declares. */
export interface GenerateOptions {
  readonly difficulty: Difficulty;
  /** Kinds to draw from: names, or `all`. Absent: the published ones. */
  readonly kinds?: readonly string[];
  readonly flags: Readonly<Record<string, string | undefined>>;
  /** For what all variants of a run must agree on, such as the order in which cities take turns. */
  readonly seed?: string | number;
}

/** One sort of task that a run is split over. The settings are complete, and are part of each task's identity. */
export interface Variant {
  readonly group: string;
  readonly settings: Values;
}

/** One task to make. */
export interface Order {
  readonly settings: Values;
  /** Its place among the tasks of these settings and this seed. A mix taken from it holds in small runs too. */
  readonly index: number;
  readonly random: Random;
  /** Shared by all tasks of these settings and this seed, or all variations of a spec. Only ever fork it. */
  readonly series: Random;
}

/** What an author fixes; the seed fills in the rest. Parameters may be left out of a constraint. */
export interface Spec {
  readonly difficulty?: Difficulty;
  readonly languages?: readonly Language[];
  readonly skeleton: Values;
  readonly constraints: readonly Constraint[];
  /** Add no constraint to those given, as when the author wrote the question. */
  readonly closed: boolean;
  /** Environment kinds that must be traps. */
  readonly traps: readonly string[];
  /** The wanted answer, by slot: { hotel: "…" } or { "item 1": "…" }. */
  readonly key: Readonly<Record<string, string>>;
}

/** Why no task came of an order or a spec. */
export interface Failure {
  readonly failed: string;
  /** A concrete way out, with figures. */
  readonly wayOut?: string;
}

/** A mistake in a spec or an edit, at a path such as ["constraints", 2, "params", "brand"]. */
export interface Mistake extends Pick<InputProblem, "cause" | "fix"> {
  readonly path: readonly (string | number)[];
}

export interface Packs<Pack> {
  /** Reads and combines pack folders. With none, the built-in pack. */
  open(folders: readonly string[]): OpenPack<Pack>;
  /** A pack from this domain's tasks in DeepPlanning folders; undefined if they hold none. */
  fromPublished(folders: readonly string[]): PackDraft | undefined;
}

export interface Generation<Problem, Key, Reference, Pack> {
  /** The domain's own flags of `generate`, each with its help text. */
  readonly flags: Readonly<Record<string, string>>;
  /** Validates the options and fills in defaults. Throws `InputError`. */
  variants(options: GenerateOptions, pack: Pack): Variant[];
  /** A proven task. Retries inside, a counted number of times, without changing the sort of task. */
  draw(order: Order, pack: Pack, solving: Solving): Draft<Problem, Key, Reference> | Failure;
}

export interface Statement<Problem, Key> {
  readonly kinds: readonly KindInfo[];
  readonly skeleton: Parameters;
  /** What the question asks, with names as they are written in that language. */
  request(problem: Problem, language: Language): Request;
  /** The template wording. */
  question(problem: Problem, language: Language, random: Random): string;
  /** The same text for the same stream, with the place of each wish that it can mark. */
  markedQuestion?(problem: Problem, language: Language, random: Random): MarkedText;
  wishes(problem: Problem, language: Language): Wish[];
  secrets(problem: Problem, key: Key, language: Language): Secret[];
}

/** Where a case lies in a DeepPlanning folder. Plain data, so that another thread can read it. */
export interface CaseLocation {
  readonly id: string;
  readonly domain: string;
  readonly folder: string;
}

export interface ExportedCase {
  readonly id: string;
  /** The sandbox and the reference. */
  readonly files: readonly OutputFile[];
  /** Its entry in a JSON list that the cases of a series share. */
  readonly listing: { readonly path: string; readonly entry: unknown };
}

export interface Layout<Problem, Key, Reference> {
  /** This domain's cases at or below a path, in order. A case that is listed but has no folder is among them. */
  find(path: string): CaseLocation[];
  /** Throws `InputError` with the file, place and cause. */
  /** The answer that was exported with the case, if it is still there. It may be anything. */
  reference?(location: CaseLocation): unknown;
  read(location: CaseLocation): Case<Problem, Key>;
  /** Where a found case belongs in a whole layout, with its entry in its list as it stands, if it has one. */
  home(location: CaseLocation): { readonly folder: string; readonly listing?: ExportedCase["listing"] };
  /** Tasks of one series are numbered together. */
  series(group: string): string;
  /** One case for each language. `position` counts from 0 within the series. `sealed` leaves out keys and references. */
  write(task: Task<Problem, Key, Reference>, position: number, options: { sealed: boolean }): ExportedCase[];
  /** What the official harness would refuse or could not check. */
  warnings(task: Task<Problem, Key, Reference>): string[];
}

export interface Repair {
  readonly edits: readonly SandboxEdit[];
  /** Replacements for files of the case's folder, by their path inside it. */
  readonly files: readonly OutputFile[];
  /** The case's new entry in its list, where that changes. */
  readonly listing?: ExportedCase["listing"];
}

export interface Authoring<Problem, Key, Reference, Pack> {
  /** The skeleton fields that a spec may fix, and the environment kinds that it may ask for, with their meanings. */
  readonly skeleton: Parameters;
  readonly traps: Readonly<Record<string, string>>;
  /** Names that the pack does not know, and other mistakes that need no solving. */
  check(spec: Spec, pack: Pack): Mistake[];
  author(
    spec: Spec,
    order: Omit<Order, "settings">,
    pack: Pack,
    solving: Solving,
  ): Draft<Problem, Key, Reference> | Failure;
  /**
   * The task with another request, stated in its first language, solved again whatever the verdict. With `prune`,
   * rivals are removed. Everything derived from the request follows it.
   */
  revise(
    draft: Draft<Problem, Key, Reference>,
    request: Request,
    options: { prune: boolean; random: Random },
    solving: Solving,
  ): Draft<Problem, Key, Reference> | { readonly mistakes: readonly Mistake[] };
  /**
   * What defines each label, as a test of a revised task. It gets the highest that it passes, up to the one that it
   * was made with. `standard` defaults to having a trap; a higher label without a test is lost in any edit.
   */
  readonly difficulties?: {
    standard?(draft: Draft<Problem, Key, Reference>): boolean;
    hard?(draft: Draft<Problem, Key, Reference>): boolean;
    expert?(draft: Draft<Problem, Key, Reference>): boolean;
  };
  /** The fewest changes found that make someone else's faulty case `unique`. */
  repair(location: CaseLocation, solving: Solving): Repair | Failure;
}

/** Everything that differs between kinds of planning task. The rest of planforge never asks which one it holds. */
export interface Domain<Problem = unknown, Key = unknown, Reference = unknown, Pack = unknown> {
  readonly name: string;
  readonly packs: Packs<Pack>;
  readonly packTools: PackTools;
  readonly generation: Generation<Problem, Key, Reference, Pack>;
  readonly statement: Statement<Problem, Key>;
  readonly layout: Layout<Problem, Key, Reference>;
  readonly scoring: Scoring<Problem, Key>;
  readonly picturing: Picturing<Problem, Key, Reference>;
  readonly environment: Environment<Problem>;
  readonly playing: Playing<Problem, Key>;
  readonly authoring: Authoring<Problem, Key, Reference, Pack>;
  /** One for each of the task's languages, as an export would hold them. */
  cases(task: Task<Problem, Key, Reference>): Case<Problem, Key>[];
  /** Solves afresh. Its findings include the case's own. `reference`, from `layout.reference`, is checked before use. */
  verify(taskCase: Case<Problem, Key>, solving: Solving, reference?: unknown): Verification;
  /** The program behind a case that `verify` calls `unique`. Without it, the domain has no certificates. */
  uniqueness?(taskCase: Case<Problem, Key>, solving: Solving): Uniqueness;
  /** What `--hold-out` finds in a task beside its theme and its kinds, such as every category in a cart. */
  topics?(task: Task<Problem, Key, Reference>): string[];
  /** The reference as a person reads it. */
  showReference(task: Task<Problem, Key, Reference>): ByLanguage<string>;
}
