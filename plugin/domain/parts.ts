import { z } from "zod";
import { InputError } from "../../model/errors.js";
import { LANGUAGES, type Language } from "../../model/language.js";
import { suggest } from "../../model/nearest.js";
import type { Constraint } from "../../model/request.js";
import type { DomainDefinition } from "../types/domain.js";
import type { KindDefinition } from "../types/kind.js";
import type { AnswerOf, Problem, Schemas, Translated } from "../types/problem.js";

export type AnyAnswer = AnswerOf<Schemas>;
export type AnyRecord = Problem["tables"][string][number];

/** What a task stores as its reference. */
export interface Reference {
  readonly key: AnyAnswer;
  readonly runnerUp?: AnyAnswer;
}

export interface Kind extends KindDefinition {
  /** Another plug-in's, so it is drawn only when `--kinds` asks for it. */
  readonly isAdded?: boolean;
}

/** A definition with its kinds, its own types forgotten. */
export interface Parts extends DomainDefinition {
  readonly kinds: readonly Kind[];
}

export function kindNamed({ kinds }: Parts, name: string): Kind {
  const found = kinds.find(({ kind }) => kind === name);
  if (found) return found;
  const names = kinds.map(({ kind }) => kind);
  throw new InputError({ cause: `there is no constraint kind "${name}"`, fix: suggest(name, names) });
}

/** A constraint's kind, and its parameters with their defaults. */
export function openConstraint(parts: Parts, constraint: Constraint): { kind: Kind; params: Record<string, unknown> } {
  const kind = kindNamed(parts, constraint.kind);
  return { kind, params: z.object(kind.params).parse(constraint.params) };
}

/** Those that the question, the rules and all of these kinds are written in. */
export function languagesOf({ question, rules }: Parts, kinds: readonly Kind[]): Language[] {
  const texts = [question, rules, ...kinds.map(({ wording }) => wording)];
  return LANGUAGES.filter((language) => texts.every((text) => text[language] !== undefined));
}

export function inLanguage<T>(texts: Translated<T>, language: Language): T {
  return texts[language] ?? texts.en;
}

export function localized(parts: Parts, problem: Problem, language: Language): Problem {
  return parts.localize?.(problem, language) ?? problem;
}

/** Its id, and its name if it has one. */
export function recordLabel(record: AnyRecord): string {
  return typeof record.name === "string" && record.name !== record.id ? `${record.name} (${record.id})` : record.id;
}
