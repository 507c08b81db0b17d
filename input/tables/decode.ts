import { isUtf8 } from "node:buffer";
import { InputError } from "../../model/errors.js";

const SAMPLE_BYTES = 1 << 20;
const NAME_IT = "Save it as UTF-8, or name its encoding with --encoding, such as gbk, big5 or windows-1251.";

export function decodeAs(bytes: Uint8Array, encoding: string): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses the euro sign.
    return decoder.decode(bytes, { stream: encoding !== "utf-8" }) + decoder.decode();
  } catch {
    return undefined;
  }
}

export function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 4096);
  if (!start.includes(0)) return undefined;
  const zerosAt = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= start.length / 20) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/**
 * Chinese comes in pairs of high bytes. Western accents stand alone, or within a word. Statistical detectors go by
 * the whole text, and so take a table of English with a few Chinese names for Western.
 */
function legacyEncodingOf(bytes: Buffer): string | undefined {
  const first = bytes.findIndex((byte) => byte >= 0x80);
  const sample = bytes.toString("latin1", Math.max(0, first - 1), first + SAMPLE_BYTES);
  const runs = sample.match(/[a-z]?[\x80-\xff]+/g) ?? [];
  const share = (pattern: RegExp): number => runs.filter((run) => pattern.test(run)).length / runs.length;
  const utf8 = /^[a-z]?(?:[\xc2-\xc3][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2})+$/;
  if (share(utf8) > 0.5) return undefined;
  const chinese = /^(?:[\xa1-\xf7][\xa1-\xfe])+$|^[a-z](?:[\xa1-\xf7][\xa1-\xfe]){2,}$|^[a-z][\xb0-\xd7][\xa1-\xfe]$/;
  if (share(chinese) > 0.6 && decodeAs(bytes, "gb18030") !== undefined) return "gb18030";
  return share(/^[a-z]?.{1,2}$/s) > 0.8 ? "windows-1252" : undefined;
}

function knownEncoding(name: string, file: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InputError({ file, cause: `there is no encoding "${name}"`, fix: NAME_IT });
  }
}

function firstLineNotUtf8(bytes: Buffer): number {
  const text = bytes.toString("utf8");
  return text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
}

/** The text of a file in UTF-8, UTF-16, GBK or Windows-1252, or in the encoding named. */
export function decodeText(bytes: Buffer, file: string, named?: string): { text: string; encoding: string } {
  const unicode = utf16Of(bytes) ?? (isUtf8(bytes) ? "utf-8" : undefined);
  const encoding = named === undefined ? (unicode ?? legacyEncodingOf(bytes)) : knownEncoding(named, file);
  if (encoding === undefined) {
    const cause = "the text is not all in one of the encodings UTF-8, UTF-16, GBK and Windows-1252";
    throw new InputError({ file, place: `line ${firstLineNotUtf8(bytes)}`, cause, fix: NAME_IT });
  }
  const text = decodeAs(bytes, encoding);
  if (text === undefined) throw new InputError({ file, cause: `the text is not valid ${encoding}`, fix: NAME_IT });
  const trimmed = withoutPadding(text);
  if (trimmed.includes("\0")) {
    throw new InputError({ file, cause: "this is not a text file", fix: "Save the table as CSV or xlsx." });
  }
  return { text: trimmed.normalize("NFC"), encoding };
}

/** Old programs end a file with Ctrl-Z or zeros, and some write the byte-order mark twice. */
function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && "\0\x1a".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^\uFEFF+/, "");
}
