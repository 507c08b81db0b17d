import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { groupBy } from "../../model/collections.js";
import { InputError } from "../../model/errors.js";
import type { Language } from "../../model/language.js";
import { conform, isFile, readJson } from "../files.js";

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

/** The two languages' lists, so that each is parsed once although it is asked for task by task. */
const recent = new Map<string, { version: string; tasks: Map<string, ListedTask[]> }>();
const LISTS_KEPT = 2;

/** By id, in the file's order. */
export function tasksIn(file: string): ReadonlyMap<string, readonly ListedTask[]> {
  const { size, mtimeNs, ino } = isFile(file) ? statSync(file, { bigint: true }) : { size: 0, mtimeNs: 0, ino: 0 };
  const version = `${size} ${mtimeNs} ${ino}`;
  const known = recent.get(file);
  if (known?.version === version) return known.tasks;
  const tasks = groupBy(conform(list, readJson(file), file), (task) => task.id);
  for (const stale of [...recent.keys()].slice(0, 1 - LISTS_KEPT)) recent.delete(stale);
  recent.set(file, { version, tasks });
  return tasks;
}

export function listedTask(file: string, taskId: string): ListedTask {
  const [task, twice] = tasksIn(file).get(taskId) ?? [];
  if (!task) {
    throw new InputError({ file, cause: `no task has the id ${taskId}`, fix: "Add it, or remove its folder." });
  }
  if (twice) throw new InputError({ file, cause: `two tasks have the id ${taskId}`, fix: "Give each its own." });
  return task;
}
