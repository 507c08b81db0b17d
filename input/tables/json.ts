import { InputError, messageOf } from "../../model/errors.js";
import type { Table } from "../../model/table.js";
import { parseJson } from "../files.js";
import { type Origin, tableOf } from "./grid.js";
import { refuseOversize } from "./limits.js";

type Fields = Record<string, unknown>;
type Cells = Map<string, string>;
interface Entry {
  readonly row: number;
  readonly data: unknown;
}

const DEEPEST = 8;
const LISTS_DEEPEST = 2;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function textOf(value: unknown): string {
  return value === null || value === undefined ? "" : String(value).trim();
}

/** A list becomes "a; b". Pairs such as { name: "Color", value: "Red" } become columns. */
function addList(list: readonly unknown[], path: string, cells: Cells, depth: number): void {
  const texts = list.map((member) => {
    if (typeof member !== "object" || member === null) return textOf(member);
    if (!isFields(member)) return "";
    const value = member.value ?? member.option ?? member.options;
    if (typeof member.name === "string" && value !== undefined) flatten(value, member.name, cells, depth + 1);
    else return Object.values(member).every((part) => typeof part !== "object") ? labelOf(member) : "";
    return "";
  });
  cells.set(path, texts.filter(Boolean).join("; "));
}

function labelOf(fields: Fields): string {
  return textOf(fields.name ?? Object.values(fields).join(" "));
}

function flatten(value: unknown, path: string, cells: Cells, depth: number): void {
  if (depth > DEEPEST) return;
  if (Array.isArray(value)) addList(value, path, cells, depth);
  else if (!isFields(value)) cells.set(path, textOf(value));
  else
    for (const [key, inner] of Object.entries(value)) flatten(inner, path ? `${path}.${key}` : key, cells, depth + 1);
}

/** One record, or one for each of its `variants`. A GeoJSON point gives its properties and coordinates. */
function recordsOf(data: Fields): Fields[] {
  const { variants, options, ...parent } = data;
  if (data.type === "Feature" && isFields(data.properties) && isFields(data.geometry)) {
    const { type, coordinates } = data.geometry;
    const [longitude, latitude] = type === "Point" && Array.isArray(coordinates) ? coordinates : [];
    return [{ ...data.properties, latitude, longitude }];
  }
  if (!Array.isArray(variants) || !variants.some(isFields)) return [data];
  const optionNames = (Array.isArray(options) ? options : []).map((option, index) => [
    `option${index + 1} name`,
    isFields(option) ? option.name : option,
  ]);
  return variants.filter(isFields).map(({ title, name, ...variant }) => ({
    ...parent,
    ...Object.fromEntries(optionNames),
    ...variant,
    ...(optionNames.length > 0 ? {} : { variant: title ?? name }),
  }));
}

function tableFrom(entries: readonly Entry[], origin: Origin, unread: Table["broken"] = []): Table[] {
  refuseOversize(origin.file, entries.length, 1);
  if (entries.length > 0 && entries.every(({ data }) => Array.isArray(data))) {
    const grid = entries.map(({ data }) =>
      (data as unknown[]).map((cell) => (typeof cell === "object" ? "" : textOf(cell))),
    );
    return [tableOf(grid, origin, true) ?? []].flat();
  }
  const columns = new Map<string, number>();
  const rows: { row: number; cells: string[] }[] = [];
  const broken = [...unread];
  for (const { row, data } of entries) {
    if (!isFields(data)) broken.push({ row, cause: "it is not a JSON object" });
    for (const record of isFields(data) ? recordsOf(data) : []) {
      const named: Cells = new Map();
      flatten(record, "", named, 0);
      const cells: string[] = [];
      for (const [name, text] of named) {
        const column = columns.get(name) ?? columns.size;
        columns.set(name, column);
        cells[column] = text;
      }
      refuseOversize(origin.file, rows.length, columns.size);
      if (cells.some(Boolean)) rows.push({ row, cells });
    }
  }
  const header = [...columns.keys()];
  for (const row of rows) row.cells = header.map((_, column) => row.cells[column] ?? "");
  return rows.length > 0 ? [{ ...origin, header, rows, broken }] : [];
}

function tablesIn(data: unknown, origin: Origin, depth = 0): Table[] {
  if (Array.isArray(data))
    return tableFrom(
      data.map((member, index) => ({ row: index + 1, data: member })),
      origin,
    );
  if (!isFields(data) || depth > LISTS_DEEPEST) return [];
  const isRecord = "price" in data || "variants" in data;
  const lists = isRecord
    ? []
    : Object.entries(data).flatMap(([sheet, inner]) => tablesIn(inner, { ...origin, sheet }, depth + 1));
  return lists.length > 0 || depth > 0 ? lists : tableFrom([{ row: 1, data }], origin);
}

/** Whether anything lies deeper than records are looked for. */
function isDeep(data: unknown, depth = 0): boolean {
  if (typeof data !== "object" || data === null) return false;
  return depth > LISTS_DEEPEST || Object.values(data).some((inner) => isDeep(inner, depth + 1));
}

function tablesOfFile(data: unknown, origin: Origin): Table[] {
  const tables = tablesIn(data, origin);
  if (tables.length > 0 || !isDeep(data)) return tables;
  const cause = `the JSON is nested too deeply: it has no list of records in its first ${LISTS_DEEPEST + 1} levels`;
  throw new InputError({ file: origin.file, cause, fix: 'Save the list by itself, as [{"name": …}, …].' });
}

/** Python writes a missing number as NaN, which JSON lacks. */
function withoutNaN(text: string): string {
  return text.includes("NaN")
    ? text.replace(/"(?:[^"\\]|\\.){0,100000}"|\bNaN\b/g, (token) => (token === "NaN" ? "null" : token))
    : text;
}

function parseLine(line: string): { data: unknown } | { cause: string } {
  try {
    return { data: JSON.parse(line) };
  } catch (error) {
    return { cause: `it is not valid JSON (${messageOf(error)})` };
  }
}

/** JSON or JSONL, told apart by the text: a list of records, or an object that holds such lists. */
export function parseJsonTables(written: string, origin: Origin): Table[] {
  const text = withoutNaN(written);
  const start = text
    .trim()
    .split(/\r\n?|\n/, 50)
    .filter((line) => line.trim());
  const wholeLines = start.filter((line) => line.startsWith("{") && "data" in parseLine(line));
  if (start.length < 2 || wholeLines.length < start.length / 2)
    return tablesOfFile(parseJson(text, origin.file), origin);
  const lines = text.split(/\r\n?|\n/);
  refuseOversize(origin.file, lines.length - 1, 1);
  const entries: Entry[] = [];
  const broken: { row: number; cause: string }[] = [];
  lines.forEach((line, index) => {
    if (line.trim() === "") return;
    const parsed = parseLine(line);
    if ("data" in parsed) entries.push({ row: index + 1, ...parsed });
    else broken.push({ row: index + 1, ...parsed });
    if (broken.length > 1000)
      throw new InputError({
        file: origin.file,
        place: `line ${broken[0]?.row}`,
        cause: "more than 1,000 lines are not valid JSON",
        fix: "Write one record a line.",
      });
  });
  return tableFrom(entries, origin, broken);
}
