import { z } from "zod";
import { retry } from "../../generator/core/retry.js";
import { range } from "../../model/collections.js";
import type { Failure, Generation, Order, Spec } from "../../model/domain.js";
import { InputError, must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import { LANGUAGES, type Language } from "../../model/language.js";
import { parseOptions } from "../../model/options.js";
import { parameterOf } from "../../model/parameters.js";
import type { Values } from "../../model/request.js";
import { DIFFICULTIES } from "../../model/task.js";
import type { Problem } from "../types/problem.js";
import { attempt, type CoreDraft } from "./attempt.js";
import { type AnyAnswer, kindNamed, languagesOf, type Parts, type Reference } from "./parts.js";

const DEFAULT_ATTEMPTS = 30;

/** The core's share of a task's settings. The rest are the domain's flags. */
const settingsSchema = z.looseObject({
  group: z.string(),
  difficulty: z.enum(DIFFICULTIES),
  kinds: z.array(z.string()),
  languages: z.array(z.enum(LANGUAGES)),
});
export const RESERVED_FLAGS = [...Object.keys(settingsSchema.shape), "lang", "count", "seed", "pack", "plugin"];

export function languagesFor(parts: Parts, kinds: readonly string[], pack: unknown): Language[] {
  const written = languagesOf(
    parts,
    kinds.map((name) => kindNamed(parts, name)),
  );
  return written.filter((language) => parts.languages?.(pack).includes(language) ?? true);
}

function readFlags(
  { flags: shape = {} }: Parts,
  typed: Readonly<Record<string, string | undefined>>,
): Record<string, unknown> {
  const values = Object.entries(shape).flatMap(([name, schema]) => {
    const text = typed[name];
    return text === undefined ? [] : [[name, z.safeParse(schema, text).success ? text : Number(text)]];
  });
  return parseOptions(z.object(shape).partial(), Object.fromEntries(values));
}

export function drawTask(
  parts: Parts,
  { settings, index, random }: Order,
  pack: unknown,
  solving: Solving,
  spec?: Spec,
): CoreDraft | Failure {
  const { group, difficulty, kinds, languages, ...flags } = settingsSchema.parse(settings);
  const start = { difficulty, index, given: spec?.skeleton ?? {}, spec, kinds, languages, flags, pack };
  return retry<number, CoreDraft>(
    {
      plans: () => range(parts.attempts ?? DEFAULT_ATTEMPTS),
      attempt: (_, stream) => attempt(parts, { ...start, random: stream }, group, solving),
    },
    random,
  );
}

export function generationOf(parts: Parts): Generation<Problem, AnyAnswer, Reference, unknown> {
  const own = Object.entries(parts.flags ?? {}).map(([name, schema]) => [
    name,
    parameterOf(name, schema)?.description ?? name,
  ]);
  const lang = languagesOf(parts, []).length > 1 && { lang: "Languages: en, zh or en,zh (default: all of the pack's)" };
  return {
    flags: { ...Object.fromEntries(own), ...lang },
    variants({ difficulty, kinds: named, flags: typed }, pack) {
      const chosen = named?.filter((name) => name !== "all").map((name) => kindNamed(parts, name));
      const kinds = parts.kinds
        .filter((kind) => named?.includes("all") || (chosen?.includes(kind) ?? !kind.isAdded))
        .map(({ kind }) => kind);
      const possible = languagesFor(parts, kinds, pack);
      const asked = typed.lang?.split(",").map((name) => name.trim().toLowerCase()) ?? possible;
      const lacking = asked.find((name) => !possible.some((language) => language === name));
      if (lacking !== undefined || possible.length === 0) {
        const fix = `With this pack and these kinds there is ${possible.join(" and ") || "none"}.`;
        throw new InputError({ place: "--lang", cause: `${parts.name} has no language "${lacking ?? "en"}"`, fix });
      }
      const languages = possible.filter((language) => asked.includes(language));
      const flags = readFlags(parts, typed);
      const groups = parts.groups?.({ difficulty, flags, pack }) ?? [{ group: difficulty, flags }];
      must(groups[0], `a group of ${parts.name}`);
      return groups.map(({ group, flags: ofGroup }) => {
        const settings: Values = JSON.parse(JSON.stringify({ ...ofGroup, group, difficulty, kinds, languages }));
        return { group, settings };
      });
    },
    draw: (order, pack, solving) => drawTask(parts, order, pack, solving),
  };
}
