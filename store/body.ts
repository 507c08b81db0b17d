import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { sha256 } from "../model/hash.js";

const LONG_TEXT_LENGTH = 16_384;
const POINTER = "$longText";

/** Plain data, compressed, with its long texts set apart by hash so that they can be stored once. */
export interface PackedBody {
  readonly bytes: Uint8Array;
  readonly longTexts: readonly (readonly [hash: string, text: string])[];
}

export function compress(text: string): Buffer {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 3, [constants.BROTLI_PARAM_SIZE_HINT]: text.length };
  return brotliCompressSync(text, { params });
}

export function decompress(bytes: Uint8Array): string {
  return brotliDecompressSync(bytes).toString();
}

/** A copy of the data in which `replace` has had its say on every value outside an array. */
function mapFields(data: unknown, replace: (value: unknown) => unknown): unknown {
  const replaced = replace(data);
  if (replaced !== data || data === null || typeof data !== "object" || Array.isArray(data)) return replaced;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, mapFields(value, replace)]));
}

export function packBody(data: unknown): PackedBody {
  const longTexts: [string, string][] = [];
  const slim = mapFields(data, (value) => {
    if (typeof value !== "string" || value.length < LONG_TEXT_LENGTH) return value;
    const hash = sha256(value);
    longTexts.push([hash, value]);
    return { [POINTER]: hash };
  });
  return { bytes: compress(JSON.stringify(slim)), longTexts };
}

export function unpackBody(bytes: Uint8Array, longText: (hash: string) => string): unknown {
  const json = decompress(bytes);
  if (!json.includes(`{"${POINTER}":`)) return JSON.parse(json);
  return mapFields(JSON.parse(json), (value) => {
    const hash = (value as Record<string, unknown> | null)?.[POINTER];
    return typeof hash === "string" ? longText(hash) : value;
  });
}
