import { type NameFinder, nameFinder, nameKey } from "../../../model/names.js";
import { oncePer } from "../../../model/once.js";
import type { TravelSandbox } from "../../../model/travel/sandbox.js";
import { factsOf, namesIn } from "../facts.js";
import { beforeLastNote, type Fields, narrow, withoutEmphasis } from "./fields.js";

export type { NameFinder };

const spelling = (name: string): string => nameKey(narrow(withoutEmphasis(name)));

/** Whether one of the sandbox's hotels is named anywhere in the text. */
export function mentionsHotel(sandbox: TravelSandbox, text: string): boolean {
  const written = spelling(text);
  return [...factsOf(sandbox).hotels.keys()].some((name) => name !== "" && written.includes(spelling(name)));
}

export const nameFinderOf = oncePer((sandbox: TravelSandbox): NameFinder => {
  const find = nameFinder(namesIn(sandbox), spelling);
  return (text) => find(text) ?? find(beforeLastNote(text) ?? text);
});

/** Something found in the fields from `start` up to `end`. */
export interface Found<T> {
  readonly value: T;
  readonly start: number;
  readonly end: number;
}

/** The longest run of fields, from `first` on, in which `find` sees something. Names may hold commas. */
export function longestRun<T>(
  fields: Fields,
  first: number,
  find: (text: string) => T | undefined,
): Found<T> | undefined {
  for (let length = fields.count - first; length > 0; length--) {
    for (let start = first; start + length <= fields.count; start++) {
      const value = find(fields.text(start, start + length));
      if (value !== undefined) return { value, start, end: start + length };
    }
  }
  return undefined;
}

export interface Ends {
  readonly from: string;
  readonly to: string;
}

const CUTS_TRIED = 12;

/** The ways to read text as "A - B", those with a space beside the dash first. */
function cutsOf(text: string): Ends[] {
  const marks = [...narrow(text).matchAll(/ ?(?:-+>|[-–—−→➡]+) ?| to |到|至/g)];
  const spaces = (mark: string): number => (mark === " to " ? 0 : mark.length - mark.trim().length);
  return marks
    .sort((left, right) => spaces(right[0]) - spaces(left[0]))
    .slice(0, CUTS_TRIED)
    .map((mark) => ({ from: text.slice(0, mark.index).trim(), to: text.slice(mark.index + mark[0].length).trim() }))
    .filter(({ from, to }) => from && to);
}

/** Two known places. */
export function knownEnds(text: string, findName: NameFinder): Ends | undefined {
  for (const cut of cutsOf(text)) {
    const from = findName(cut.from);
    const to = from && findName(cut.to);
    if (from && to) return { from, to };
  }
  return undefined;
}

/** The likeliest two places where the sandbox knows at most one. */
export function writtenEnds(text: string, findName: NameFinder): Ends {
  const cuts = cutsOf(text);
  const { from, to } = cuts.find((cut) => findName(cut.from) ?? findName(cut.to)) ?? cuts[0] ?? { from: text, to: "" };
  return { from: findName(from) ?? from, to: findName(to) ?? to };
}
