import { basename, join, resolve } from "node:path";
import { InputError } from "../model/errors.js";
import type { Answer } from "../model/score.js";
import { isFile, isFolder, namesIn, readJson, readText } from "./files.js";

const LARGEST_ANSWER_BYTES = 8 * 1024 * 1024;
const SERIES_WORD = /^(en|zh|level\d+)$/;

/** A folder of answers: an export's `reference/`, or results as the official harness leaves them. */
export class AnswerFolder {
  readonly #folder: string;
  /** The language or level that the folder's own name gives, as `results/model_zh` does. */
  readonly #onlySeries: string | undefined;
  readonly #matches = new Map<string, string[]>();

  constructor(folder: string) {
    if (!isFolder(folder))
      throw new InputError({ file: folder, cause: "there is no such folder of answers", fix: "Check --answers." });
    this.#folder = folder;
    const named = resolve(folder).replace(/[\\/](converted_plans|reports)$/, "");
    this.#onlySeries = basename(named)
      .split(/[_-]/)
      .find((word) => SERIES_WORD.test(word));
  }

  /** The first of the paths that exists. A `*` in a folder's name stands for any text. */
  find(caseId: string, paths: readonly string[]): { answer: Answer; answered: boolean } {
    const [, series = ""] = caseId.split("/");
    const isOurs = (path: string): boolean =>
      (this.#onlySeries ?? series) === series || path.split(/[/_]/).includes(series);
    for (const path of paths.filter(isOurs)) {
      const [file, another] = this.#matching(this.#folder, path.split("/"));
      if (another !== undefined) {
        const cause = `${caseId} is answered by both ${file} and ${another}`;
        throw new InputError({ file: this.#folder, cause, fix: "Point --answers at the results of one run." });
      }
      if (file !== undefined) return { answer: readAnswer(file), answered: true };
    }
    return { answer: { missing: `There is no ${paths[0]} in ${this.#folder}.` }, answered: false };
  }

  #matching(at: string, [part, ...rest]: readonly string[]): string[] {
    if (part === undefined) return isFile(at) ? [at] : [];
    if (!part.includes("*")) return this.#matching(join(at, part), rest);
    const pattern = new RegExp(`^${part.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`);
    const names = this.#matches.get(join(at, part)) ?? namesIn(at).filter((name) => pattern.test(name));
    this.#matches.set(join(at, part), names);
    return names.flatMap((name) => this.#matching(join(at, name), rest));
  }
}

function readAnswer(file: string): Answer {
  try {
    return file.endsWith(".json")
      ? { json: readJson(file, LARGEST_ANSWER_BYTES) }
      : { text: readText(file, LARGEST_ANSWER_BYTES) };
  } catch (error) {
    if (error instanceof InputError) return { missing: error.message };
    throw error;
  }
}
