import { InputError } from "../../model/errors.js";

export const TABLE_LIMITS = {
  /** Of a file, and of a workbook once unpacked. */
  bytes: 300 * 2 ** 20,
  rows: 1_000_000,
  columns: 1_000,
  cells: 50_000_000,
} as const;

export function refuseOversize(file: string, rows: number, columns: number): void {
  const sizes = { rows, columns, cells: rows * columns };
  for (const what of ["rows", "columns", "cells"] as const) {
    if (sizes[what] <= TABLE_LIMITS[what]) continue;
    const cause = `the table has more than the limit of ${TABLE_LIMITS[what].toLocaleString("en-US")} ${what}`;
    throw new InputError({ file, cause, fix: "Split it, or delete what is not needed." });
  }
}
