import { range } from "../../../model/collections.js";
import type { ActivityDetails } from "../../../model/travel/plan.js";
import { modeOf } from "../timetable.js";
import { type Fields, narrow, type PriceReader, withoutNotes } from "./fields.js";
import { type Ends, type Found, knownEnds, longestRun, type NameFinder, writtenEnds } from "./names.js";

/** What the task contributes to reading a line. */
export interface Vocabulary {
  readonly findName: NameFinder;
  readonly readPrice: PriceReader;
  readonly journeyNumbers: readonly string[];
  readonly city: string;
}

const DISTANCE = /^\D{0,8}\d+(\.\d+)? ?(km|m|mi|公里|千米|米)$/i;
const DURATION = /^\D{0,8}\d+(\.\d+)? ?(min|h|分钟|小时)/i;

function firstField(fields: Fields, from: number, holds: (text: string) => boolean): number | undefined {
  return range(fields.count).find((at) => at >= from && holds(withoutNotes(fields.text(at)).trim()));
}

/** Where the figures start, after a name that the sandbox does not know. */
function figuresAt(fields: Fields, from: number, { readPrice }: Vocabulary): number {
  const isFigure = (text: string): boolean =>
    readPrice(text) !== undefined || DISTANCE.test(text) || DURATION.test(text);
  return firstField(fields, from, isFigure) ?? fields.count;
}

function priceAfter(fields: Fields, end: number, { readPrice }: Vocabulary): number | undefined {
  const at = firstField(fields, end, (text) => readPrice(text) !== undefined);
  return at === undefined ? undefined : readPrice(fields.text(at));
}

/** The known name in the fields, or else what is written where the name belongs. */
function nameIn(fields: Fields, usualStart: number, vocabulary: Vocabulary): Found<string> {
  const known = longestRun(fields, usualStart, vocabulary.findName) ?? longestRun(fields, 0, vocabulary.findName);
  const end = figuresAt(fields, 1, vocabulary);
  return known ?? { value: end > usualStart ? fields.text(usualStart, end) : "", start: usualStart, end };
}

function endsIn(fields: Fields, first: number, vocabulary: Vocabulary): Found<Ends> {
  const known = longestRun(fields, first, (text) => knownEnds(text, vocabulary.findName));
  if (known) return known;
  const end = figuresAt(fields, first + 1, vocabulary);
  return { value: writtenEnds(fields.text(first, end), vocabulary.findName), start: first, end };
}

function vehicleIn(head: string, { journeyNumbers }: Vocabulary): { mode: string; number: string } {
  const text = withoutNotes(head).trim();
  const known = journeyNumbers.find((number) => text.endsWith(` ${number}`));
  const number = known ?? text.match(/[A-Za-z\d+/-]+/g)?.find((word) => /\d/.test(word)) ?? "";
  const words = (number ? text.slice(0, text.lastIndexOf(number)) : text).trim();
  if (modeOf(words.toLowerCase())) return { mode: words, number };
  if (/flight|plane|air|飞机|航/i.test(words)) return { mode: "flight", number };
  return { mode: /train|rail|车|铁/i.test(words) ? "train" : words, number };
}

export function readLodging(fields: Fields, vocabulary: Vocabulary): { name: string; price_per_night?: number } {
  const { value, end } = nameIn(fields, 0, vocabulary);
  return { name: value, price_per_night: priceAfter(fields, end, vocabulary) };
}

type Readers = {
  readonly [Type in keyof ActivityDetails]: (fields: Fields, vocabulary: Vocabulary) => Partial<ActivityDetails[Type]>;
};

/** What a line leaves out stays out, and fails the checks that need it. */
export const DETAIL_READERS: Readers = {
  travel_intercity_public(fields, vocabulary) {
    const { value, start, end } = endsIn(fields, 1, vocabulary);
    const vehicle = vehicleIn(narrow(fields.text(0, start)).replaceAll(",", " "), vocabulary);
    return { ...vehicle, ...value, cost: priceAfter(fields, end, vocabulary) };
  },
  travel_city(fields, vocabulary) {
    const { value, end } = endsIn(fields, 0, vocabulary);
    const figure = (form: RegExp): string =>
      fields.text(firstField(fields, end, (text) => form.test(text)) ?? fields.count);
    return {
      ...value,
      distance: figure(DISTANCE),
      duration: figure(DURATION),
      cost: priceAfter(fields, end, vocabulary),
    };
  },
  attraction(fields, vocabulary) {
    const { value, end } = nameIn(fields, 0, vocabulary);
    // A visit with no ticket on its line is planned as free, whatever the table says.
    return { name: value, city: vocabulary.city, cost: priceAfter(fields, end, vocabulary) ?? 0 };
  },
  meal(fields, vocabulary) {
    const { value, start, end } = nameIn(fields, 1, vocabulary);
    return { meal_type: fields.text(0, start), name: value, cost: priceAfter(fields, end, vocabulary) };
  },
  hotel(fields, vocabulary) {
    const { value, start } = nameIn(fields, 1, vocabulary);
    return { activity: fields.text(0, start), name: value };
  },
  buffer: (fields) => ({ description: fields.text(0, fields.count) }),
};
