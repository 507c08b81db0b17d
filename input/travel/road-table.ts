import { InputError } from "../../model/errors.js";
import { hasPlainRows } from "../../model/travel/roads.js";
import { readBytes, readText } from "../files.js";
import { parseTable } from "./table-text.js";

const POINTS = ["origin", "destination"];
const FIGURES = ["distance_meters", "duration_minutes", "cost"];
const COLUMNS = [...POINTS, ...FIGURES];

const USUAL_HEADER = new RegExp(`^(?:\xef\xbb\xbf)?${COLUMNS.join(",")}\r?\n`);
const HEADER_BYTES = 100;

interface GivenRoads {
  readonly given: string;
}

/** A trip's languages have the same table, byte for byte, and may be read in turn. */
let last: { readonly bytes: Buffer; readonly roads: GivenRoads } | undefined;

export function readRoadTable(file: string): GivenRoads {
  const bytes = readBytes(file);
  if (!last?.bytes.equals(bytes)) last = { bytes, roads: roadsIn(bytes, file) };
  return last.roads;
}

/** The table has megabytes of ASCII. In its usual form, one scan checks it and nothing is parsed. */
function roadsIn(bytes: Buffer, file: string): GivenRoads {
  const header = USUAL_HEADER.exec(bytes.toString("latin1", 0, HEADER_BYTES))?.[0];
  // As Latin-1, Node would keep so long a text outside the heap, and V8 would collect in full to free it.
  const roads = header && { given: bytes.toString("utf8", header.length).replaceAll("\r\n", "\n") };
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
