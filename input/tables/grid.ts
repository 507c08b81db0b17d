import { range } from "../../model/collections.js";
import type { Row, Table } from "../../model/table.js";
import { refuseOversize } from "./limits.js";

export type Grid = readonly (readonly string[])[];

const ROWS_SEARCHED = 40;
const LONGEST_HEADING = 60;
const HEADING_WORD =
  /name|title|price|cost|brand|vendor|categor|type|sku|colou?r|size|stock|product|item|city|lat|lon|lng|rating|from|depart|arriv|origin|preis|pri[xs]|pre[cçz]|nom|名|标题|价|品牌|类|库存|城市|[经纬]度|评分|出发|到达/i;
const INVISIBLE = /[\r\u200B\uFEFF\u00A0\u202F]/;
const FIGURE = /^[^\p{L}\d]{0,4}\d[\d\s.,:/-]*[^\p{L}\d]{0,3}$/u;

function filledIn(cells: readonly string[]): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

function soundsLikeHeading(cell: string): boolean {
  return (
    cell.length <= LONGEST_HEADING && cell.split(" ").length <= 4 && !/[:：]$/.test(cell) && HEADING_WORD.test(cell)
  );
}

/** Finds the header below any titles and notes. `score` counts its cells that sound like headings. */
export function findHeader(grid: Grid): { index: number; score: number; width: number } | undefined {
  const top: { index: number; cells: string[] }[] = [];
  for (let index = 0; index < grid.length && top.length < ROWS_SEARCHED; index++) {
    const cells = filledIn(grid[index] ?? []);
    if (cells.length > 0) top.push({ index, cells });
  }
  const widest = Math.max(0, ...top.map(({ cells }) => cells.length));
  let best: { index: number; score: number; width: number } | undefined;
  for (const { index, cells } of top) {
    const width = cells.length;
    if (width < Math.min(2, widest)) continue;
    const figures = cells.filter((cell) => cell.length < LONGEST_HEADING && FIGURE.test(cell)).length;
    if (figures > 0 && best && best.width > widest / 2) break;
    if (figures > width / 5) continue;
    const score = cells.filter(soundsLikeHeading).length;
    // A row of data may hold one such word by chance, so that alone must not displace the header.
    const margin = best && width > best.width ? (width > best.width * 1.5 ? 0 : 1) : 2;
    if (!best || score >= best.score + margin) best = { index, score, width };
  }
  const [first] = top;
  return best ?? (first && { index: first.index, score: 0, width: first.cells.length });
}

/** Undoes what keeps a cell from running as a formula, or from losing its zeros: '=1+1 and ="007". */
function cleanCell(raw: string): string {
  const cell = raw.trim();
  if (cell === "") return cell;
  const text = INVISIBLE.test(cell)
    ? cell
        .replace(/\r\n?/g, "\n")
        .replace(/[\u200B\uFEFF]/g, "")
        .replace(/[\u00A0\u202F]/g, " ")
        .trim()
    : cell;
  if (text[0] === "'") return text.replace(/^'(?='*[=+\-@＝＋－＠])/, "");
  return text[0] === "=" ? text.replace(/^="([^"]*)"$/, "$1") : text;
}

export type Origin = Pick<Table, "file" | "sheet" | "isHidden" | "decimal" | "encoding">;

/** Undefined for a grid with nothing in it. In a `delimited` one, a row longer than the header has slipped. */
export function tableOf(grid: Grid, origin: Origin, delimited: boolean): Table | undefined {
  const found = findHeader(grid);
  if (!found) return undefined;
  const headings = (grid[found.index] ?? []).map(cleanCell);
  refuseOversize(origin.file, grid.length - found.index - 1, headings.length);
  const rows: Row[] = [];
  const broken: { row: number; cause: string }[] = [];
  for (let index = found.index + 1; index < grid.length; index++) {
    const cells = (grid[index] ?? []).map(cleanCell);
    if (!cells.some(Boolean) || headings.every((heading, column) => heading === (cells[column] ?? ""))) continue;
    if (delimited && cells.slice(headings.length).some(Boolean)) {
      const cause = `it has ${cells.length} cells and the header has ${headings.length}: a cell that holds the separator needs quotes`;
      broken.push({ row: index + 1, cause });
    } else rows.push({ row: index + 1, cells });
  }
  const used = range(headings.length).filter((column) => headings[column] || rows.some(({ cells }) => cells[column]));
  const usedOf = (cells: readonly string[]): readonly string[] =>
    used.length === headings.length && cells.length === used.length ? cells : used.map((column) => cells[column] ?? "");
  return {
    ...origin,
    headerRow: found.index + 1,
    header: usedOf(headings),
    rows: rows.map(({ row, cells }) => ({ row, cells: usedOf(cells) })),
    broken,
  };
}
