import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { Requests } from "./requests.js";
import type { Task } from "./task.js";

/** One case, as a line of `data/DOMAIN/SPLIT.jsonl`. Anything whose shape varies is inside a JSON string. */
export interface DatasetRow extends Requests {
  readonly id: string;
  readonly domain: string;
  readonly language: string;
  readonly group: string;
  readonly difficulty: string;
  readonly theme: string;
  readonly input: string;
  /** A `Meaning`. */
  readonly meaning: string;
  /** The key. Empty in a sealed export. */
  readonly target: string;
  readonly metadata: string;
  /** `PassRates`. */
  readonly pass_rates: string;
}

/** One task, as a line of `sandboxes/DOMAIN/SPLIT.jsonl`. */
export interface SandboxLine {
  readonly id: string;
  /** The task as JSON, compressed with Brotli, in Base64. */
  readonly task: string;
}

export const ROWS_FOLDER = "data";
export const SANDBOXES_FOLDER = "sandboxes";

const LARGEST_TASK_BYTES = 256 * 1024 * 1024;

export function encodeTask(task: Partial<Task>): string {
  return brotliCompressSync(JSON.stringify(task), { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }).toString(
    "base64",
  );
}

export function decodeTask(text: string): Partial<Task> {
  return JSON.parse(
    brotliDecompressSync(Buffer.from(text, "base64"), { maxOutputLength: LARGEST_TASK_BYTES }).toString(),
  );
}
