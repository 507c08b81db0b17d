import { distinct, groupBy, sumOf } from "../../model/collections.js";
import { InputError, must } from "../../model/errors.js";
import { caselessKey } from "../../model/names.js";
import { suggest } from "../../model/nearest.js";
import { Random } from "../../model/random.js";
import type { TaskSummary } from "../../store/record.js";

/** Each split's share, in any order: { train: 0.9, test: 0.1 }. */
export type Shares = Readonly<Record<string, number>>;

function refuse(flag: string, cause: string, fix = "Write it as train=0.9,test=0.1."): never {
  throw new InputError({ place: flag, cause, fix });
}

export function parseShares(text: string): Shares {
  const pairs = text.split(",").map((part) => {
    const [, name, share] =
      /^\s*([^=\s]+)\s*=\s*(\d*\.?\d+)\s*$/.exec(part) ?? refuse("--split", `"${part}" is not NAME=SHARE`);
    return [must(name), Number(share)] as const;
  });
  if (distinct(pairs.map(([name]) => name.toLowerCase())).length < pairs.length)
    refuse("--split", "a split is named twice");
  return Object.fromEntries(pairs);
}

export function checkShares(shares: Shares): void {
  // Hugging Face refuses other names, and these are safe as folder names too.
  const badName = Object.keys(shares).find((name) => !/^[a-z]\w*$/i.test(name) || name.toLowerCase() === "all");
  if (badName !== undefined)
    refuse("--split", `"${badName}" can't name a split`, 'Use letters, digits and _, and not "all".');
  const total = sumOf(Object.values(shares), (share) => share);
  if (Math.abs(total - 1) > 1e-6) refuse("--split", `the shares add up to ${Number(total.toFixed(6))}, not 1`);
}

const isNamed = (wanted: string, name: string): boolean => name.toLowerCase() === wanted;

/** The order in which splits divide the range of hashes. With test at one end, a larger share only adds to it. */
function namesInOrder(shares: Shares): string[] {
  const rank = (name: string): number => Number(isNamed("test", name)) - Number(isNamed("train", name));
  const byName = (left: string, right: string): number => (left.toLowerCase() < right.toLowerCase() ? -1 : 1);
  return Object.keys(shares).sort((left, right) => rank(left) - rank(right) || byName(left, right));
}

/** Depends on nothing but the task's lineage, so a task stays in its split however the workspace grows. */
function splitOf(lineage: string, names: readonly string[], shares: Shares): string {
  return new Random("split", lineage).weighted(names, (name) => shares[name] ?? 0);
}

function heldOutSplit(names: readonly string[]): string {
  const others = names.filter((name) => !isNamed("train", name));
  const found = names.find((name) => isNamed("test", name)) ?? (others.length === 1 ? others[0] : undefined);
  return found ?? refuse("--hold-out", "it is not clear which split should take these tasks", 'Name one split "test".');
}

/**
 * A task goes to the test split if it has anything that is held out, and takes its variations with it. `topicsOf`
 * gives what a task has beside its theme and its kinds.
 */
export function assignSplits(
  tasks: readonly TaskSummary[],
  shares: Shares,
  holdOut: readonly string[],
  topicsOf: (task: TaskSummary) => readonly string[] = () => [],
): Map<string, TaskSummary[]> {
  const wanted = new Set(holdOut.map(caselessKey));
  const known = new Map<string, string>();
  const held = new Set<string>();
  for (const task of wanted.size > 0 ? tasks : []) {
    for (const topic of [task.theme, ...task.kinds, ...topicsOf(task)]) {
      known.set(caselessKey(topic), topic);
      if (wanted.has(caselessKey(topic))) held.add(task.lineage);
    }
  }
  const unknown = holdOut.find((topic) => !known.has(caselessKey(topic)));
  if (unknown !== undefined)
    refuse(
      "--hold-out",
      `no chosen task has the city, theme, category or kind "${unknown}"`,
      suggest(unknown, known.values()),
    );
  const names = namesInOrder(shares);
  const members = groupBy(tasks, ({ lineage }) =>
    held.has(lineage) ? heldOutSplit(names) : splitOf(lineage, names, shares),
  );
  return new Map(names.map((name) => [name, members.get(name) ?? []]));
}
