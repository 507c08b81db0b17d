import { InputError } from "../../model/errors.js";
import { readBytes, readText } from "../files.js";
import { parseTable } from "./table-text.js";

const POINTS = ["origin", "destination"];
const FIGURES = ["distance_meters", "duration_minutes", "cost"];
const COLUMNS = [...POINTS, ...FIGURES];

const USUAL_HEADER = new RegExp(`^(?:\xef\xbb\xbf)?${COLUMNS.join(",")}\r?(?=\n)`);
const UNUSUAL_ROW = /\n(?!"[-\d.]+,[-\d.]+","[-\d.]+,[-\d.]+",\d+(?:\.\d+)?,\d+(?:\.\d+)?,\d+(?:\.\d+)?\r?\n|$)/;

/** The rows of a road table, in the form that `RoadSource.given` holds. */
export function readRoadTable(file: string): string {
  // The table has megabytes of ASCII. In its usual form, one scan checks it and nothing is parsed.
  const text = readBytes(file).toString("latin1");
  const header = USUAL_HEADER.exec(text)?.[0];
  if (header === undefined || UNUSUAL_ROW.test(text)) return rewritten(file);
  const rows = text.slice(header.length + 1);
  return rows.includes("\r") ? rows.replaceAll("\r", "") : rows;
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
