import { distinct, minBy } from "../../model/collections.js";
import type { Value, Values } from "../../model/request.js";
import { listIn } from "../../model/travel/cells.js";
import type { KeyPart, TravelConstraint } from "../../model/travel/problem.js";
import type { TableName, TravelSandbox } from "../../model/travel/sandbox.js";
import { BRANDS, knownTerm } from "../../model/travel/vocabulary.js";
import { JOURNEY_KINDS } from "../../templates/travel/journeys.js";
import { findKind } from "../../templates/travel/kinds.js";

type Row = Readonly<Record<string, string>>;

/** The same constraint of the same task in Chinese. */
export interface Twin {
  readonly params: Values;
  /** Undefined when its sandbox is not at hand. */
  table(name: TableName): readonly Row[] | undefined;
}

export interface Sources {
  readonly sentence: string;
  readonly key: KeyPart;
  readonly sandbox: TravelSandbox;
  readonly twin: () => Twin | undefined;
}

/** The column that a text parameter is compared with. Journeys' parameters go by the kind's mode. */
const COLUMNS: Readonly<Record<string, { readonly table?: TableName; readonly column: string }>> = {
  seat_class: { column: "seat_class" },
  train_type: { column: "train_type" },
  airline: { column: "airline" },
  manufacturer: { column: "manufacturer" },
  brand: { table: "hotels", column: "brand" },
  required_service: { table: "hotels", column: "services" },
  required_tag: { table: "restaurants", column: "tags" },
  cuisine_type: { table: "restaurants", column: "cuisine" },
  attraction_type: { table: "attractions", column: "attraction_type" },
};

/** What a row keeps in translation. */
function identityOf(row: Row): string {
  return [
    row.latitude,
    row.longitude,
    row.query_latitude,
    row.train_no,
    row.flight_no,
    row.dep_datetime,
    row.price,
  ].join();
}

/** Of the values that stand where the Chinese one does, the one that most nearly picks out the same rows. */
function translated(
  chinese: string,
  column: string,
  twinRows: readonly Row[],
  rows: readonly Row[],
  isAsked: (row: Row) => boolean,
): string | undefined {
  const has = (row: Row, value: string): boolean =>
    column === "cuisine" ? (row[column] ?? "").includes(value) : listIn(row[column] ?? "").includes(value);
  const partsOf = (row: Row): string[] => [...listIn(row[column] ?? "")];
  const meant = new Map(twinRows.filter((row) => has(row, chinese)).map((row) => [identityOf(row), partsOf(row)]));
  // It picks out nothing in Chinese, so it stands for a value that the sandbox lacks.
  if (meant.size === 0) return chinese;
  const same = rows.filter((row) => meant.has(identityOf(row)));
  const usual = knownTerm(chinese)?.en;
  if (usual !== undefined && same.some((row) => has(row, usual))) return usual;
  // Fit alone would prefer another word of the key's, to explain away a rival that only this language has.
  const inItsPlace = same.flatMap((row) => {
    const original = meant.get(identityOf(row)) ?? [];
    const parts = partsOf(row);
    return parts.length === original.length ? parts.filter((_, at) => original[at]?.includes(chinese)) : [];
  });
  const candidates = distinct(inItsPlace.length > 0 ? inItsPlace : same.flatMap(partsOf));
  const misses = (value: string, among: readonly Row[]): number =>
    among.filter((row) => has(row, value) !== meant.has(identityOf(row))).length;
  return minBy(candidates, (value) => misses(value, rows.filter(isAsked)) * rows.length + misses(value, rows));
}

const words = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;

/** The longest value that the sentence holds: whole, or without a last "Seat" or "Hotel", or else word by word. */
function quotedIn(sentence: string, values: readonly string[]): string | undefined {
  const holds = (phrase: string): boolean => words(sentence).includes(words(phrase));
  const tests = [
    holds,
    (value: string): boolean => holds(value.replace(/ (Seat|Hotels?)$/, "")),
    (value: string): boolean => value.split(" ").every(holds),
  ];
  const found = tests.map((test) => values.filter(test)).find((some) => some.length > 0);
  return minBy(found ?? [], (value) => -value.length);
}

