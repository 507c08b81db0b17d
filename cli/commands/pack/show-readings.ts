import { describeColumn, type TableReading, UNUSED } from "../../../model/reading.js";
import type { WrittenPack } from "../../../pipeline/pack/write.js";
import { counted, indent, lines, paint, quoted, table } from "../../text.js";

const TABLES_SHOWN = 12;

function showReading({ section, headerRow = 1, encoding, decimal, category, columns }: TableReading): string {
  const conventions = [
    encoding,
    headerRow > 1 && `header in row ${headerRow}`,
    decimal && `decimal ${decimal === "." ? "point" : "comma"}`,
    category && `category "${category}"`,
  ].filter(Boolean);
  const rows = columns.flatMap((column, index) => {
    const cells = [column.heading.replace(/\s+/g, " ") || `column ${index + 1}`, column.as, describeColumn(column)];
    if (column.sample === undefined) return [];
    return [column.as === UNUSED ? cells.map((cell) => paint("dim", cell)) : cells];
  });
  const empty = columns.length - rows.length;
  return lines(
    `${paint("bold", section)}${conventions.length > 0 ? `: ${conventions.join(", ")}` : ""}`,
    indent(lines(table(rows), empty > 0 && paint("dim", counted(empty, "empty column")))),
  );
}

/** How each table and column was read, and how to correct that. */
export function showReadings({ readings = [], mappingFile }: WrittenPack): string | undefined {
  if (mappingFile === undefined) return undefined;
  return lines(
    ...readings.slice(0, TABLES_SHOWN).map(showReading),
    readings.length > TABLES_SHOWN && `… and ${counted(readings.length - TABLES_SHOWN, "more table")}.`,
    `If that is wrong, edit ${mappingFile} and import again with --mapping ${quoted(mappingFile)} --force.\n`,
  );
}
