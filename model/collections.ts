export function sumOf<T>(values: Iterable<T>, amountOf: (value: T) => number): number {
  let total = 0;
  for (const value of values) total += amountOf(value);
  return total;
}

export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

export function countBy<T>(values: Iterable<T>, keyOf: (value: T) => string): Record<string, number> {
  return Object.fromEntries([...groupBy(values, keyOf)].map(([key, group]) => [key, group.length]));
}

/** The first of the values with the lowest measure. */
export function minBy<T>(values: Iterable<T>, measureOf: (value: T) => number): T | undefined {
  let best: { value: T; measure: number } | undefined;
  for (const value of values) {
    const measure = measureOf(value);
    if (!best || measure < best.measure) best = { value, measure };
  }
  return best?.value;
}

export function distinct<T>(values: Iterable<T>): T[] {
  return [...new Set(values)];
}

export function range(count: number): number[] {
  const indexes: number[] = [];
  for (let index = 0; index + 1 <= count; index++) indexes.push(index);
  return indexes;
}

/** Orders by code unit. Unlike `localeCompare`, it is the same on every machine. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

/** Shrinks `parts`, which conflict, to a set that still conflicts but does not without any one of its members. */
export function minimalConflict<T>(parts: readonly T[], conflicts: (subset: readonly T[]) => boolean): T[] {
  let kept = [...parts];
  for (const part of parts) {
    const without = kept.filter((other) => other !== part);
    if (conflicts(without)) kept = without;
  }
  return kept;
}