function textFor(
  name: string,
  constraint: TravelConstraint,
  { sentence, key, sandbox, twin }: Sources,
): string | undefined {
  if (name === "attraction_name") return /'(.+)'/.exec(sentence)?.[1];
  const mode = JOURNEY_KINDS.find(({ kind }) => kind === constraint.kind)?.mode;
  const { table = mode === "train" ? "trains" : "flights", column } = COLUMNS[name] ?? {};
  if (!column) return undefined;
  const rows: readonly Row[] = sandbox[table];
  const isAsked = (row: Row): boolean => row.nearby_attraction_name === constraint.params.attraction_name;
  const chinese = twin()?.params[name];
  const twinRows = typeof chinese === "string" ? twin()?.table(table) : undefined;
  const fromTwin = twinRows && translated(String(chinese), column, twinRows, rows, isAsked);
  const valuesIn = (some: readonly Row[]): string[] => distinct(some.flatMap((row) => listIn(row[column] ?? "")));
  const keyNames: unknown[] = Object.values(key).flat();
  const own = valuesIn(
    rows.filter((row) =>
      keyNames.includes(row.train_no ?? row.flight_no ?? row.name ?? row.restaurant_name ?? row.attraction_name),
    ),
  );
  // The place's name may hold any word.
  const wish = sentence.replaceAll(String(constraint.params.attraction_name ?? "\n"), " ");
  const fromSentence =
    column === "cuisine"
      ? (quotedIn(wish, own) ?? quotedIn(wish, valuesIn(rows.filter(isAsked))))
      : (quotedIn(wish, valuesIn(rows)) ?? (column === "brand" ? brandIn(wish, own) : undefined));
  // Of a list, the last part is the most specific.
  const fromKey = own.length === 1 || column === "cuisine" ? own.at(-1) : undefined;
  return fromTwin ?? fromSentence ?? fromKey;
}

/** One of the format's brands, which the sentence may leave in Chinese. The key shows whether the table spells them so. */
function brandIn(sentence: string, own: readonly string[]): string | undefined {
  if (!own.every((brand) => knownTerm(brand)?.en === brand)) return undefined;
  return Object.values(BRANDS).find(({ en, zh }) => sentence.includes(zh) || quotedIn(sentence, [en]))?.en;
}

/** In "5:00 and 9:00 PM", or "in the evening", the half of the day is said once for both hours. */
function hoursIn(sentence: string): number[] {
  const times = [...sentence.toLowerCase().matchAll(/\b(\d{1,2})(?::00)?(?: ?([ap])\.?m\b)?/g)];
  const hours = times.map(([, hour, half]) => (half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour)));
  const [first, last, ...more] = hours;
  if (first === undefined || last === undefined || more.length > 0) return hours;
  const [firstHalf, lastHalf] = times.map(([, , half]) => half);
  const isLate = lastHalf === "p" || /\b(?:afternoon|evening|night)\b/i.test(sentence);
  const end = last === 0 ? 24 : isLate && !lastHalf && last < 12 ? last + 12 : last;
  return [isLate && !firstHalf && first + 12 < end ? first + 12 : first, end];
}

function numberFor(name: string, sentence: string): number | undefined {
  const numbers = (sentence.replace(/(\d),(?=\d{3})/g, "$1").match(/\d+(\.\d+)?/g) ?? []).map(Number);
  const [start, end, ...more] = name.endsWith("_hour") ? hoursIn(sentence) : numbers;
  if (/^(start_hour|min_price|end_hour|max_price)$/.test(name)) {
    const isRange = start !== undefined && end !== undefined && more.length === 0 && start < end;
    return isRange ? (/^(start|min)/.test(name) ? start : end) : undefined;
  }
  return numbers.length === 1 ? start : undefined;
}

/**
 * Published English tasks leave parameters out. Each is taken from the Chinese twin, or else from the sentence, and
 * last from the key's own record, which cannot show the key to be wrong about it.
 */
export function withMissingParameters(constraint: TravelConstraint, sources: Sources): TravelConstraint {
  const params: Record<string, Value> = { ...constraint.params };
  for (const [name, { type, optional, choices }] of Object.entries(findKind(constraint.kind)?.parameters ?? {})) {
    if (name in params || optional) continue;
    const value =
      type === "text" && !choices
        ? textFor(name, { ...constraint, params }, sources)
        : type === "texts"
          ? undefined
          : (sources.twin()?.params[name] ?? (choices ? undefined : numberFor(name, sources.sentence)));
    if (value !== undefined) params[name] = value;
  }
  return { ...constraint, params };
}
