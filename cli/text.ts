import { createRequire } from "node:module";

const COLOURS = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;
export type Colour = keyof typeof COLOURS;

// Noncharacters stand in for colours until the text is printed, so that escape codes in a user's data can be removed.
const [OPEN, CLOSE] = ["\uFDD0", "\uFDD1"];
const MARK = /\uFDD0(\d+)\uFDD1/g;

export function paint(colour: Colour, text: string): string {
  return `${OPEN}${COLOURS[colour]}${CLOSE}${text}${OPEN}0${CLOSE}`;
}

export function printable(text: string, stream: { isTTY?: boolean }): string {
  const coloured = stream.isTTY && !process.env.NO_COLOR;
  return text.replace(/[^\P{Cc}\n\t]/gu, "").replace(MARK, coloured ? "\u001b[$1m" : "");
}

let stringWidth: ((text: string) => number) | undefined;

function widthOf(marked: string): number {
  const text = marked.replace(MARK, "");
  if (/^[ -~]*$/.test(text)) return text.length;
  // Loaded only now, since it sets up Unicode's tables, which every command would wait for.
  stringWidth ??= createRequire(import.meta.url)("string-width").default as (text: string) => number;
  return stringWidth(text);
}

export function table(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const pad = (cell: string, column: number): string => cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export function indent(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}

/** "1 task", "1,200 tasks". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Joins the parts that are not empty. */
export function lines(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}

/** A path or name as it must be typed in a shell. */
export function quoted(word: string): string {
  return /^[\w./:@=,+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
