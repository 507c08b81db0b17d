import type { Typed, TypedConstraint, TypedRequest } from "./typed-request.js";

function changedFields(before: Typed, after: Typed): Typed {
  return Object.fromEntries(Object.entries(after).filter(([name, text]) => text !== (before[name] ?? "")));
}

type Likeness = (left: TypedConstraint, right: TypedConstraint) => boolean;

const differing = (left: TypedConstraint, right: TypedConstraint): string[] =>
  Object.keys({ ...changedFields(left.fields, right.fields), ...changedFields(right.fields, left.fields) });

/** From the surest sign to the least sure. Removing an item renumbers those after it. */
const LIKENESSES: readonly Likeness[] = [
  (left, right) => differing(left, right).length === 0,
  (left, right) => differing(left, right).join() === "item",
  (left, right) => left.fields.item === right.fields.item,
];

/** What each constraint has become. Constraints have no ids, so they are told by their kind and fields. */
function successors(
  before: readonly TypedConstraint[],
  after: readonly TypedConstraint[],
): Map<TypedConstraint, TypedConstraint> {
  const found = new Map<TypedConstraint, TypedConstraint>();
  const free = new Set(after);
  for (const isLike of LIKENESSES) {
    for (const old of before.filter((constraint) => !found.has(constraint))) {
      const match = [...free].find((other) => other.kind === old.kind && isLike(old, other));
      if (!match) continue;
      found.set(old, match);
      free.delete(match);
    }
  }
  return found;
}

/** Their request, with the changes that lead from `base` to mine. Where both changed a field, mine wins. */
export function mergeRequests(base: TypedRequest, mine: TypedRequest, theirs: TypedRequest): TypedRequest {
  const [inMine, inTheirs] = [
    successors(base.constraints, mine.constraints),
    successors(base.constraints, theirs.constraints),
  ];
  const kept = theirs.constraints.flatMap((constraint) => {
    const old = base.constraints.find((it) => inTheirs.get(it) === constraint);
    if (!old) return [constraint];
    const own = inMine.get(old);
    return own ? [{ ...constraint, fields: { ...constraint.fields, ...changedFields(old.fields, own.fields) } }] : [];
  });
  // Mine alone: those that I added, and those that I changed and they removed.
  const added = mine.constraints.filter((constraint) => {
    const old = base.constraints.find((it) => inMine.get(it) === constraint);
    return !old || (!inTheirs.has(old) && differing(old, constraint).length > 0);
  });
  return {
    skeleton: { ...theirs.skeleton, ...changedFields(base.skeleton, mine.skeleton) },
    constraints: [...kept, ...added],
  };
}
