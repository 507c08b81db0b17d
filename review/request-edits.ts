import { InputError } from "../model/errors.js";
import { suggest } from "../model/nearest.js";
import type { Constraint, KindInfo, Parameters, Request, Values } from "../model/request.js";
import { domainNamed } from "../pipeline/domains.js";
import { readValue } from "./values.js";

/** As typed on the command line. Constraints go by their numbers in the request before any of these, from 1. */
export interface Amendments {
  /** `people=4`, or `2.stars=5`. An empty value leaves the parameter out. */
  readonly set?: readonly string[] | undefined;
  /** `KIND name=value name=value`. A value runs up to the next name. */
  readonly add?: readonly string[] | undefined;
  readonly remove?: readonly string[] | undefined;
}

const ITEM: Parameters = { item: { type: "integer", description: "The item that it describes" } };

function withSetting(values: Values, parameters: Parameters, setting: string, place: string): Values {
  const [, name, typed = ""] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  if (name === undefined) throw new InputError({ place, cause: `"${setting}" has no value`, fix: "Write name=value." });
  const parameter = Object.hasOwn(parameters, name) ? parameters[name] : undefined;
  if (!parameter) {
    throw new InputError({ place, cause: `there is no "${name}" here`, fix: suggest(name, Object.keys(parameters)) });
  }
  const { [name]: _old, ...others } = values;
  const value = readValue(parameter.type, typed.replace(/^"(.*)"$/, "$1"));
  return value === undefined ? others : { ...values, [name]: value };
}

function withSettings(
  constraint: Constraint,
  kinds: readonly KindInfo[],
  settings: string[],
  place: string,
): Constraint {
  const { kind } = constraint;
  const info = kinds.find((known) => known.kind === kind);
  if (!info) {
    const names = kinds.map((known) => known.kind);
    throw new InputError({ place, cause: `there is no constraint kind "${kind}"`, fix: suggest(kind, names) });
  }
  const parameters = { ...info.parameters, ...(info.perItem && ITEM) };
  const { item = constraint.item, ...params } = settings.reduce(
    (values, setting) => withSetting(values, parameters, setting, place),
    constraint.params,
  );
  return { kind, params, ...(item !== undefined && { item: Number(item) }) };
}

export function amended(domain: string, request: Request, { set = [], add = [], remove = [] }: Amendments): Request {
  const { kinds, skeleton: fields } = domainNamed(domain).statement;
  const constraints = [...request.constraints];
  const numbered = (number: string, place: string): Constraint => {
    const constraint = constraints[Number(number) - 1];
    if (constraint) return constraint;
    const fix = `They are numbered from 1 to ${constraints.length}: see \`planforge review edit ID\`.`;
    throw new InputError({ place, cause: `there is no constraint "${number}"`, fix });
  };
  let { skeleton } = request;
  for (const setting of set) {
    const [, number, rest = ""] = /^(\d+)\.(.*)$/s.exec(setting) ?? [];
    if (number === undefined) skeleton = withSetting(skeleton, fields, setting, "--set");
    else constraints[Number(number) - 1] = withSettings(numbered(number, "--set"), kinds, [rest], "--set");
  }
  const removed = remove.map((number) => numbered(number, "--remove"));
  const added = add.map((typed) => {
    const [kind = "", ...settings] = typed.trim().split(/\s+(?=\w+=)/);
    return withSettings({ kind, params: {} }, kinds, settings, "--add");
  });
  return { skeleton, constraints: [...constraints.filter((constraint) => !removed.includes(constraint)), ...added] };
}
