import type { Mistake } from "../../model/domain.js";
import { suggest } from "../../model/nearest.js";
import type { Constraint, KindInfo, Parameters, Values } from "../../model/request.js";
import { mistakesInValues } from "../../model/values.js";
import { comparisonHint, comparisonIn } from "./comparison.js";
import type { Path } from "./document.js";
import { foldName, readValue } from "./values.js";

export interface PlacedConstraint {
  readonly constraint: Constraint;
  readonly path: Path;
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The parameter that a bare value stands for, as in `brand: Alder`: the only one, or the only required one. */
export function mainParameter({ parameters }: KindInfo): string | undefined {
  const names = Object.keys(parameters);
  const candidates = names.length === 1 ? names : names.filter((name) => !parameters[name]?.optional);
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** Whether the kind is only a comparison with a figure, which can be written as `rating: at least 4.5`. */
export function isComparison(info: KindInfo): boolean {
  return !mainParameter(info) && Object.keys(info.parameters).sort().join() === "operator,value";
}

/** Values that are left empty are for the seed to fill in. Mistakes are added to the list. */
export function readValues(
  given: Record<string, unknown>,
  parameters: Parameters,
  path: Path,
  mistakes: Mistake[],
): Values {
  const written = new Map(Object.keys(given).map((name) => [foldName(name), name]));
  if (written.size < Object.keys(given).length)
    mistakes.push({ path, cause: "a field is given twice", fix: "Keep one." });
  const filled = [...written].filter(([, name]) => given[name] !== null);
  const values = Object.fromEntries(
    filled.map(([name, asWritten]) => [
      name,
      readValue(given[asWritten], Object.hasOwn(parameters, name) ? parameters[name] : undefined),
    ]),
  );
  for (const mistake of mistakesInValues(parameters, values, true)) {
    const name = String(mistake.path[0]);
    // The nearest name by spelling is no help for another word, such as "from" for "origin".
    const known = Object.hasOwn(parameters, name) ? "" : `Known here: ${Object.keys(parameters).join(", ") || "none"}.`;
    const fix = [mistake.fix, known].filter(Boolean).join(" ");
    mistakes.push({ ...mistake, fix, path: [...path, written.get(name) ?? ""] });
  }
  return values;
}

/** A mapping from kind to parameters, or a list of kinds, of such mappings, or of `{kind, …parameters}`. */
function entriesOf(block: unknown, path: Path): { kind: string; given: unknown; path: Path }[] {
  if (block === null || block === undefined) return [];
  if (Array.isArray(block)) return block.flatMap((entry, index) => entriesOf(entry, [...path, index]));
  if (!isMapping(block)) return [{ kind: String(block), given: null, path }];
  if (typeof block.kind !== "string")
    return Object.entries(block).map(([kind, given]) => ({ kind, given, path: [...path, kind] }));
  const { kind, params, ...flat } = block;
  return [
    {
      kind,
      given: isMapping(params) ? { ...params, ...flat } : { ...(params !== undefined && { params }), ...flat },
      path,
    },
  ];
}

export function readConstraints(
  block: unknown,
  path: Path,
  item: number | undefined,
  kinds: readonly KindInfo[],
  mistakes: Mistake[],
): PlacedConstraint[] {
  return entriesOf(block, path).flatMap(({ kind: name, given, path: at }) => {
    const refuse = (cause: string, fix: string): [] => {
      mistakes.push({ path: at, cause, fix });
      return [];
    };
    const info = kinds.find(({ kind }) => kind === foldName(name));
    if (!info)
      return refuse(
        `"${name}" is not a constraint kind`,
        `${suggest(
          name,
          kinds.map(({ kind }) => kind),
        )} \`planforge kinds\` lists them all.`,
      );
    const { kind, perItem, parameters } = info;
    if (perItem !== (item !== undefined)) {
      return refuse(
        `${kind} is about ${perItem ? "one item" : "the whole task"}`,
        `Put it under \`${perItem ? "items" : "constraints"}\`.`,
      );
    }
    const main = mainParameter(info);
    const bare = main ? { [main]: given } : isComparison(info) && comparisonIn(given);
    const named = isMapping(given) ? given : given === null || given === true ? {} : bare;
    if (!named && isComparison(info)) return refuse(`${kind} needs a comparison`, comparisonHint(kind, given));
    if (!named) {
      const names = Object.keys(parameters);
      return refuse(
        `${kind} takes no bare value`,
        names.length > 0 ? `Name its parameters: ${names.join(", ")}.` : "Leave it empty.",
      );
    }
    return [
      {
        constraint: { kind, params: readValues(named, parameters, at, mistakes), ...(item !== undefined && { item }) },
        path: at,
      },
    ];
  });
}
