import { distinct, range } from "../../../model/collections.js";
import type { ActivityDetails } from "../../../model/travel/plan.js";
import { modeOf, type Segment } from "../timetable.js";
import { type Fields, fieldsOf, narrow, type PriceReader, withoutNotes } from "./fields.js";
import { cutLabel, type LabelledType } from "./labels.js";
import { type Ends, type Found, knownEnds, longestRun, type NameFinder, writtenEnds } from "./names.js";

/** What the task contributes to reading a line. */
export interface Vocabulary {
  readonly findName: NameFinder;
  readonly readPrice: PriceReader;
  readonly mentionsHotel: (text: string) => boolean;
  readonly segments: readonly Segment[];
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

interface Stop {
  readonly label: string;
  readonly name: string;
  readonly cost: number | undefined;
}

const NO_NAME = /^(?:the |your )?(?:hotel|room|酒店|房间)$/i;

/** A line of the form "label, name, price", or with something else than a comma after its label. */
function stopIn(type: LabelledType, fields: Fields, vocabulary: Vocabulary): Stop {
  const { value, start, end } = nameIn(fields, type === "attraction" ? 0 : 1, vocabulary);
  const plain = { label: fields.text(0, start), name: value, cost: priceAfter(fields, end, vocabulary) };
  const cut = cutLabel(type, fields.text(0, fields.count));
  if (!cut) return plain;
  const rest = fieldsOf(cut.rest);
  const found = nameIn(rest, 0, vocabulary);
  const knownLength = (name: string): number => vocabulary.findName(name)?.length ?? 0;
  const isOnlyName = plain.name === "" && cut.isMarked && !NO_NAME.test(found.value);
  if (!isOnlyName && knownLength(found.value) <= knownLength(plain.name)) return plain;
  return { label: cut.label, name: found.value, cost: priceAfter(rest, found.end, vocabulary) };
}

function endsIn(fields: Fields, first: number, vocabulary: Vocabulary): Found<Ends> {
  const known = longestRun(fields, first, (text) => knownEnds(text, vocabulary.findName));
  if (known) return known;
  const end = figuresAt(fields, first + 1, vocabulary);
  return { value: writtenEnds(fields.text(first, end), vocabulary.findName), start: first, end };
}

const OTHER_VEHICLE = /\b(bus|coach|ferry|boat|ship|taxi|car)\b|巴|船/i;

function modeIn(words: string): string | undefined {
  if (/flight|plane|air|飞机|航/i.test(words)) return "flight";
  return /train|rail|车|铁/i.test(words) ? "train" : undefined;
}

function modesOf(number: string, { segments }: Vocabulary): string[] {
  return distinct(segments.filter((segment) => segment.number === number).map(({ mode }) => mode));
}

function vehicleIn(head: string, vocabulary: Vocabulary): { mode: string; number: string } {
  const text = withoutNotes(head).trim();
  const known = vocabulary.segments.find(({ number }) => ` ${text}`.endsWith(` ${number}`))?.number;
  const number = known ?? text.match(/[A-Za-z\d+/-]+/g)?.find((word) => /\d/.test(word)) ?? "";
  const words = (number ? text.slice(0, text.lastIndexOf(number)) : text).trim();
  if (modeOf(words.toLowerCase())) return { mode: words, number };
  const stated = modeIn(words) ?? modeIn(text);
  if (stated || OTHER_VEHICLE.test(text)) return { mode: stated ?? words, number };
  // Where the line names no vehicle, the number settles it, unless a flight and a train share it.
  const [mode, other] = modesOf(number, vocabulary);
  return { mode: mode && !other ? mode : words, number };
}

export function readLodging(fields: Fields, vocabulary: Vocabulary): { name: string; price_per_night?: number } {
  const { value, end } = nameIn(fields, 0, vocabulary);
  return { name: value, price_per_night: priceAfter(fields, end, vocabulary) };
}

type Readers = {
  readonly [Type in keyof ActivityDetails]: (
    fields: Fields,
    vocabulary: Vocabulary,
  ) => Partial<ActivityDetails[Type]> | string;
};

/** What a line leaves out stays out, and fails the checks that need it. A text says why the line can't be read. */
export const DETAIL_READERS: Readers = {
  travel_intercity_public(fields, vocabulary) {
    const { value, start, end } = endsIn(fields, 1, vocabulary);
    const vehicle = vehicleIn(narrow(fields.text(0, start)).replaceAll(",", " "), vocabulary);
    const isShared = !modeOf(vehicle.mode.toLowerCase()) && modesOf(vehicle.number, vocabulary).length > 1;
    if (isShared) return `${vehicle.number} is both a flight and a train`;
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
    const { name, cost } = stopIn("attraction", fields, vocabulary);
    // A visit with no ticket on its line is planned as free, whatever the table says.
    return { name, city: vocabulary.city, cost: cost ?? 0 };
  },
  meal(fields, vocabulary) {
    const { label, name, cost } = stopIn("meal", fields, vocabulary);
    // A label alone is read, as a meal with no restaurant. Further words may be a name.
    if (!name && cutLabel("meal", label)?.rest !== "")
      return 'its details are not of the form "meal, restaurant, price"';
    return { meal_type: label, name, cost };
  },
  hotel(fields, vocabulary) {
    const { label, name } = stopIn("hotel", fields, vocabulary);
    if (!name && vocabulary.mentionsHotel(label)) return 'its details are not of the form "activity, hotel"';
    return { activity: label, name };
  },
  buffer: (fields) => ({ description: fields.text(0, fields.count) }),
};
