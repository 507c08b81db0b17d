/** What the workbook reader does not tell: which sheets are hidden, which cells are merged, and how large it all is. */
import { text } from "node:stream/consumers";
import { Parser } from "saxen";
import yauzl from "yauzl";
import { InputError } from "../../model/errors.js";
import { refuseOversize, TABLE_LIMITS } from "./limits.js";

export interface CellAddress {
  /** From 1. */
  readonly row: number;
  readonly column: number;
}

export interface SheetLayout {
  readonly isHidden: boolean;
  readonly merged: readonly (readonly CellAddress[])[];
}

type Attributes = Record<string, string | undefined>;

async function xmlPartsOf(bytes: Buffer, file: string): Promise<Map<string, string>> {
  const zip = await yauzl.fromBufferPromise(bytes);
  const parts = new Map<string, string>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    if (!/\.(xml|rels)$/.test(entry.fileName)) continue;
    unpacked += entry.uncompressedSize;
    if (unpacked > TABLE_LIMITS.bytes) {
      const cause = `the workbook unpacks to more than the limit of ${TABLE_LIMITS.bytes / 2 ** 20} MB`;
      throw new InputError({ file, cause, fix: "Save the sheet as CSV, or split it." });
    }
    parts.set(entry.fileName, await text(await zip.openReadStreamPromise(entry)));
  }
  return parts;
}

/** Visits each element by its name without a prefix. */
function eachElement(xml: string | undefined, visit: (name: string, attributes: () => Attributes) => void): void {
  if (xml)
    new Parser().on("openTag", (name, attributes) => visit(name.slice(name.indexOf(":") + 1), attributes)).parse(xml);
}

function addressOf(reference = ""): CellAddress {
  const [, letters = "", row = 0] = /^([A-Z]+)(\d+)$/.exec(reference) ?? [];
  return {
    row: Number(row),
    column: [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0),
  };
}

/** Refuses a sheet with a value in a far corner, which would make the reader fill in every cell before it. */
function mergedIn(xml: string | undefined, file: string): SheetLayout["merged"] {
  const merged: CellAddress[][] = [];
  let [rows, columns, cell] = [0, 0, addressOf()];
  eachElement(xml, (name, attributes) => {
    if (name === "c") cell = addressOf(attributes().r);
    if (name === "v" || name === "is") [rows, columns] = [Math.max(rows, cell.row - 1), Math.max(columns, cell.column)];
    if (name === "mergeCell") merged.push((attributes().ref ?? "").split(":").map((corner) => addressOf(corner)));
  });
  refuseOversize(file, rows, columns);
  return merged;
}

/** In the workbook's order; none if the archive is no workbook. */
export async function sheetLayouts(bytes: Buffer, file: string): Promise<SheetLayout[]> {
  const parts = await xmlPartsOf(bytes, file);
  const paths = new Map<string | undefined, string>();
  eachElement(parts.get("xl/_rels/workbook.xml.rels"), (_, attributes) => {
    const { Id, Target = "" } = attributes();
    paths.set(Id, `xl/${Target.replace(/^\/xl\//, "")}`);
  });
  const sheets: SheetLayout[] = [];
  eachElement(parts.get("xl/workbook.xml"), (name, attributes) => {
    if (name !== "sheet") return;
    const link = Object.entries(attributes()).find(([key]) => key.endsWith(":id"))?.[1];
    const merged = mergedIn(parts.get(paths.get(link) ?? ""), file);
    sheets.push({ isHidden: /hidden/i.test(attributes().state ?? ""), merged });
  });
  return sheets;
}
