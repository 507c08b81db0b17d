// NAME/data/query_en.json             the questions of one language
// NAME/cases/en/case_1/sandbox.json   the tables
// NAME/cases/en/case_1/key.json       the skeleton, the constraints and the key; not in a sealed export
// reference/NAME/en/case_1.json       the key as an answer

import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import { conform, isFile, namesIn, readJson } from "../../input/files.js";
import { remembering } from "../../input/remembered.js";
import type { CaseLocation, Layout } from "../../model/domain.js";
import { InputError, must } from "../../model/errors.js";
import { LANGUAGES, type Language } from "../../model/language.js";
import type { OutputFile } from "../../model/pack.js";
import { pluginCreditSchema } from "../../model/plugin.js";
import type { Case, Task } from "../../model/task.js";
import type { Problem } from "../types/problem.js";
import { type AnyAnswer, localized, type Parts, type Reference } from "./parts.js";
import { problemSchema } from "./shape.js";

const CASES = "cases";
export const SANDBOX_FILE = "sandbox.json";
export const KEY_FILE = "key.json";

const listingSchema = z.array(
  z.looseObject({
    id: z.string().regex(/^\w+$/),
    domain: z.string(),
    group: z.string(),
    query: z.string(),
    plugins: z.array(pluginCreditSchema).optional(),
  }),
);
type Entry = z.infer<typeof listingSchema>[number];

const readListing = remembering((file) => conform(listingSchema, readJson(file), file));
const listingPath = (language: string): string => `data/query_${language}.json`;
const listingBeside = (languageFolder: string): string =>
  join(languageFolder, "../..", listingPath(basename(resolve(languageFolder))));

export function jsonFile(path: string, data: unknown): OutputFile {
  return { path, content: `${JSON.stringify(data, null, 2)}\n` };
}

function casesOfLanguage(folder: string): CaseLocation[] {
  const language = basename(resolve(folder));
  const isOurs = LANGUAGES.some((known) => known === language) && basename(dirname(resolve(folder))) === CASES;
  if (!isOurs || !isFile(listingBeside(folder))) return [];
  return readListing(listingBeside(folder)).map(({ id, domain }) => ({
    id: `${domain}/${language}/${id}`,
    domain,
    folder: join(folder, `case_${id}`),
  }));
}

/** The cases at or below a path of every domain that is built on the core, whether its plug-in is loaded or not. */
export function findCoreCases(path: string): CaseLocation[] {
  const roots = [path, ...namesIn(path).map((name) => join(path, name))];
  const parents = [path, ...roots.map((root) => join(root, CASES))];
  const languageFolders = [path, ...parents.flatMap((parent) => LANGUAGES.map((language) => join(parent, language)))];
  const itself = casesOfLanguage(join(path, "..")).filter(({ folder }) => resolve(folder) === resolve(path));
  return [...itself, ...languageFolders.flatMap(casesOfLanguage)];
}

export function entryOf({ id, folder }: CaseLocation): Entry {
  const entries = readListing(listingBeside(join(folder, "..")));
  return must(
    entries.find((entry) => entry.id === basename(id)),
    `an entry for ${id}`,
  );
}

const languageOf = ({ id }: CaseLocation): Language => z.enum(LANGUAGES).parse(id.split("/").at(-2));

function readCase(parts: Parts, location: CaseLocation): Case<Problem, AnyAnswer> {
  const { id, domain, folder } = location;
  const { group, query: question, canary } = entryOf(location);
  const keyFile = join(folder, KEY_FILE);
  if (canary !== undefined && !isFile(keyFile)) {
    const fix = "Use the same export made without --sealed.";
    throw new InputError({ file: folder, cause: "this export is sealed, so it has no key", fix });
  }
  const { key, ...request } = conform(z.looseObject({ key: parts.schemas.answer }), readJson(keyFile), keyFile);
  const problem = conform(problemSchema(parts), { ...request, tables: readJson(join(folder, SANDBOX_FILE)) }, folder);
  return { id, domain, language: languageOf(location), group, question, problem, key, findings: [] };
}

export function casesOf(parts: Parts, task: Task<Problem, AnyAnswer, Reference>): Case<Problem, AnyAnswer>[] {
  const { id, domain, facets, wording } = task;
  const problem = conform(problemSchema(parts), task.problem, `task ${id}`);
  return facets.languages.map((language) => ({
    id: `${domain}/${language}/${id}`,
    domain,
    language,
    group: facets.group,
    question: must(wording[language], `a question in ${language}`).text,
    problem: localized(parts, problem, language),
    key: task.key,
    findings: [],
  }));
}

export function layoutOf(parts: Parts): Layout<Problem, AnyAnswer, Reference> {
  const { name } = parts;
  const homeOf = (language: Language, number: string): string => `${name}/${CASES}/${language}/case_${number}`;
  return {
    find: (path) => findCoreCases(path).filter(({ domain }) => domain === name),
    read: (location) => readCase(parts, location),
    home: (location) => ({
      folder: homeOf(languageOf(location), basename(location.id)),
      listing: { path: `${name}/${listingPath(languageOf(location))}`, entry: entryOf(location) },
    }),
    series: () => name,
    write: (task, position, { sealed }) =>
      casesOf(parts, task).map(({ language, group, question, problem: { tables, ...request }, key }) => {
        const id = String(position + 1);
        const keyFiles = [
          jsonFile(`${homeOf(language, id)}/${KEY_FILE}`, { ...request, key }),
          jsonFile(`reference/${name}/${language}/case_${id}.json`, key),
        ];
        const entry = { id, domain: name, group, query: question };
        return {
          id: `${name}/${language}/${id}`,
          files: [jsonFile(`${homeOf(language, id)}/${SANDBOX_FILE}`, tables), ...(sealed ? [] : keyFiles)],
          listing: { path: `${name}/${listingPath(language)}`, entry },
        };
      }),
    warnings: () => [
      `DeepPlanning has no ${name} domain, so its harness can't run these tasks. They are in ${name}/, where planforge can verify, score, run and serve them.`,
    ],
  };
}
