import type { Path } from "../../input/spec/document.js";
import { minimalConflict } from "../../model/collections.js";
import type { Spec } from "../../model/domain.js";

/** One thing that a spec fixes. */
export interface SpecPart {
  readonly path: Path;
  readonly text: string;
  addTo(spec: Spec): Spec;
}

function partsOf({ difficulty, skeleton, constraints, traps, key }: Spec): SpecPart[] {
  const part = (path: Path, text: string, addTo: SpecPart["addTo"]): SpecPart => ({ path, text, addTo });
  return [
    ...(difficulty ? [part(["difficulty"], `difficulty: ${difficulty}`, (spec) => ({ ...spec, difficulty }))] : []),
    ...traps.map((trap, index) =>
      part(["traps", index], `trap: ${trap}`, (spec) => ({ ...spec, traps: [...spec.traps, trap] })),
    ),
    ...Object.entries(key).map(([slot, name]) =>
      part(["key", slot], `key, ${slot}: ${name}`, (spec) => ({ ...spec, key: { ...spec.key, [slot]: name } })),
    ),
    ...constraints.map((constraint, index) => {
      const values = Object.entries(constraint.params).map(([name, value]) => `${name}: ${value}`);
      const text = `${constraint.item ? `item ${constraint.item}, ` : ""}${constraint.kind}${values.length > 0 ? ` (${values.join(", ")})` : ""}`;
      return part(["constraints", index], text, (spec) => ({
        ...spec,
        constraints: [...spec.constraints, constraint],
      }));
    }),
    ...Object.entries(skeleton).map(([field, value]) =>
      part(["skeleton", field], `${field}: ${value}`, (spec) => ({
        ...spec,
        skeleton: { ...spec.skeleton, [field]: value },
      })),
    ),
  ];
}

/** Parts of a spec that can't be met together, though they can once any one of them is left to the seed. */
export function conflictingParts(spec: Spec, cannotBeMet: (spec: Spec) => boolean): SpecPart[] {
  const bare: Spec = {
    languages: spec.languages,
    closed: spec.closed,
    skeleton: {},
    constraints: [],
    traps: [],
    key: {},
  };
  return minimalConflict(partsOf(spec), (parts) => cannotBeMet(parts.reduce((built, part) => part.addTo(built), bare)));
}
