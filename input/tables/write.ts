import { stringify } from "csv-stringify/sync";

const RUNS_AS_FORMULA = /^'*[=+\-@＝＋－＠]/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

function guarded(cell: string | number): string {
  const text = String(cell).trim();
  return RUNS_AS_FORMULA.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

/** CSV for people to open: Excel sees that it is UTF-8 and runs no cell as a formula. `readTables` gives the cells back. */
export function csvText(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  // A spreadsheet set to split at semicolons would otherwise start a new cell there.
  return stringify(
    [header, ...rows].map((cells) => cells.map(guarded)),
    { bom: true, quoted_match: /[;\t]/ },
  );
}
