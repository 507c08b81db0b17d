import { distinct, groupBy, sumOf } from "../../model/collections.js";
import { InputError, must } from "../../model/errors.js";
import { suggest } from "../../model/nearest.js";
import { Random } from "../../model/random.js";
import type { TaskSummary } from "../../store/record.js";

/** Each split's share, in order: { train: 0.9, test: 0.1 }. */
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

/** Depends on nothing but the task's lineage, so a task stays in its split however the workspace grows. */
function splitOf(lineage: string, shares: Shares): string {
  const names = Object.keys(shares);
  return new Random("split", lineage).weighted(names, (name) => shares[name] ?? 0);
}

/** Held-out themes go wholly to the last split, and take their variations with them. */
export function assignSplits(
  tasks: readonly TaskSummary[],
  shares: Shares,
  holdOut: readonly string[],
): Map<string, TaskSummary[]> {
  const fold = (theme: string): string => theme.trim().toLowerCase();
  const themes = distinct(tasks.map(({ theme }) => theme));
  const unknown = holdOut.find((held) => !themes.some((theme) => fold(theme) === fold(held)));
  if (unknown !== undefined)
    refuse("--hold-out", `no chosen task has the city or theme "${unknown}"`, suggest(unknown, themes));
  const heldThemes = new Set(holdOut.map(fold));
  const held = new Set(tasks.filter(({ theme }) => heldThemes.has(fold(theme))).map(({ lineage }) => lineage));
  const names = Object.keys(shares);
  const members = groupBy(tasks, ({ lineage }) => (held.has(lineage) ? names.at(-1) : splitOf(lineage, shares)));
  return new Map(names.map((name) => [name, members.get(name) ?? []]));
}
