import { z } from "zod";
import { groupBy } from "../model/collections.js";
import { describeIssues } from "../model/issues.js";
import { RESERVED_FLAGS } from "./domain/generation.js";
import { RULES_CHECK } from "./domain/judge.js";
import type { Parts } from "./domain/parts.js";
import { BEST_CHECK, FORM_CHECK } from "./domain/scoring.js";
import { PluginError } from "./error.js";

// A plug-in is run without being type-checked, so what the types would say is said here too.

export const aFunction = z.custom((value) => typeof value === "function", "must be a function");
export const snakeCase = z.string().regex(/^[a-z][a-z0-9_]*$/, "must be in snake_case");
export const zodShape = z.record(
  z.string(),
  z.instanceof(z.ZodType, { error: "must be a zod schema" }),
  "must be an object of zod schemas",
);
const zodObject = z.instanceof(z.ZodObject, { error: "must be a z.object(...)" });
/** The names of folders at the top of an export. */
const TAKEN_NAMES = ["data", "sandboxes", "reference", "proofs", "certificates"];

const SERVERS_NAMES = ["submit_answer", "seed_session", "verify"];

const domainSchema = z.object({
  name: z
    .string()
    .regex(/^[a-z][a-z0-9]*$/, "must be one word, in lower-case letters and digits")
    .refine((name) => !TAKEN_NAMES.includes(name), "is the name of a folder that exports have"),
  schemas: z.object({
    skeleton: zodObject,
    tables: z.record(
      snakeCase,
      zodObject.refine(({ shape }) => "id" in Object(shape), "must have an `id` field"),
    ),
    answer: zodObject,
  }),
  draw: aFunction,
  model: aFunction,
  check: aFunction,
  question: z.object({ en: aFunction }),
  rules: z.object({ en: z.string() }),
  session: z
    .object({
      start: aFunction,
      tools: z.array(
        z.object({ name: z.string().refine((name) => !SERVERS_NAMES.includes(name), "is a name that `serve` uses") }),
      ),
      answer: aFunction,
      enter: aFunction,
    })
    .optional(),
  ruleOut: aFunction.optional(),
  attempts: z.int().min(1).optional(),
  flags: z
    .record(
      z.string().refine((name) => !RESERVED_FLAGS.includes(name), "is an option of every domain"),
      z.unknown(),
    )
    .optional(),
  facts: z.array(z.object({ kind: snakeCase, summary: z.string(), describe: aFunction, ignore: aFunction })).optional(),
});

const kindSchema = z.object({
  kind: snakeCase.refine(
    (name) => ![FORM_CHECK, RULES_CHECK, BEST_CHECK].includes(name),
    "is the name of one of the scorer's checks",
  ),
  summary: z.string(),
  params: zodShape,
  draw: aFunction.optional(),
  rows: aFunction,
  check: aFunction,
  wording: z.object({ en: aFunction }),
});

export function refuseUnless(schema: z.ZodType, definition: unknown, owner: string): void {
  const { error } = schema.safeParse(definition);
  if (error) throw new PluginError(`${owner} is not well defined: ${describeIssues(error)}`, "See docs/plugins.md.");
}

export function refuseBadDomain(parts: Parts): void {
  const owner = `the domain ${parts.name}`;
  refuseUnless(domainSchema, parts, owner);
  for (const kind of parts.kinds) refuseUnless(kindSchema, kind, `the kind ${kind?.kind}`);
  const twice = [...groupBy(parts.kinds, ({ kind }) => kind)].find(([, same]) => same.length > 1);
  if (twice) throw new PluginError(`${owner} has two kinds named ${twice[0]}`, "Rename one.");
  const guarded = Object.entries(parts.search ?? {}).find(([, search]) => search !== false && search?.requires?.length);
  if (guarded && !parts.explore) {
    const fix = "Add `explore`, which says how an agent gets from the question to the records.";
    throw new PluginError(`the search of ${guarded[0]} in ${owner} requires filters, so it can't be read whole`, fix);
  }
}
