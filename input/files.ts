import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import type { z } from "zod";
import { InputError, messageOf } from "../model/errors.js";
import { decodeAs, utf16Of } from "./tables/decode.js";

export const LARGEST_FILE_BYTES = 400 * 1024 * 1024;

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile() ?? false;
}

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    // A file where a folder was expected, part of the way along the path.
    if ((error as NodeJS.ErrnoException).code === "ENOTDIR") return undefined;
    throw new InputError({ file: path, cause: messageOf(error), fix: "Check the path and its permissions." });
  }
}

/** The names in a folder, with numbers in their natural order; none if it is not a folder. */
export function namesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder).sort(new Intl.Collator("en", { numeric: true }).compare) : [];
}

/** Refuses what is no file, too. */
export function refuseLarger(file: string, limit: number, fix = "Split it, or leave out what is not needed."): void {
  const stat = statOf(file);
  if (!stat) throw new InputError({ file, cause: "there is no such file", fix: "Check the path." });
  if (!stat.isFile()) throw new InputError({ file, cause: "this is not a file", fix: "Check the path." });
  if (stat.size > limit) {
    const megabytes = (bytes: number | bigint): string => `${Math.ceil(Number(bytes) / 2 ** 20)} MB`;
    const cause = `the file has ${megabytes(stat.size)}, and the limit is ${megabytes(limit)}`;
    throw new InputError({ file, cause, fix });
  }
}

function reading<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new InputError({ file, cause: messageOf(error), fix: "Check its permissions." });
  }
}

export function readBytes(file: string, limit = LARGEST_FILE_BYTES): Buffer {
  refuseLarger(file, limit);
  return reading(file, () => readFileSync(file));
}

/** A file's first or last bytes, one character for each, by which to tell its format. */
export function peek(file: string, bytes: number, end: "first" | "last" = "first"): string {
  const from = end === "first" ? 0 : Math.max(0, Number(statOf(file)?.size ?? 0) - bytes);
  const [buffer, handle] = [Buffer.alloc(bytes), reading(file, () => openSync(file, "r"))];
  try {
    return buffer.toString(
      "latin1",
      0,
      reading(file, () => readSync(handle, buffer, 0, bytes, from)),
    );
  } finally {
    closeSync(handle);
  }
}

/** Text in UTF-8 or UTF-16, without its byte-order mark. */
export function readText(file: string, limit = LARGEST_FILE_BYTES): string {
  const bytes = readBytes(file, limit);
  const text = decodeAs(bytes, utf16Of(bytes) ?? "utf-8");
  if (text !== undefined) return text;
  throw new InputError({ file, cause: "the text is neither UTF-8 nor UTF-16", fix: "Save it as UTF-8." });
}

export function parseJson(text: string, file: string, place?: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && `line ${text.slice(0, Number(position)).split("\n").length}`;
    const cause = text.trim() === "" ? "it is empty" : `this is not valid JSON (${messageOf(error)})`;
    throw new InputError({ file, place: place ?? line, cause, fix: "Mend the JSON, or copy the file again." });
  }
}

export function readJson(file: string, limit = LARGEST_FILE_BYTES): unknown {
  return parseJson(readText(file, limit), file);
}

const PROBLEMS_SHOWN = 20;

/** Validates data from a file, and reports each fault by its path. */
export function conform<T>(schema: z.ZodType<T>, data: unknown, file: string, place?: string): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.slice(0, PROBLEMS_SHOWN).map((issue) => ({
      file,
      place: [place, issue.path.join(".")].filter(Boolean).join(", "),
      cause: issue.message,
      fix: "Correct or add that field.",
    })),
  );
}
