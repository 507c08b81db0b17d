import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateRawSync } from "node:zlib";
import { importPack } from "../../pipeline/pack/import.js";
import { scratchFolder } from "../support/scratch.js";

export function fileWith(content, name = "table.csv") {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

/** Imports one file, and reads the products back from the pack. */
export async function imported(content, { file = "table.csv", ...options } = {}) {
  const out = join(scratchFolder(), "pack");
  const result = await importPack({ sources: [fileWith(content, file)], out, ...options });
  const text = readFileSync(join(out, "catalog/products.jsonl"), "utf8");
  const products = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { ...result, text, products, reasons: result.leftOut.map(({ place, reason }) => `${place}: ${reason}`) };
}

/** `declared` is the unpacked size that the archive claims for each part. */
export function zipOf(parts, declared = undefined) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, text] of Object.entries(parts)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const packed = deflateRawSync(data);
    const common = Buffer.alloc(26);
    common.writeUInt16LE(20, 0);
    common.writeUInt16LE(8, 4);
    common.writeUInt32LE(crc32(data), 10);
    common.writeUInt32LE(packed.length, 14);
    common.writeUInt32LE(declared ?? data.length, 18);
    common.writeUInt16LE(name.length, 22);
    const position = Buffer.alloc(14);
    position.writeUInt32LE(offset, 10);
    bodies.push(Buffer.from("PK\x03\x04"), common, name, packed);
    directory.push(Buffer.from("PK\x01\x02\x14\x00"), common, position, name);
    offset += 30 + name.length + packed.length;
  }
  const end = Buffer.alloc(22);
  end.write("PK\x05\x06");
  for (const at of [8, 10]) end.writeUInt16LE(Object.keys(parts).length, at);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...bodies, ...directory, end]);
}

function cellXml(value, address) {
  if (value === "") return "";
  if (typeof value === "string") return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" s="${value.time === undefined ? 2 : 1}"><v>${value.time ?? value.date}</v></c>`;
}

export function sheetXml(rows, merged = []) {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (row + 1))).join("")}</row>`;
  const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join("");
  return `<worksheet><sheetData>${rows.map(rowXml).join("")}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
}

/** An xlsx file from each sheet's XML, by name. A cell is text, a number, { time } or { date }. */
export function workbookOf(sheets, declared = undefined) {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const links = names.map(
    (_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/s${at}.xml"/>`,
  );
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" state="${name.startsWith("Hidden") ? "hidden" : "visible"}" r:id="r${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/worksheets/s${at}.xml`, sheets[name]])),
  };
  return zipOf(parts, declared);
}

export const sample = (name) => join(import.meta.dirname, "../fixtures/imports", name);

export function importSample(name, options = {}) {
  return importPack({ sources: [sample(name)], out: join(scratchFolder(), "pack"), ...options });
}
