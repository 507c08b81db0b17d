import { groupBy } from "./collections.js";
import { oncePerText } from "./once.js";

const PLAIN_ALREADY = /^[!-_a-~]+(?: [!-_a-~]+)*$/;

/** The text with one form for all quotes, dashes, spaces and widths, which people and models mix freely. */
export function plainText(text: string): string {
  if (PLAIN_ALREADY.test(text)) return text;
  return text
    .replace(/[‘’‚‛ʼʻ′´`]/g, "'")
    .replace(/[“”„‟″«»「」]/g, '"')
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[・•‧]/g, "·")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** The same for every way to typeset one name. A space counts only between words, and Chinese has none. */
export const nameKey = oncePerText((name): string => plainText(name).replace(/ ?([-(),/&·\p{sc=Han}]) ?/gu, "$1"));

export const caselessKey = (name: string): string => nameKey(name).toLowerCase();

export function isSameName(left: string, right: string): boolean {
  return left === right || nameKey(left) === nameKey(right);
}

/** The known name that the text spells, if any. Nothing is completed or corrected. */
export type NameFinder = (text: string) => string | undefined;

/** Names that differ only in their typesetting must be written exactly. */
export function nameFinder(known: Iterable<string>, keyOf: (name: string) => string = nameKey): NameFinder {
  const names = new Set(known);
  let byKey: Map<string, string[]> | undefined;
  return (text) => {
    if (names.has(text)) return text;
    byKey ??= groupBy(names, keyOf);
    const [name, other] = byKey.get(keyOf(text)) ?? [];
    return other === undefined ? name : undefined;
  };
}
