import { dirname, join } from "node:path";
import { z } from "zod";
import { groupBy } from "../../model/collections.js";
import { InputError } from "../../model/errors.js";
import type { Language } from "../../model/language.js";
import { conform, isFile, readJson } from "../files.js";
import { remembering } from "../remembered.js";

export function listName(language: Language): string {
  return `travelplanning_query_${language}.json`;
}

/** How many folders up from a task's own its list is looked for. In the layout it is three. */
const LEVELS = 4;

/** The nearest list of tasks in that language: in a `data` folder of this folder or one above it, or beside them. */
export function listNear(folder: string, language: Language): string | undefined {
  for (let level = 0, at = folder; level <= LEVELS; level++, at = dirname(at)) {
    const file = [join(at, "data", listName(language)), join(at, listName(language))].find(isFile);
    if (file) return file;
  }
  return undefined;
}

/** An id is part of a folder's name. */
const id = z
  .union([z.string(), z.number()], 'expected an id such as "0"')
  .transform((value) => String(value).trim())
  .pipe(z.string().regex(/^[\w-][\w.-]*$/, "an id may hold only letters, digits, _, - and ."));
const list = z.array(z.looseObject({ id }), "expected a list of tasks");

export type ListedTask = z.infer<typeof list>[number];

/** By id, in the file's order. */
export const tasksIn = remembering(
  (file): ReadonlyMap<string, readonly ListedTask[]> => groupBy(conform(list, readJson(file), file), (task) => task.id),
);

export function listedTask(file: string, taskId: string): ListedTask {
  const [task, twice] = tasksIn(file).get(taskId) ?? [];
  if (!task) {
    throw new InputError({ file, cause: `no task has the id ${taskId}`, fix: "Add it, or remove its folder." });
  }
  if (twice) throw new InputError({ file, cause: `two tasks have the id ${taskId}`, fix: "Give each its own." });
  return task;
}
