import { distinct, groupBy } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { hashOf } from "../../model/hash.js";
import { evenSample, Overlap, percent, runsOf } from "../../model/overlap.js";
import type { Task } from "../../model/task.js";
import type { TaskSummary } from "../../store/record.js";
import type { Workspace } from "../../store/workspace.js";
import { domainNamed } from "../domains.js";

const MOST_TEST_TASKS = 1000;

/** What the tasks of one split and domain have in common with training. Each share is a mean over those tasks. */
export interface Sharing {
  readonly split: string;
  readonly domain: string;
  readonly tasks: number;
  /** The share of a task's key records that are in some training key. */
  readonly keyRecords: number;
  /** The share of its constraints that some training task has, with the same values. */
  readonly wishes: number;
  /** The share of its questions' runs of eight words that some training question has. */
  readonly wording: number;
  /** Set when training has no task of this domain, so that the shares are 0 without anything being compared. */
  readonly untrained?: true;
}

type Measure = "keyRecords" | "wishes" | "wording";
export type Parts = Readonly<Record<Measure, readonly string[]>>;

/** Is shown the training tasks as they are written, so that none is unpacked for this alone. */
export interface SharingMeter {
  /** Whether the tasks of this split are to be shown. */
  wants(split: string): boolean;
  train(domain: string, parts: Parts): void;
  result(): Sharing[];
}

/** Wishes come from a short list, so training is meant to have seen most. They are reported, and never warned of. */
const WARNINGS: readonly (readonly [Measure, above: number, what: string, wayOut: string])[] = [
  [
    "keyRecords",
    0.25,
    "key records are in training keys, so a model may recall them",
    "Use --hold-out, or a larger pack.",
  ],
  ["wording", 0.4, "runs of eight words are in training questions", "`planforge paraphrase` varies the wording."],
];

export function partsOf({ domain, facets, problem, verification, wording }: Task): Parts {
  const { constraints } = domainNamed(domain).statement.request(problem, must(facets.languages[0]));
  // A line that takes money off is an offer, which every task may have.
  const records = (verification.key?.lines ?? []).filter(({ amount = 0 }) => amount >= 0);
  return {
    keyRecords: distinct(records.map(({ label }) => label.replace(/^\d+ × /, ""))),
    wishes: constraints.map(({ kind, params }) => hashOf([kind, params])),
    wording: facets.languages.flatMap((language) => runsOf(wording[language]?.text ?? "", language)),
  };
}

/** The first split is training, and each other one is held against it. */
export function sharingMeter(workspace: Workspace, splits: ReadonlyMap<string, readonly TaskSummary[]>): SharingMeter {
  const [[first, training] = ["", []], ...others] = splits;
  const groups = others.flatMap(([split, members]) =>
    [...groupBy(members, ({ domain }) => domain)].map(([domain, tasks]) => {
      const parts = evenSample(tasks, MOST_TEST_TASKS).map(({ id }) => partsOf(workspace.task(id)));
      const of = (measure: Measure): Overlap => new Overlap(parts.map((task) => task[measure]));
      return {
        split,
        domain,
        tasks: tasks.length,
        keyRecords: of("keyRecords"),
        wishes: of("wishes"),
        wording: of("wording"),
      };
    }),
  );
  return {
    wants: (split) => split === first && groups.length > 0,
    train(domain, parts) {
      for (const group of groups.filter((group) => group.domain === domain))
        for (const [measure, ofMeasure] of Object.entries(parts)) group[measure as Measure].train(ofMeasure);
    },
    result: () =>
      groups.map(({ keyRecords, wishes, wording, ...group }) => ({
        ...group,
        keyRecords: keyRecords.share,
        wishes: wishes.share,
        wording: wording.share,
        ...(!training.some(({ domain }) => domain === group.domain) && { untrained: true as const }),
      })),
  };
}

export function warningsOn(sharing: readonly Sharing[]): string[] {
  return sharing.flatMap((shared) =>
    WARNINGS.filter(([measure, above]) => shared[measure] > above).map(
      ([measure, , what, wayOut]) =>
        `In the ${shared.domain} tasks of "${shared.split}", ${percent(shared[measure])} of the ${what}. ${wayOut}`,
    ),
  );
}
