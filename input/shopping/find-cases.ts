import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import type { CaseLocation, ExportedCase } from "../../model/domain.js";
import { InputError } from "../../model/errors.js";
import { CASE_FILES, casePath, listingName, listingPath } from "../../model/shopping/files.js";
import { LEVELS, type Level, SHOPPING } from "../../model/shopping/problem.js";
import { textSchema } from "../../model/shopping/product.js";
import { conform, isFile, isFolder, namesIn, readJson } from "../files.js";
import { remembering } from "../remembered.js";
import { budgetIn } from "./budget-sentence.js";

const LEVEL_FOLDER = /^database_level_?([123])$/i;
/** How far below the given path `shoppingplanning/` or its like may lie. */
const DEEPEST = 3;
const NEVER_SHOPPING = /^(?:\.|node_modules$|travelplanning$|reference$|proofs$|database_(?:en|zh)$|id_\d+$)/;

function levelIn(name: string): Level | undefined {
  return LEVELS.find((level) => String(level) === LEVEL_FOLDER.exec(name)?.[1]);
}

/** The folder of a level that holds this case, directly or with `database/` in between. */
function levelFolderOf(caseFolder: string): string | undefined {
  const parent = dirname(resolve(caseFolder));
  return [parent, ...(basename(parent) === "database" ? [dirname(parent)] : [])].find((folder) =>
    levelIn(basename(folder)),
  );
}

export function levelByFolder(caseFolder: string): Level | undefined {
  return levelIn(basename(levelFolderOf(caseFolder) ?? ""));
}

export function caseNumber(caseFolder: string): string {
  return basename(resolve(caseFolder)).replace(/^case_/i, "");
}

/** For a case that was copied out of its level's folder. */
export function levelByContent(validation: unknown): Level {
  const { ground_truth_coupons: coupons, budget, query } = Object(validation) as Record<string, unknown>;
  if (coupons && (Object.keys(coupons).length > 0 || /coupon/i.test(String(query)))) return 3;
  return budget || budgetIn(String(query)) ? 2 : 1;
}

function strayLevel(folder: string): Level {
  try {
    return levelByContent(readJson(join(folder, CASE_FILES.validation)));
  } catch (error) {
    // Only the id is at stake here: reading the case reports the same fault.
    if (error instanceof InputError) return 1;
    throw error;
  }
}

function locate(folder: string): CaseLocation {
  const level = levelByFolder(folder) ?? strayLevel(folder);
  return { id: `${SHOPPING}/level${level}/${caseNumber(folder)}`, domain: SHOPPING, folder };
}

function isCase(folder: string): boolean {
  const holds = (name: string): boolean => isFile(join(folder, name));
  const isInLevel = /^case_/i.test(basename(folder)) && levelByFolder(folder) !== undefined;
  return isInLevel || holds(CASE_FILES.validation) || (holds(CASE_FILES.products) && holds(CASE_FILES.shopper));
}

const listingSchema = z.array(z.object({ id: textSchema, query: z.string() }));

const questionsIn = remembering(
  (file) => new Map(conform(listingSchema, readJson(file), file).map(({ id, query }) => [id, query])),
);

/** The questions in `data/` beside a level's folder, by id. None where that list is absent. */
function readListing(root: string, level: Level): ReadonlyMap<string, string> {
  const roots = basename(resolve(root)) === "database" ? [root, join(root, "..")] : [root];
  const file = roots.map((folder) => join(folder, "data", listingName(level))).find(isFile);
  return file ? questionsIn(file) : new Map();
}

/** The question that the official harness gives an agent. Undefined for a case that no list holds. */
export function listedQuestion(caseFolder: string): string | undefined {
  const [level, levelFolder] = [levelByFolder(caseFolder), levelFolderOf(caseFolder)];
  return level && levelFolder ? readListing(dirname(levelFolder), level).get(caseNumber(caseFolder)) : undefined;
}

/** Where a found case belongs in a whole layout, with its entry in the list of its level. */
export function homeOf({ folder }: CaseLocation): { folder: string; listing?: ExportedCase["listing"] } {
  const [level, id, query] = [levelByFolder(folder) ?? strayLevel(folder), caseNumber(folder), listedQuestion(folder)];
  return {
    folder: casePath(level, id),
    ...(query === undefined ? {} : { listing: { path: listingPath(level), entry: { id, query } } }),
  };
}

function casesOfLevel(folder: string, level: Level): CaseLocation[] {
  const home = isFolder(join(folder, "database")) ? join(folder, "database") : folder;
  const present = [...new Set([folder, home])].flatMap((parent) =>
    namesIn(parent)
      .map((name) => join(parent, name))
      .filter((path) => isFolder(path) && isCase(path)),
  );
  const numbers = new Set(present.map(caseNumber));
  const absent = [...readListing(join(folder, ".."), level).keys()].filter(
    (id) => !numbers.has(id) && /^[\w-]+$/.test(id),
  );
  const order = new Intl.Collator("en", { numeric: true });
  return [...present, ...absent.map((id) => join(home, `case_${id}`))]
    .map(locate)
    .sort((left, right) => order.compare(left.id, right.id));
}

function casesBelow(folder: string, depth: number): CaseLocation[] {
  const level = levelIn(basename(resolve(folder)));
  if (level) return casesOfLevel(folder, level);
  if (isCase(folder)) return [locate(folder)];
  if (depth === 0) return [];
  const names = namesIn(folder).filter((name) => !NEVER_SHOPPING.test(name) && isFolder(join(folder, name)));
  const found = names.flatMap((name) => casesBelow(join(folder, name), depth - 1));
  const lost = LEVELS.filter(
    (each) => names.includes("data") && !found.some(({ id }) => id.includes(`/level${each}/`)),
  );
  return [...found, ...lost.flatMap((each) => casesOfLevel(join(folder, `database_level${each}`), each))];
}

/** The shopping cases at or below a path: a whole layout, one level, one case, or one of their files. */
export function findCases(path: string): CaseLocation[] {
  if (!isFile(path)) return isFolder(path) ? casesBelow(path, DEEPEST + 1) : [];
  const listed = LEVELS.find((level) => basename(path) === listingName(level));
  if (listed) return findCases(join(path, "../..")).filter(({ id }) => id.includes(`/level${listed}/`));
  return Object.values<string>(CASE_FILES).includes(basename(path)) && isCase(dirname(path))
    ? [locate(dirname(path))]
    : [];
}
