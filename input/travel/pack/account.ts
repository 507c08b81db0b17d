/** How each column of a user's sheets was read, shown by what the pack's own files hold for one of its cells. */
import { groupBy } from "../../../model/collections.js";
import { type TableAccount, UNUSED } from "../../../model/reading.js";
import { cellOf, type Mapping, quoteCell, type Row, type Table } from "../../../model/table.js";
import { isMissing } from "../../tables/words.js";
import { columnsOf, FIELDS } from "./columns.js";

/** A line of one of the pack's files, by field. */
type Line = ReadonlyMap<string, string>;

interface PackFile {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

/** The fields by which a row's line is looked for, the most telling first. */
const NAMING = ["name", "number", "from", "origin", "city"];
/** The fields that the pack holds as several. */
const PARTS: Readonly<Record<string, readonly string[]>> = {
  hours: ["opens", "closes", "closed_on"],
  coordinates: ["latitude", "longitude"],
  visit_hours: ["min_hours", "max_hours"],
  price_level: ["price"],
  kilometers: ["meters"],
  distance: ["meters"],
};
const ROWS_TRIED = 20;

const bare = (field: string): string => field.replace(/_(en|zh)$/, "");

function valueIn(line: Line, field: string): string | undefined {
  return line.get(field) ?? line.get(bare(field)) ?? line.get(`${field}_en`);
}

function resultIn(line: Line, field: string): string | undefined {
  const parts = PARTS[field]?.flatMap((part) => (line.get(part) ? `${part} ${line.get(part)}` : []));
  return valueIn(line, field) || parts?.join(", ") || undefined;
}

export function accountsOf(tables: readonly Table[], mapping: Mapping, files: readonly PackFile[]): TableAccount[] {
  const lines = files.flatMap(({ header, rows }) =>
    rows.map((cells): Line => new Map(header.map((field, column) => [field, String(cells[column] ?? "")]))),
  );
  const indexes = new Map<string, Map<string | undefined, Line[]>>();
  const linesWith = (field: string, value: string): Line[] => {
    const index = indexes.get(field) ?? groupBy(lines, (line) => valueIn(line, field));
    indexes.set(field, index);
    return index.get(value) ?? [];
  };
  return tables.map((table) => {
    const fields = new Map<number, string>();
    for (const [field, columns] of columnsOf(table, mapping).at)
      for (const [language, column] of Object.entries(columns))
        fields.set(column, FIELDS.includes(`${field}_${language}`) ? `${field}_${language}` : field);
    const [naming] = NAMING.flatMap((name) => [...fields].filter(([, field]) => bare(field) === name));
    // Only a line that agrees with the row on more fields than any other does is taken for the row's.
    const lineOf = (row: Row): Line | undefined => {
      const [best, next] = (naming ? linesWith(naming[1], cellOf(row, naming[0])) : [])
        .map((line) => ({
          line,
          agreed: [...fields].filter(([column, field]) => valueIn(line, field) === cellOf(row, column)).length,
        }))
        .sort((one, other) => other.agreed - one.agreed);
      return best?.agreed === next?.agreed ? undefined : best?.line;
    };
    const columns = table.header.map((_, column) => {
      const field = fields.get(column);
      const filled = table.rows.filter((row) => !isMissing(cellOf(row, column))).slice(0, ROWS_TRIED);
      const row = (field ? filled.find(lineOf) : undefined) ?? filled[0];
      const sample = row && quoteCell(cellOf(row, column));
      if (!field)
        return { as: UNUSED, sample, why: table.given?.columns.has(column) ? "as you asked" : "no known field" };
      const line = row && lineOf(row);
      return { as: field, sample, result: line && resultIn(line, field) };
    });
    return { table, columns };
  });
}
