import { compareText, countBy, distinct } from "../model/collections.js";
import { fromCents } from "../model/money.js";
import type { TaskFilter, TaskSummary } from "../store/record.js";
import { withWorkspace } from "../store/workspace.js";

export interface Spread {
  /** How many tasks have this measure. */
  readonly tasks: number;
  readonly min: number;
  readonly median: number;
  readonly max: number;
}

export interface Stats {
  readonly tasks: number;
  /** Tasks that ask the same as an earlier one and have the same key. An export drops them. */
  readonly duplicates: number;
  /** Counts of tasks, by facet and then by value. */
  readonly mix: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly measures: Readonly<Record<string, Spread>>;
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
  toolCalls: ({ toolCalls }) => toolCalls,
  passRate: ({ runs, passes }) => (runs > 0 ? passes / runs : null),
};

function spreadOf(values: readonly number[]): Spread {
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

/** The mix, margins, difficulty and duplicates of a workspace's tasks. */
export function stats({ workspace, filter }: { workspace?: string; filter?: TaskFilter } = {}): Promise<Stats> {
  return withWorkspace(workspace, {}, (store) => {
    const tasks = store.list(filter);
    const mix = Object.entries(FACETS).map(([facet, valuesOf]) => {
      const counts = Object.entries(countBy(tasks.flatMap(valuesOf), String)).sort(([left], [right]) =>
        compareText(left, right),
      );
      return [facet, Object.fromEntries(counts)];
    });
    const measures = Object.entries(MEASURES)
      .map(([name, measureOf]) => [name, spreadOf(tasks.flatMap((task) => measureOf(task) ?? []))] as const)
      .filter(([, spread]) => spread.tasks > 0);
    const duplicates = tasks.length - distinct(tasks.map(({ fingerprint }) => fingerprint)).length;
    return { tasks: tasks.length, duplicates, mix: Object.fromEntries(mix), measures: Object.fromEntries(measures) };
  });
}
