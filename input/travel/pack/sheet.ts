import { parse } from "csv-parse/sync";
import { InputError, messageOf } from "../../../model/errors.js";
import { readText } from "../../files.js";

export interface Sheet {
  readonly file: string;
  /** Its name in a workbook. */
  readonly sheet?: string | undefined;
  readonly header: readonly string[];
  readonly rows: readonly { readonly row: number; readonly cells: readonly string[] }[];
}

export function readSheet(file: string): Sheet {
  const text = readText(file);
  let lines: string[][];
  try {
    lines = parse(text, { relax_column_count: true });
  } catch (error) {
    throw new InputError({ file, cause: `this is not valid CSV (${messageOf(error)})`, fix: "Check its quotes." });
  }
  const rows = lines.map((cells, index) => ({ row: index + 1, cells })).filter(({ cells }) => cells.some(Boolean));
  return { file, header: rows[0]?.cells ?? [], rows: rows.slice(1) };
}
