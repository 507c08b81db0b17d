import { InputError } from "../../model/errors.js";
import { hasPlainRows } from "../../model/travel/roads.js";
import { readLatin1, readText } from "../files.js";
import { parseTable } from "./table-text.js";

const POINTS = ["origin", "destination"];
const FIGURES = ["distance_meters", "duration_minutes", "cost"];
const COLUMNS = [...POINTS, ...FIGURES];

const USUAL_HEADER = new RegExp(`^(?:\xef\xbb\xbf)?${COLUMNS.join(",")}\r?\n`);

export function readRoadTable(file: string): { readonly given: string } {
  // The table has megabytes of ASCII. In its usual form, one scan checks it and nothing is parsed.
  const text = readLatin1(file);
  const header = USUAL_HEADER.exec(text)?.[0];
  const roads = header && { given: text.slice(header.length).replaceAll("\r\n", "\n") };
  return roads && hasPlainRows(roads) ? roads : { given: rewritten(file) };
}

function rewritten(file: string): string {
  const rows = parseTable(readText(file), file, COLUMNS, { numbers: FIGURES });
  const lines = rows.map((row, index) => {
    const cell = (column: string, form: RegExp, example: string): string => {
      const value = (row[column] ?? "").replace(/\s/g, "");
      if (form.test(value)) return value;
      const place = `row ${index + 2}, column ${column}`;
      throw new InputError({ file, place, cause: `"${value}" can't be used here`, fix: `Write it like ${example}.` });
    };
    const points = POINTS.map((column) => `"${cell(column, /^-?[\d.]+,-?[\d.]+$/, '"31.230400,121.473700"')}"`);
    const figures = FIGURES.map((column) => Number(cell(column, /^\+?[\d.]/, "25")));
    return `${[...points, ...figures].join(",")}\n`;
  });
  return lines.join("");
}
