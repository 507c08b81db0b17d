import { isAscii, transcode } from "node:buffer";
import { randomUUID } from "node:crypto";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { sha256 } from "../model/hash.js";
import { jsonOfList } from "../model/json.js";

const LONG_TEXT_LENGTH = 16_384;
const USUAL_BODY_BYTES = 1 << 18;
const POINTER = "$longText";
const LONG_LIST_LENGTH = 100;
/** Holds a long list's place while the rest is printed. No data can contain it. */
const GAP = randomUUID();

/** Plain data, compressed, with its long texts set apart by hash so that they can be stored once. */
export interface PackedBody {
  readonly bytes: Uint8Array;
  readonly longTexts: readonly (readonly [hash: string, text: string])[];
}

/** The next level would save a twentieth of the size, and take nearly twice as long. */
const PARAMS = { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_LGWIN]: 18 };

export function compress(text: string | Uint8Array): Buffer {
  return brotliCompressSync(text, { params: PARAMS });
}

export function decompress(bytes: Uint8Array): string {
  const utf8 = brotliDecompressSync(bytes, { chunkSize: USUAL_BODY_BYTES });
  // Beyond ASCII, this is several times as fast as `toString`.
  return isAscii(utf8) ? utf8.toString() : transcode(utf8, "utf8", "utf16le").toString("utf16le");
}

/** The data after `replace` has had its say on every value outside an array. Only what holds a change is copied. */
function mapFields(data: unknown, replace: (value: unknown) => unknown): unknown {
  const replaced = replace(data);
  if (replaced !== data || data === null || typeof data !== "object" || Array.isArray(data)) return replaced;
  let result = data;
  for (const key of Object.keys(data)) {
    const value = (data as Record<string, unknown>)[key];
    const mapped = mapFields(value, replace);
    if (!Object.is(mapped, value)) result = { ...result, [key]: mapped };
  }
  return result;
}

export function packBody(data: unknown): PackedBody {
  const longTexts: [string, string][] = [];
  const longLists: Uint8Array[] = [];
  const slim = mapFields(data, (value) => {
    if (Array.isArray(value) && value.length >= LONG_LIST_LENGTH) {
      longLists.push(jsonOfList(value));
      return GAP;
    }
    if (typeof value !== "string" || value.length < LONG_TEXT_LENGTH) return value;
    const hash = sha256(value);
    longTexts.push([hash, value]);
    return { [POINTER]: hash };
  });
  const parts = JSON.stringify(slim)
    .split(`"${GAP}"`)
    .flatMap((text, index) => [Buffer.from(text), ...longLists.slice(index, index + 1)]);
  return { bytes: compress(Buffer.concat(parts)), longTexts };
}

export function unpackBody(bytes: Uint8Array, longText: (hash: string) => string): unknown {
  const json = decompress(bytes);
  if (!json.includes(`{"${POINTER}":`)) return JSON.parse(json);
  return mapFields(JSON.parse(json), (value) => {
    const hash = (value as Record<string, unknown> | null)?.[POINTER];
    return typeof hash === "string" ? longText(hash) : value;
  });
}
