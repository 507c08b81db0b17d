import { dirname, resolve } from "node:path";
import { z } from "zod";
import type { Domain, Mistake, Spec } from "../../model/domain.js";
import { InputError } from "../../model/errors.js";
import { type ByLanguage, LANGUAGES } from "../../model/language.js";
import { suggest } from "../../model/nearest.js";
import { DIFFICULTIES } from "../../model/task.js";
import { isMapping, type PlacedConstraint, readConstraints, readValues } from "./constraints.js";
import type { Path, SpecDocument } from "./document.js";
import { foldName } from "./values.js";

export const MOST_VARIATIONS = 10_000;
const MOST_CONSTRAINTS = 300;
const MISTAKES_SHOWN = 100;

const text = z.union([z.string(), z.number()], "must be text").transform((value) => String(value).trim());
const word = <const T extends readonly string[]>(choices: T) =>
  text.transform((value) => value.toLowerCase()).pipe(z.enum(choices));
const listOf = <T>(entry: z.ZodType<T>) => z.preprocess((value) => [value].flat(), z.array(entry));

const fieldsSchema = z.object({
  $schema: z.string().optional(),
  domain: text,
  seed: text.default("0"),
  variations: text.transform(Number).pipe(z.int().min(1).max(MOST_VARIATIONS)).default(1),
  difficulty: word(DIFFICULTIES).optional(),
  languages: listOf(word(LANGUAGES)).optional(),
  packs: listOf(text).default([]),
  skeleton: z.record(z.string(), z.unknown()).default({}),
  items: z.array(z.unknown()).default([]),
  constraints: z.unknown().optional(),
  closed: z.union([z.boolean(), z.stringbool()], "must be true or false").optional(),
  traps: listOf(text).default([]),
  key: z.record(z.string(), text).default({}),
  question: z
    .union([text, z.partialRecord(z.enum(LANGUAGES), text)], "must be text, or text for each of en and zh")
    .optional(),
  question_override: text.optional(),
});

export type SpecField = keyof typeof fieldsSchema.shape;

export interface SpecFile {
  readonly file: string;
  readonly domain: Domain;
  readonly spec: Spec;
  readonly seed: string;
  readonly variations: number;
  readonly packFolders: readonly string[];
  readonly question: ByLanguage<string>;
  /** Why the question stands although the wording rules find a problem. */
  readonly questionOverride?: string | undefined;
  /** The line of a path into `spec`, such as ["constraints", 2, "params", "brand"]. */
  lineOf(path: Path): number;
}

export function specError(file: string, lineOf: (path: Path) => number, mistakes: readonly Mistake[]): InputError {
  const placed = mistakes
    .slice(0, MISTAKES_SHOWN)
    .map(({ path, cause, fix }) => ({ line: lineOf(path), cause, fix }))
    .sort((left, right) => left.line - right.line);
  return new InputError(placed.map(({ line, cause, fix }) => ({ file, place: `line ${line}`, cause, fix })));
}

function readFields(data: Record<string, unknown>, mistakes: Mistake[]): z.infer<typeof fieldsSchema> | undefined {
  const known = Object.keys(fieldsSchema.shape);
  const fields = new Map<string, unknown>();
  for (const [name, value] of Object.entries(data)) {
    const field = foldName(name);
    if (fields.has(field)) mistakes.push({ path: [field], cause: `"${field}" is given twice`, fix: "Keep one." });
    else if (!known.includes(field))
      mistakes.push({
        path: [field],
        cause: `"${name}" is not a field of a spec`,
        fix: `${suggest(name, known)} Cities, dates and the like go under \`skeleton\`.`,
      });
    else if (value !== null) fields.set(field, value);
  }
  const result = fieldsSchema.safeParse(Object.fromEntries(fields));
  for (const { path, message } of result.error?.issues ?? []) {
    const cause = fields.has(String(path[0])) ? `${path.join(".")}: ${message}` : `"${String(path[0])}" is missing`;
    mistakes.push({ path: path as Path, cause, fix: "See docs/write-a-task.md." });
  }
  return result.data;
}

function questionsOf(
  question: string | ByLanguage<string> | undefined,
  languages: Spec["languages"],
): ByLanguage<string> {
  if (typeof question !== "string") return question ?? {};
  const written = /^[^\p{Script=Han}]*$/u.test(question) ? "en" : "zh";
  return { [languages?.length === 1 ? (languages[0] ?? written) : written]: question };
}

/** Checks all that can be checked without a pack, and reports every mistake at once. */
export function readSpec({ file, data, lineOf: lineInFile }: SpecDocument, domains: readonly Domain[]): SpecFile {
  const asWritten = (field: unknown): string =>
    Object.keys(Object(data)).find((name) => foldName(name) === field) ?? "";
  const lineOfField = ([field, ...rest]: Path): number => lineInFile([asWritten(field), ...rest]);
  const mistakes: Mistake[] = [];
  const refuse = (...last: Mistake[]): never => {
    throw specError(file, lineOfField, [...mistakes, ...last]);
  };
  if (!isMapping(data))
    return refuse({ path: [], cause: "a spec is a mapping of fields", fix: "Start with `domain: travel`." });
  const fields = readFields(data, mistakes) ?? refuse();
  const domain =
    domains.find(({ name }) => name === foldName(fields.domain)) ??
    refuse({
      path: ["domain"],
      cause: `there is no domain "${fields.domain}"`,
      fix: suggest(
        fields.domain,
        domains.map(({ name }) => name),
      ),
    });

  const { kinds } = domain.statement;
  const skeleton = readValues(fields.skeleton, domain.authoring.skeleton, ["skeleton"], mistakes);
  const placed: PlacedConstraint[] = [
    ...fields.items.flatMap((block, index) => readConstraints(block, ["items", index], index + 1, kinds, mistakes)),
    ...readConstraints(fields.constraints, ["constraints"], undefined, kinds, mistakes),
  ];
  if (placed.length > MOST_CONSTRAINTS)
    refuse({
      path: [],
      cause: `the spec has ${placed.length} constraints, and the limit is ${MOST_CONSTRAINTS}`,
      fix: "Ask for less.",
    });
  const traps = fields.traps.map((name, index) => {
    const known = Object.keys(domain.authoring.traps);
    const trap = known.find((candidate) => foldName(candidate) === foldName(name));
    if (!trap) mistakes.push({ path: ["traps", index], cause: `"${name}" is not a trap`, fix: suggest(name, known) });
    return trap ?? name;
  });
  if (mistakes.length > 0) refuse();

  const question = questionsOf(fields.question, fields.languages);
  const written = LANGUAGES.filter((language) => question[language]);
  const languages = fields.languages ?? (written.length > 0 ? written : undefined);
  const key = Object.fromEntries(Object.entries(fields.key).map(([slot, name]) => [slot.trim().toLowerCase(), name]));
  const constraints = placed.map(({ constraint }) => constraint);
  return {
    file,
    domain,
    spec: {
      difficulty: fields.difficulty,
      languages,
      skeleton,
      constraints,
      closed: fields.closed ?? written.length > 0,
      traps,
      key,
    },
    seed: fields.seed,
    variations: fields.variations,
    packFolders: fields.packs.map((folder) => resolve(dirname(file), folder)),
    question,
    questionOverride: fields.question_override,
    lineOf(path) {
      const [field, index, , parameter] = path;
      const origin = field === "constraints" ? placed[Number(index)]?.path : undefined;
      return lineOfField(origin ? [...origin, ...(parameter === undefined ? [] : [parameter])] : path);
    },
  };
}
