import { z } from "zod";
import type { Language } from "../../model/language.js";
import { parametersOf } from "../../model/parameters.js";
import type { Random } from "../../model/random.js";
import type { Values } from "../../model/request.js";
import type { Filter, Selection } from "../../model/travel/requirement.js";
import type { Literal, Sense } from "../../model/wish.js";
import type { Phrase } from "../grammar.js";
import { aliasesOf } from "./amenities.js";
import { type ChoiceKind, type Forms, type Phrasings, type Sample, textOf, type Voice } from "./kind.js";
import { shortNames } from "./short-names.js";

/** One idea that kinds share: a filter or a ranking, with the parameters and the words that it needs. */
export interface Clause<Field extends string> {
  readonly parameters?: z.ZodRawShape;
  readonly rank?: Selection<Field>["rank"];
  filters?(params: Values): Filter<Field>[];
  literals(params: Values): Literal[];
  fit?: ChoiceKind["fit"];
  clash?: ChoiceKind["clash"];
  readonly needs?: string;
}

/** A kind as its family's table lists it. */
export interface Row<Field extends string> {
  readonly kind: string;
  readonly summary: string;
  /** False for a kind that DeepPlanning lacks. */
  readonly published?: boolean;
  readonly clauses: readonly Clause<Field>[];
  /** Noun phrases for what is wanted, which the family puts into sentences. */
  readonly wanted: Phrasings;
}

export const sense = (meaning: Sense): Literal => ({ type: "sense", sense: meaning });

export function nameLiteral(text: string, about: string): Literal {
  const aliases = [...aliasesOf(text), ...shortNames(text, about)];
  return {
    type: "name",
    text,
    about,
    ...(aliases.length > 0 && { aliases }),
    ...(aliasesOf(text).length > 0 && { describable: true }),
  };
}

export function ranked<Field extends string>(field: Field, best: "lowest" | "highest", meaning: Sense): Clause<Field> {
  return { rank: { field, best }, literals: () => [sense(meaning)] };
}

export const cheapest = ranked("price", "lowest", "cheapest");
export const bestRated = ranked("rating", "highest", "best-rated");

/** The field is exactly the parameter. */
export function named<Field extends string>(field: Field, parameter: string, description: string): Clause<Field> {
  return {
    parameters: { [parameter]: z.string().describe(description) },
    filters: (params) => [{ field, equals: textOf(params, parameter) }],
    literals: (params) => [nameLiteral(textOf(params, parameter), parameter)],
    fit: ([sample]) => {
      const value = sample(field);
      return value ? { [parameter]: value } : undefined;
    },
  };
}

/** The field, a list joined by semicolons, holds the parameter. */
export function offering<Field extends string>(
  field: Field,
  parameter: string,
  description: string,
  worthAsking: (part: string) => boolean = () => true,
): Clause<Field> {
  const partsOf = (sample: Sample): string[] =>
    String(sample(field) ?? "")
      .split(";")
      .map((part) => part.trim());
  return {
    ...named(field, parameter, description),
    filters: (params) => [{ field, contains: textOf(params, parameter) }],
    fit: ([first, ...others], random) => {
      const shared = partsOf(first).filter(
        (part) => part && worthAsking(part) && others.every((other) => partsOf(other).includes(part)),
      );
      return shared.length > 0 ? { [parameter]: random.pick(shared) } : undefined;
    },
  };
}

/** For a range whose ends are the wrong way round. */
export function inOrder(low: string, high: string): NonNullable<ChoiceKind["clash"]> {
  return (params) =>
    Number(params[low]) > Number(params[high])
      ? { parameter: high, cause: `${high} (${params[high]}) is less than ${low} (${params[low]})` }
      : undefined;
}

/** The lowest and highest value of a field, or undefined if a record lacks it. */
export function spanOf(samples: readonly Sample[], field: string): [number, number] | undefined {
  const values = samples.map((sample) => sample(field)).filter((value) => typeof value === "number");
  return values.length === samples.length ? [Math.min(...values), Math.max(...values)] : undefined;
}

export function selectionOf<Field extends string>(row: Row<Field>, params: Values): Selection<Field> {
  const rank = row.clauses.find((clause) => clause.rank)?.rank;
  return { filters: row.clauses.flatMap((clause) => clause.filters?.(params) ?? []), ...(rank && { rank }) };
}

function fitAll<Field extends string>(
  clauses: readonly Clause<Field>[],
  wanted: readonly [Sample, ...Sample[]],
  random: Random,
  given: Values | undefined,
): Values | undefined {
  const parts = clauses.map((clause) => (clause.fit ? clause.fit(wanted, random, given) : {}));
  return parts.includes(undefined) ? undefined : Object.assign({}, ...parts);
}

/** How a family words what one of its rows wants. */
export type Frames = Readonly<Record<Language, (wanted: Phrase, voice: Voice, params: Values) => Forms>>;

/** All of a kind that follows from its row's clauses and its family's frames. */
export function fromRow<Field extends string>(
  row: Row<Field>,
  frames: Frames,
): Omit<ChoiceKind, "family" | "requirements"> {
  const formsIn = (language: Language) => (params: Values, voice: Voice) =>
    frames[language](row.wanted[language](params, voice), voice, params);
  const forms = { en: formsIn("en"), zh: formsIn("zh") };
  return {
    forms,
    phrasings: { en: (...given) => forms.en(...given).sentence, zh: (...given) => forms.zh(...given).sentence },
    kind: row.kind,
    summary: row.summary,
    published: row.published ?? true,
    perItem: false,
    ranks: row.clauses.some((clause) => clause.rank),
    parameters: parametersOf(Object.assign({}, ...row.clauses.map((clause) => clause.parameters))),
    literals: (params) => row.clauses.flatMap((clause) => clause.literals(params)),
    fit: (wanted, random, given) => fitAll(row.clauses, wanted, random, given),
    needs: row.clauses.find((clause) => clause.needs)?.needs,
    clash: (params, skeleton) => row.clauses.map((clause) => clause.clash?.(params, skeleton)).find(Boolean),
  };
}
