const LONGEST_COMPARED = 200;

function editDistance(left: string, right: string): number {
  let previous = Array.from({ length: right.length + 1 }, (_, column) => column);
  for (let row = 1; row <= left.length; row++) {
    const current = [row];
    for (let column = 1; column <= right.length; column++) {
      const replace = (previous[column - 1] ?? 0) + (left[row - 1] === right[column - 1] ? 0 : 1);
      current.push(Math.min(replace, (previous[column] ?? 0) + 1, (current[column - 1] ?? 0) + 1));
    }
    previous = current;
  }
  return previous[right.length] ?? 0;
}

/** The known word that is the fewest edits from `word`, ignoring case. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const fold = (text: string): string => text.slice(0, LONGEST_COMPARED).toLowerCase();
  let best: { candidate: string; distance: number } | undefined;
  for (const candidate of known) {
    const distance = editDistance(fold(word), fold(candidate));
    if (!best || distance < best.distance) best = { candidate, distance };
  }
  return best?.candidate;
}

/** A sentence for an error's `fix`; empty when nothing is known. */
export function suggest(word: string, known: Iterable<string>): string {
  const match = nearest(word, known);
  return match === undefined ? "" : `The nearest is "${match}".`;
}
