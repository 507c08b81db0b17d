const TOKENS = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+(?:[.,]\d+)*|\s+|./gsu;
const MOST_CELLS = 4_000_000;

export interface Piece {
  readonly text: string;
  readonly side: "both" | "old" | "new";
}

/** A change is easier to read as one phrase than as words with the spaces between them unmarked. */
function joined(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  const open = { old: "", new: "", both: "" };
  const close = (): void => {
    for (const side of ["old", "new", "both"] as const) {
      if (open[side]) result.push({ side, text: open[side] });
      open[side] = "";
    }
  };
  for (const { side, text } of pieces) {
    if (side !== "both" && open.both === " " && open.old && open.new) {
      Object.assign(open, { old: `${open.old} `, new: `${open.new} `, both: "" });
    } else if (side !== "both" && open.both) close();
    open[side] += text;
  }
  close();
  return result;
}

/** Compares two texts by words, and Chinese by characters, through a longest common subsequence. */
export function difference(before: string, after: string): Piece[] {
  const [left, right] = [before.match(TOKENS) ?? [], after.match(TOKENS) ?? []];
  const width = right.length + 1;
  if (left.length * width > MOST_CELLS) {
    return [
      { side: "old", text: before },
      { side: "new", text: after },
    ];
  }
  const lengths = new Uint16Array((left.length + 1) * width);
  const at = (row: number, column: number): number => lengths[row * width + column] ?? 0;
  for (let row = left.length - 1; row >= 0; row--) {
    for (let column = right.length - 1; column >= 0; column--) {
      lengths[row * width + column] =
        left[row] === right[column] ? at(row + 1, column + 1) + 1 : Math.max(at(row + 1, column), at(row, column + 1));
    }
  }
  const pieces: Piece[] = [];
  for (let row = 0, column = 0; row < left.length || column < right.length; ) {
    const [old, next] = [left[row], right[column]];
    const dropsOld = next === undefined || (old !== undefined && at(row + 1, column) >= at(row, column + 1));
    const side = old === next ? "both" : dropsOld ? "old" : "new";
    pieces.push({ side, text: (side === "new" ? next : old) ?? "" });
    if (side !== "new") row++;
    if (side !== "old") column++;
  }
  return joined(pieces);
}
