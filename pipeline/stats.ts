import { compareText, countBy, distinct, groupBy } from "../model/collections.js";
import { LANGUAGES, type Language } from "../model/language.js";
import { fromCents } from "../model/money.js";
import { Overlap, runsOf } from "../model/overlap.js";
import { rateOf } from "../model/pass-rate.js";
import type { TaskFilter, TaskSummary } from "../store/record.js";
import { wordingOf } from "../store/wordings.js";
import { type Workspace, withWorkspace } from "../store/workspace.js";

export interface Spread {
  /** How many tasks have this measure. */
  readonly tasks: number;
  readonly min: number;
  readonly median: number;
  readonly max: number;
}

/** The mean share of a test question's runs of eight words that some training question has. */
export interface WordingOverlap {
  readonly domain: string;
  readonly language: Language;
  readonly training: number;
  readonly test: number;
  readonly share: number;
}

export interface Stats {
  readonly tasks: number;
  /** Tasks that ask the same as an earlier one and have the same key. An export drops them. */
  readonly duplicates: number;
  /** Counts of tasks, by facet and then by value. */
  readonly mix: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly measures: Readonly<Record<string, Spread>>;
  /** How much the questions repeat each other, for each domain and language that has at least 10. */
  readonly overlap: readonly WordingOverlap[];
}

const FACETS: Record<string, (task: TaskSummary) => readonly string[]> = {
  status: ({ status }) => [status],
  verdict: ({ verdict }) => [verdict],
  group: ({ domain, group }) => [`${domain} ${group}`],
  difficulty: ({ difficulty }) => [difficulty],
  language: ({ languages }) => languages,
  theme: ({ theme }) => [theme],
  kind: ({ kinds }) => distinct(kinds),
};

const MEASURES: Record<string, (task: TaskSummary) => number | null> = {
  margin: ({ margin }) => (margin === null ? null : fromCents(margin)),
  traps: ({ traps }) => traps,
  searchDigits: ({ hardness }) => hardness?.searchDigits ?? null,
  greedyDistance: ({ hardness }) => hardness?.greedyDistance ?? null,
  validSpreads: ({ hardness }) => hardness?.validSpreads ?? null,
  toolCalls: ({ toolCalls }) => toolCalls,
  passRate: rateOf,
};

function passRateMeasures(tasks: readonly TaskSummary[]): [string, (task: TaskSummary) => number | null][] {
  const models = distinct(tasks.flatMap(({ passRates = {} }) => Object.keys(passRates))).sort(compareText);
  return models.map((model) => [`passRate of ${model}`, ({ passRates }) => rateOf(passRates?.[model])]);
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = Float64Array.from(values).sort();
  const at = (index: number): number => sorted[index] ?? Number.NaN;
  const middle = (sorted.length - 1) / 2;
  return {
    tasks: sorted.length,
    min: at(0),
    median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    max: at(sorted.length - 1),
  };
}

/** More training questions always share more, so the figure is taken at one size, with every fifth as a test. */
const OVERLAP_SAMPLE = 120;

function overlapOf(store: Workspace, tasks: readonly TaskSummary[]): WordingOverlap[] {
  return [...groupBy(tasks, ({ domain }) => domain)].flatMap(([domain, own]) =>
    LANGUAGES.flatMap((language) => {
      // Ids are hashes, so their order is a shuffle.
      const ids = own.flatMap(({ id, languages }) => (languages.includes(language) ? id : [])).sort();
      if (ids.length < 10) return [];
      const runs = ids
        .slice(0, OVERLAP_SAMPLE)
        .map((id) => runsOf(wordingOf(store, id)[language]?.text ?? "", language));
      const test = runs.splice(0, Math.floor(runs.length / 5));
      const overlap = new Overlap(test);
      for (const question of runs) overlap.train(question);
      return { domain, language, training: runs.length, test: test.length, share: overlap.share };
    }),
  );
}

/** The mix, margins, hardness and duplicates of a workspace's tasks. */
export function stats({ workspace, filter }: { workspace?: string; filter?: TaskFilter } = {}): Promise<Stats> {
  return withWorkspace(workspace, {}, (store) => {
    const tasks = store.list(filter);
    const mix = Object.entries(FACETS).map(([facet, valuesOf]) => {
      const counts = Object.entries(countBy(tasks.flatMap(valuesOf), String)).sort(([left], [right]) =>
        compareText(left, right),
      );
      return [facet, Object.fromEntries(counts)];
    });
    const measures = [...Object.entries(MEASURES), ...passRateMeasures(tasks)]
      .map(([name, measureOf]) => [name, spreadOf(tasks.flatMap((task) => measureOf(task) ?? []))] as const)
      .filter(([, spread]) => spread.tasks > 0);
    const duplicates = tasks.length - distinct(tasks.map(({ fingerprint }) => fingerprint)).length;
    return {
      tasks: tasks.length,
      duplicates,
      mix: Object.fromEntries(mix),
      measures: Object.fromEntries(measures),
      overlap: overlapOf(store, tasks),
    };
  });
}
