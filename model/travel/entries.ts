import type { Constraint } from "../request.js";

/**
 * Each constraint beside the name that its part of the key, its check and its entry in `hard_constraints` go by. That
 * is its kind, and where a kind comes again, `visit_on_day#2` and so on.
 */
export function entriesOf<T extends Pick<Constraint, "kind">>(constraints: readonly T[]): [name: string, T][] {
  const counts = new Map<string, number>();
  return constraints.map((constraint) => {
    const { kind } = constraint;
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return [count === 1 ? kind : `${kind}#${count}`, constraint];
  });
}

export function kindOfEntry(name: string): string {
  return name.replace(/#\d+$/, "");
}
