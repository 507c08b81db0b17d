import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { repairTrip } from "../../generator/travel/repair.js";
import { readBytes, readText } from "../../input/files.js";
import { staleFigures } from "../../input/travel/noted-figures.js";
import { readTravelCase, travelHome } from "../../input/travel/read-case.js";
import type { CaseLocation, Failure, Repair } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import type { OutputFile } from "../../model/pack.js";
import { entriesOf } from "../../model/travel/entries.js";
import type { KeyPart, TravelConstraint, TravelProblem } from "../../model/travel/problem.js";
import { recordsOf } from "../../model/travel/records.js";
import type { Direction, Mode } from "../../model/travel/requirement.js";
import { TABLE_NAMES, TABLES, type TableName } from "../../model/travel/sandbox.js";
import { keyFields } from "../../templates/travel/entry.js";
import type { Entry } from "../../templates/travel/kind.js";
import { kindOf } from "../../templates/travel/kinds.js";

const BYTE_ORDER_MARK = "\ufeff";

/** The table's file without the rows that are gone. Every other line stays as it was written. */
function tableWithout(folder: string, name: TableName, stays: readonly boolean[]): OutputFile {
  const { path } = TABLES[name];
  const file = join(folder, path);
  const text = Buffer.from(readText(file));
  const options = { info: true, relax_column_count: true, relax_quotes: true, record_delimiter: ["\r\n", "\n", "\r"] };
  const lines = parse(text, options) as unknown as { record: string[]; info: { bytes: number } }[];
  // The first line that is not blank is the header.
  let row = -2;
  const kept = lines.map(({ record, info }, index) => {
    const isBlank = record.every((cell) => cell.trim() === "");
    const isGone = !isBlank && stays[++row] === false;
    return isGone ? "" : text.toString("utf8", lines[index - 1]?.info.bytes ?? 0, info.bytes);
  });
  const mark = readBytes(file).toString("utf8", 0, 3) === BYTE_ORDER_MARK ? BYTE_ORDER_MARK : "";
  return { path, content: mark + kept.join("") };
}

/** Parameters that the entry left out are written down, since some were taken from the key that it had. */
function entryWith(entry: Entry, part: KeyPart, constraint: TravelConstraint, problem: TravelProblem): Entry {
  const records = recordsOf(problem);
  const { params } = constraint;
  const asked = kindOf(constraint)
    .requirements(params)
    .find((it) => it.type === "journey");
  const modeOf = (direction: Direction): Mode =>
    (asked ?? must(records.journeys[direction].find(({ number }) => number === part[direction]))).mode;
  const rest = Object.entries(entry).filter(([field]) => !/^(out|in)bound_(train|flight)_no$/.test(field));
  const unstated = Object.entries(params).filter(([name]) => !(name in entry) && name !== "direction");
  const rekeyed = { ...Object.fromEntries([...rest, ...unstated]), ...keyFields(part, modeOf) };
  return { ...rekeyed, ...staleFigures(records, rekeyed, part) };
}

/** The changes to a travel case's files that make it unique. Each language's copy is repaired by itself. */
export function repairTravelCase(location: CaseLocation, solving: Solving): Repair | Failure {
  const original = readTravelCase(location);
  const repaired = repairTrip(original.problem, original.key, solving);
  if ("failed" in repaired) return repaired;
  const { problem, key, edits } = repaired;
  const files = TABLE_NAMES.flatMap((name) => {
    const left = new Set<object>(problem.sandbox[name]);
    const stays = original.problem.sandbox[name].map((row) => left.has(row));
    return stays.includes(false) ? tableWithout(location.folder, name, stays) : [];
  });
  const rekeyed = edits.flatMap(({ table, record }) => (table === "key" ? record : []));
  if (rekeyed.length === 0) return { edits, files };
  const listing = must(travelHome(location).listing);
  const entry = structuredClone(listing.entry) as { meta_info: { hard_constraints: Record<string, Entry> } };
  const entries = entry.meta_info.hard_constraints;
  // A file may number a repeated kind in its own way, so entries are matched by position.
  const written = Object.entries(entries);
  for (const [at, [name, constraint]] of entriesOf(problem.constraints).entries()) {
    const [field, before] = must(written[at]);
    if (rekeyed.includes(name)) entries[field] = entryWith(before, must(key[name]), constraint, problem);
  }
  return { edits, files, listing: { ...listing, entry } };
}
