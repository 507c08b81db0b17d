import { basename, dirname, join, resolve } from "node:path";
import { distinct } from "../../model/collections.js";
import type { CaseLocation } from "../../model/domain.js";
import { InputError } from "../../model/errors.js";
import { LANGUAGES, type Language } from "../../model/language.js";
import { isFile, isFolder, namesIn } from "../files.js";
import { listName, listNear, tasksIn } from "./task-list.js";

const TASK_FOLDER = /^id_(.+)$/;
/** How deep below a given folder the layout may start. */
const DEPTH = 3;

const databaseName = (language: Language): string => `database_${language}`;

function locationOf(language: Language, id: string, folder: string): CaseLocation {
  return { id: `travel/${language}/${id}`, domain: "travel", folder };
}

/** A list that cannot be read names no tasks here. Reading the case of any folder beside it reports why. */
function casesIn(database: string, language: Language, list: string | undefined): CaseLocation[] {
  const folders = namesIn(database).flatMap(
    (name) => (isFolder(join(database, name)) && TASK_FOLDER.exec(name)?.[1]) || [],
  );
  let listed: string[] = [];
  try {
    listed = list ? [...tasksIn(list).keys()] : [];
  } catch (error) {
    if (!(error instanceof InputError) || folders.length === 0) throw error;
  }
  return distinct([...listed, ...folders])
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .map((id) => locationOf(language, id, join(database, `id_${id}`)));
}

/** Where the sandboxes of a list lie, or would. */
function databaseOf(list: string, language: Language): string {
  const root = basename(dirname(list)) === "data" ? dirname(dirname(list)) : dirname(list);
  const usual = join(root, "database", databaseName(language));
  return [usual, join(root, databaseName(language))].find(isFolder) ?? usual;
}

function casesAt(path: string, depth: number): CaseLocation[] {
  const name = basename(path);
  const ofList = LANGUAGES.find((language) => name === listName(language));
  if (ofList && isFile(path)) return casesIn(databaseOf(path, ofList), ofList, path);
  if (!isFolder(path)) return [];
  const ofDatabase = LANGUAGES.find((language) => name === databaseName(language));
  if (ofDatabase) return casesIn(path, ofDatabase, listNear(path, ofDatabase));
  const id = TASK_FOLDER.exec(name)?.[1];
  if (id && isFolder(join(path, "hotels"))) {
    const language =
      LANGUAGES.find((one) => basename(dirname(path)) === databaseName(one)) ??
      LANGUAGES.find((one) => listNear(path, one));
    return [locationOf(language ?? LANGUAGES[0], id, path)];
  }
  const isWorthALook = (child: string): boolean =>
    !/^(\.|node_modules$|shoppingplanning$|reference$|proofs$)/.test(child);
  const children = depth > 0 ? namesIn(path).filter(isWorthALook) : [];
  return children.flatMap((child) =>
    casesAt(join(path, child), depth - Number(!/^(travelplanning|data|database)$/.test(child))),
  );
}

/** The travel cases at or below a path: a whole layout, any folder of one, or a list of tasks. */
export function findTravelCases(path: string): CaseLocation[] {
  const cases = casesAt(resolve(path), DEPTH);
  return [...new Map(cases.map((location) => [location.folder, location])).values()];
}
