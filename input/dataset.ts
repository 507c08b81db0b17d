import { closeSync, openSync, readSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import { decodeTask, ROWS_FOLDER, SANDBOXES_FOLDER } from "../model/dataset.js";
import type { Domain } from "../model/domain.js";
import { InputError, messageOf } from "../model/errors.js";
import type { Case, Task } from "../model/task.js";
import { conform, isFile, namesIn, parseJson } from "./files.js";

const CHUNK_BYTES = 1 << 22;
const NEWLINE = 10;

/** Where a line lies, so that it can be read without the rest of a large file. */
interface Line {
  readonly file: string;
  readonly number: number;
  readonly start: number;
  readonly length: number;
}

export interface DatasetLocation {
  readonly id: string;
  readonly domain: string;
  readonly row: Line;
  readonly sandbox: Line | undefined;
}

/** The lines of a JSONL file, each with its `id`. */
function indexLines(file: string): [id: string, line: Line][] {
  const found: [string, Line][] = [];
  const descriptor = openSync(file, "r");
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let rest = Buffer.alloc(0);
  let start = 0;
  let number = 0;
  const take = (bytes: Buffer): void => {
    const line = { file, number: ++number, start, length: bytes.length };
    start += bytes.length + 1;
    const head = bytes.toString("utf8", 0, 200);
    if (head.trim() === "") return;
    found.push([
      /^\uFEFF?\{\s*"id":\s*"([^"\\]+)"/.exec(head)?.[1] ?? parseLine(z.object({ id: z.string() }), bytes, line).id,
      line,
    ]);
  };
  try {
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      rest = Buffer.concat([rest, chunk.subarray(0, size)]);
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        take(rest.subarray(0, end));
        rest = rest.subarray(end + 1);
      }
    }
    take(rest);
  } finally {
    closeSync(descriptor);
  }
  return found;
}

function parseLine<T>(schema: z.ZodType<T>, bytes: Buffer, { file, number }: Line): T {
  const place = `line ${number}`;
  return conform(schema, parseJson(new TextDecoder().decode(bytes), file, place), file, place);
}

function readLine<T>(schema: z.ZodType<T>, line: Line): T {
  const bytes = Buffer.alloc(line.length);
  const descriptor = openSync(line.file, "r");
  readSync(descriptor, bytes, 0, line.length, line.start);
  closeSync(descriptor);
  return parseLine(schema, bytes, line);
}

function casesInFile(rowsFile: string): DatasetLocation[] {
  const domain = basename(dirname(resolve(rowsFile)));
  const sandboxesFile = join(rowsFile, "../../..", SANDBOXES_FOLDER, domain, basename(rowsFile));
  if (!rowsFile.endsWith(".jsonl") || !isFile(sandboxesFile)) return [];
  const sandboxes = new Map(indexLines(sandboxesFile));
  return indexLines(rowsFile).map(([id, row]) => ({ id, domain, row, sandbox: sandboxes.get(basename(id)) }));
}

/** The cases of one of our Hugging Face exports: its folder, `data/`, one domain's folder, or one split's file. */
export function findDatasetCases(path: string): DatasetLocation[] {
  const below = (folder: string, depth: number): DatasetLocation[] =>
    isFile(folder)
      ? casesInFile(folder)
      : depth > 0
        ? namesIn(folder).flatMap((name) => below(join(folder, name), depth - 1))
        : [];
  const isInside = resolve(path).split(/[\\/]/).slice(-3).includes(ROWS_FOLDER);
  return namesIn(join(path, SANDBOXES_FOLDER)).length > 0
    ? below(join(path, ROWS_FOLDER), 2)
    : isInside
      ? below(path, 2)
      : [];
}

/** Throws `InputError` if the row and its sandbox do not belong together, or the set is sealed. */
export function readDatasetCase(domainOf: (task: Task) => Domain, { id, domain, row, sandbox }: DatasetLocation): Case {
  const refuse = (
    { file, number }: Line,
    cause: string,
    fix = "Copy the dataset again, or export it again.",
  ): never => {
    throw new InputError({ file, place: `line ${number}`, cause, fix });
  };
  const { input, target } = readLine(z.object({ input: z.string(), target: z.string() }), row);
  if (!sandbox) return refuse(row, `${SANDBOXES_FOLDER}/ has no line for ${id}`);
  const encoded = readLine(z.object({ task: z.string() }), sandbox).task;
  let task: Partial<Task>;
  try {
    task = decodeTask(encoded);
  } catch (error) {
    return refuse(sandbox, `the sandbox is damaged (${messageOf(error)})`);
  }
  if (task.key === undefined)
    return refuse(row, "this export is sealed, so it has no key", "Use the same export made without --sealed.");
  const found =
    domainOf({ ...task, domain } as Task)
      .cases(task as Task)
      .find((taskCase) => taskCase.id === id) ?? refuse(row, `the sandbox is not that of ${id}`);
  if (target !== JSON.stringify(found.key)) refuse(row, "the target is not the key that the sandbox holds");
  return { ...found, question: input };
}
