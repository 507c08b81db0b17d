/** Values as a person writes them: money in the currency's units, "08:30", "2026-05-03". */
export type Value = string | number | boolean | readonly string[] | readonly number[];
export type Values = Readonly<Record<string, Value>>;

export interface Constraint {
  readonly kind: string;
  readonly params: Values;
  /** The item of a list that it describes, from 1. Absent when it is about the whole task. */
  readonly item?: number;
}

/**
 * All that a question asks, in a form common to every domain. Specs state part of one, a reviewer edits one,
 * and a model reads one back from a draft.
 */
export interface Request {
  /** The skeleton's stated facts: cities, dates and party, or the order date. */
  readonly skeleton: Values;
  readonly constraints: readonly Constraint[];
}

export type ParameterType = "text" | "texts" | "integer" | "integers" | "number" | "money" | "clock" | "date" | "value";

/** A zod schema as plain data, for forms and JSON. `parametersOf` makes it. */
export interface Parameter {
  /** `value` is text or a number, as the thing that it is compared with. */
  readonly type: ParameterType;
  readonly description: string;
  readonly choices?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  /** A complete constraint may lack it. */
  readonly optional?: boolean;
  /** What leaving it out means. */
  readonly default?: Value;
}

export type Parameters = Readonly<Record<string, Parameter>>;

/** What forms, spec schemas and the reference page know about a constraint kind. */
export interface KindInfo {
  readonly kind: string;
  readonly summary: string;
  /** DeepPlanning has it, so it is drawn by default and the official scorer can check it. */
  readonly published: boolean;
  /** It is drawn without `--kinds`. Default: as `published`. */
  readonly byDefault?: boolean;
  /** Its constraints carry an `item`. */
  readonly perItem: boolean;
  readonly parameters: Parameters;
}

/** Without the rest of what a kind holds, which is not plain data. */
export function infoOf({ kind, summary, published, byDefault, perItem, parameters }: KindInfo): KindInfo {
  return { kind, summary, published, ...(byDefault && { byDefault }), perItem, parameters };
}
