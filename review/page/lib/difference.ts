import { diffArrays } from "diff";

const TOKENS = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+(?:[.,]\d+)*|\s+|./gsu;
/** Past this many changed words, the texts are shown whole. */
const MOST_CHANGES = 2000;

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

/** Compares two texts by words, and Chinese by characters. */
export function difference(before: string, after: string): Piece[] {
  const changes = diffArrays(before.match(TOKENS) ?? [], after.match(TOKENS) ?? [], { maxEditLength: MOST_CHANGES });
  return joined(
    changes?.map(({ value, added, removed }) => ({
      side: added ? "new" : removed ? "old" : "both",
      text: value.join(""),
    })) ?? [
      { side: "old", text: before },
      { side: "new", text: after },
    ],
  );
}
