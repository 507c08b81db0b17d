import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { isFile, namesIn } from "../../input/files.js";
import { groupBy } from "../../model/collections.js";
import { InputError } from "../../model/errors.js";
import { findTasks, type TaskRef, type TaskSource } from "../sources.js";

/** Every question's entry in a sealed export holds this, so it tells even for a part that is copied elsewhere. */
export const CANARY_MARK = "planforge canary";
/** Several times the longest entry. */
const HEAD_BYTES = 262_144;

function isMarked(file: string): boolean {
  const head = Buffer.alloc(HEAD_BYTES);
  const descriptor = openSync(file, "r");
  try {
    return head.subarray(0, readSync(descriptor, head)).includes(CANARY_MARK);
  } finally {
    closeSync(descriptor);
  }
}

/** The files that list the task's question. The DeepPlanning layout has them two or three folders up. */
function listingsOf(ref: TaskRef): string[] {
  if (ref.from === "workspace") return [];
  if (ref.from === "dataset") return [ref.location.row.file];
  return ["../../data", "../../../data"]
    .map((up) => join(ref.location.folder, up))
    .flatMap((folder) => namesIn(folder).map((name) => join(folder, name)))
    .filter((file) => /query.*\.json$/.test(file) && isFile(file));
}

/** Like `findTasks`, for commands that score. A sealed trip can be read, and would pass whatever its wishes are. */
export function findScorableTasks(source: TaskSource): TaskRef[] {
  const refs = findTasks(source);
  const firsts = [...groupBy(refs, ({ domain }) => domain).values()].flatMap((group) => group.slice(0, 1));
  if (!firsts.flatMap(listingsOf).some(isMarked)) return refs;
  throw new InputError({
    file: source.path,
    cause: "this export is sealed, so it has no keys to score by",
    fix: "Use the same export made without --sealed.",
  });
}
