import { inflateRawSync } from "node:zlib";
import { InputError } from "../../model/errors.js";
import { TABLE_LIMITS } from "./limits.js";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
const STORED = 0;

interface Entry {
  readonly name: string;
  readonly method: number;
  readonly size: number;
  readonly packed: Buffer;
}

function entriesOf(zip: Buffer): Entry[] {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new RangeError("The archive has no directory");
  const entries: Entry[] = [];
  for (let at = zip.readUInt32LE(end + 16); entries.length < zip.readUInt16LE(end + 10); ) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const local = zip.readUInt32LE(at + 42);
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    entries.push({
      name: zip.toString("utf8", at + 46, nameEnd),
      method: zip.readUInt16LE(at + 10),
      size: zip.readUInt32LE(at + 24),
      packed: zip.subarray(start, start + zip.readUInt32LE(at + 20)),
    });
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return entries;
}

/** A workbook's XML parts, by path. None is unpacked beyond the size that it declares. */
export function xmlPartsOf(zip: Buffer, file: string): Map<string, string> {
  try {
    const parts = entriesOf(zip).filter(({ name }) => /\.(xml|rels)$/.test(name));
    if (parts.reduce((total, { size }) => total + size, 0) > TABLE_LIMITS.bytes) {
      const cause = `the workbook unpacks to more than the limit of ${TABLE_LIMITS.bytes / 2 ** 20} MB`;
      throw new InputError({ file, cause, fix: "Save the sheet as CSV, or split it." });
    }
    const unpack = ({ method, packed, size }: Entry): Buffer =>
      method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
    return new Map(parts.map((entry) => [entry.name, unpack(entry).toString("utf8")]));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({ file, cause: "the workbook is damaged or cut short", fix: "Save or copy it again." });
  }
}
