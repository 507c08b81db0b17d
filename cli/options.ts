import { InputError } from "../model/errors.js";
import { LANGUAGES } from "../model/language.js";
import { suggest } from "../model/nearest.js";
import type { RateRange } from "../model/pass-rate.js";
import { DIFFICULTIES } from "../model/task.js";
import { DOMAINS } from "../pipeline/domains.js";
import type { TaskFilter } from "../store/record.js";

export function text(describe: string): { type: "string"; requiresArg: true; describe: string } {
  return { type: "string", requiresArg: true, describe };
}

export function number(describe: string): { type: "number"; requiresArg: true; describe: string } {
  return { type: "number", requiresArg: true, describe };
}

export const TASKS_POSITIONAL = {
  type: "string",
  describe: "An export, or any part of a DeepPlanning folder [default: the workspace]",
} as const;

export const WORKERS_OPTION = { workers: number("Threads to use [default: every core]") };

export const LIMIT_OPTIONS = {
  "time-limit": number("Seconds for one call of the solver [default: 60]"),
  "max-rounds": number("Solver calls in one search, and candidate keys in one proof [default: 500]"),
};

export const FILTER_OPTIONS = {
  domain: text(`Only these domains: ${DOMAINS.map(({ name }) => name).join(", ")}`),
  level: text("Only these levels, such as 2,3"),
  days: text("Only these trip lengths, such as 2-4"),
  difficulty: text(`Only these difficulties: ${DIFFICULTIES.join(", ")}`),
  lang: { ...text("Only tasks that have this language, whatever others they have"), choices: LANGUAGES },
  "pass-rate": {
    ...text("Only tasks with this pass rate: 0.1-0.6 in the latest run, or MODEL=0,OTHER=0.5-1 for named models"),
    array: true as const,
  },
};

export function listOf(value: string): string[] {
  return value
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
}

export function choicesOf<T extends string>(
  flag: string,
  value: string | undefined,
  known: readonly T[],
): T[] | undefined {
  return value?.split(",").map((part) => {
    const choice = known.find((name) => name === part.trim().toLowerCase());
    if (choice === undefined)
      throw new InputError({ place: flag, cause: `"${part}" is unknown`, fix: suggest(part, known) });
    return choice;
  });
}

/** `--days 2-4` chooses the groups days2, days3 and days4. */
function groupsOf(name: string, value: string | undefined): string[] {
  return (value?.split(",") ?? []).flatMap((part) => {
    const [, from, to = from] = /^\s*(\d{1,2})(?:-(\d{1,2}))?\s*$/.exec(part) ?? [];
    const count = Number(to) - Number(from) + 1;
    if (!(count > 0))
      throw new InputError({
        place: `--${name}`,
        cause: `"${part}" is not a number or a range`,
        fix: "Write 2,3 or 2-4.",
      });
    return Array.from({ length: count }, (_, step) => `${name}${Number(from) + step}`);
  });
}

function rangeOf(value: string): RateRange {
  const [min = Number.NaN, max = min] = (/^(\d*\.?\d+)(?:-(\d*\.?\d+))?$/.exec(value.trim()) ?? [])
    .slice(1)
    .filter(Boolean)
    .map(Number);
  if (min <= max && max <= 1) return { min, max };
  throw new InputError({
    place: "--pass-rate",
    cause: `"${value}" is not a range within 0 to 1`,
    fix: "Write 0.1-0.6, or MODEL=0.1-0.6.",
  });
}

/** Each part is RANGE or MODEL=RANGE, and all must hold. */
function passRatesOf(values: readonly string[]): Pick<TaskFilter, "passRate" | "passRates"> {
  const parts = values
    .flatMap((value) => value.split(","))
    .map((part) => {
      const at = part.lastIndexOf("=");
      return { model: at < 0 ? undefined : part.slice(0, at).trim(), range: rangeOf(part.slice(at + 1)) };
    });
  const named = parts.flatMap(({ model, range }) => (model === undefined ? [] : { model, ...range }));
  if (parts.length - named.length > 1) {
    const fix = "Write one range, such as 0.1-0.6, or name a model for each.";
    throw new InputError({ place: "--pass-rate", cause: "more than one range names no model", fix });
  }
  return {
    passRate: parts.find(({ model }) => model === undefined)?.range,
    passRates: named.length > 0 ? named : undefined,
  };
}

type FilterArguments = Partial<Record<"domain" | "level" | "days" | "difficulty", string>> & {
  passRate?: readonly string[];
  lang?: TaskFilter["language"];
};

export function filterOf({ domain, level, days, difficulty, lang, passRate }: FilterArguments): TaskFilter {
  const groups = [...groupsOf("level", level), ...groupsOf("days", days)];
  return {
    domains: choicesOf(
      "--domain",
      domain,
      DOMAINS.map(({ name }) => name),
    ),
    groups: groups.length > 0 ? groups : undefined,
    difficulties: choicesOf("--difficulty", difficulty, DIFFICULTIES),
    language: lang,
    ...passRatesOf(passRate ?? []),
  };
}
