import { z } from "zod";
import { conformRequest, Refusal } from "../../http/refusal.js";
import { InputError } from "../../model/errors.js";
import { suggest } from "../../model/nearest.js";
import { type Case, DIFFICULTIES } from "../../model/task.js";
import { DOMAINS, domainNamed } from "../../pipeline/domains.js";
import type { Demand } from "../../pipeline/jobs/demand.js";
import { refuseForeignFlags } from "../../pipeline/series.js";
import type { Episodes } from "./episodes.js";
import type { Maker } from "./maker.js";
import type { Shelf } from "./shelf.js";

export interface Service {
  readonly shelf: Shelf;
  readonly maker: Maker;
  readonly episodes: Episodes;
  /** The task of a request that names none. */
  readonly task: string | undefined;
}

/** A dataset's row, or the arguments of a reset. Its other fields are the trainer's own. */
export const rowSchema = z.looseObject({ id: z.string().nullish() });
export type Row = z.infer<typeof rowSchema>;

const textOrNumber = z.union([z.string().min(1).max(1000), z.number()]).transform(String);
const demandSchema = z.object({
  domain: z.string(),
  seed: textOrNumber,
  difficulty: z.enum(DIFFICULTIES).default("standard"),
  kinds: z.union([z.array(z.string()), z.string().transform((list) => list.split(","))]).optional(),
  language: z.string().optional(),
});

const flagNames = (): string[] => DOMAINS.flatMap(({ generation }) => Object.keys(generation.flags));

/** Unlike a dataset's row, a query string has no fields of the trainer's own, so an unknown one is a slip. */
export function rowOfQuery(query: Readonly<Record<string, string>>): Row {
  const known = ["id", ...Object.keys(demandSchema.shape), ...flagNames()];
  const unknown = Object.keys(query).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Refusal(400, `There is no field "${unknown}". ${suggest(unknown, known)}`);
  return query;
}

/** What a row asks to have made, if it names no stored task. A table's empty cells arrive as null. */
export function demandOf(row: Row): (Demand & { readonly language?: string | undefined }) | undefined {
  const given = Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));
  if (given.id !== undefined || given.domain === undefined || given.seed === undefined) return undefined;
  const demand = conformRequest(demandSchema, given);
  const names = flagNames().filter((name) => name in given);
  const flags = conformRequest(
    z.record(z.string(), textOrNumber),
    Object.fromEntries(names.map((name) => [name, given[name]])),
  );
  refuseForeignFlags(domainNamed(demand.domain), flags);
  return { ...demand, flags };
}

function storedCase(shelf: Shelf, id: string): Case {
  let found: Case | undefined;
  try {
    found = shelf.find(id);
  } catch (error) {
    // Why a task can't be read may quote its key, so only the terminal is told.
    throw error instanceof InputError ? new Error(error.message) : error;
  }
  if (!found) throw new Refusal(404, shelf.unknown(id));
  return found;
}

/** The task that a row names, or has made. */
export async function caseFor({ shelf, maker, task }: Service, row: Row): Promise<Case> {
  const demand = demandOf(row);
  if (demand) {
    const { language, ...wanted } = demand;
    const cases = await maker.cases(wanted);
    const found = cases.find((taskCase) => taskCase.language === (language ?? taskCase.language));
    if (found) return found;
    const languages = cases.map((taskCase) => taskCase.language).join(" or ");
    throw new Refusal(400, `This task has no question in "${language}". Ask for ${languages}.`);
  }
  const id = row.id ?? task;
  if (id !== undefined) return storedCase(shelf, id);
  const how = "give its `id` (see GET /tasks; for MCP, /mcp?task=ID), or a `domain` and a `seed` to have one made";
  throw new Refusal(400, `Name a task: ${how}.`);
}
