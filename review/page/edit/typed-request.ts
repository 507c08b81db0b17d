import type { Parameters, Request, Values } from "../../../model/request.js";
import type { Form } from "../../api.js";
import { readValue, writeValue } from "../../values.js";

/** Fields as they stand in the form. Text is kept as typed, or "4." could never become "4.5". */
export type Typed = Readonly<Record<string, string>>;

export interface TypedConstraint {
  readonly kind: string;
  /** With `item` among them, for a kind that describes one. */
  readonly fields: Typed;
  /** As it was stored, so that a value which nobody touched keeps its type. */
  readonly stored: Values;
}

export interface TypedRequest {
  readonly skeleton: Typed;
  readonly constraints: readonly TypedConstraint[];
}

function typed(values: Values): Typed {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, writeValue(value)]));
}

function valuesOf(fields: Typed, parameters: Parameters, stored: Values): Values {
  return Object.fromEntries(
    Object.entries(parameters).flatMap(([name, { type }]) => {
      const text = fields[name] ?? "";
      const value = text === writeValue(stored[name]) ? stored[name] : readValue(type, text);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

export function parametersOf({ kinds }: Form, kind: string): Parameters {
  const info = kinds.find((known) => known.kind === kind);
  return {
    ...(info?.perItem && { item: { type: "integer", min: 1, description: "The item that it describes" } }),
    ...info?.parameters,
  };
}

export function typedRequest({ skeleton, constraints }: Request): TypedRequest {
  return {
    skeleton: typed(skeleton),
    constraints: constraints.map(({ kind, params, item }) => ({
      kind,
      fields: typed({ ...params, ...(item !== undefined && { item }) }),
      stored: params,
    })),
  };
}

export function requestFrom({ skeleton, constraints }: TypedRequest, form: Form, stored: Request): Request {
  return {
    skeleton: valuesOf(skeleton, form.skeleton, stored.skeleton),
    constraints: constraints.map(({ kind, fields, stored: before }) => {
      const { item, ...params } = valuesOf(fields, parametersOf(form, kind), before);
      return { kind, params, ...(Number.isInteger(item) && { item: Number(item) }) };
    }),
  };
}
