import { distinct, minBy } from "../../model/collections.js";
import type { Value, Values } from "../../model/request.js";
import { listIn } from "../../model/travel/cells.js";
import type { KeyPart, TravelConstraint } from "../../model/travel/problem.js";
import type { TableName, TravelSandbox } from "../../model/travel/sandbox.js";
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

/** The column that a text parameter is compared with. Journeys' parameters go by the mode in the kind's name. */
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

/** The value that picks out the rows which the Chinese one does, or as nearly as any. */
function translated(
  chinese: string,
  column: string,
  twinRows: readonly Row[],
  rows: readonly Row[],
  isAsked: (row: Row) => boolean,
): string | undefined {
  const has = (row: Row, value: string): boolean =>
    column === "cuisine" ? (row[column] ?? "").includes(value) : listIn(row[column] ?? "").includes(value);
  const meant = new Set(twinRows.filter((row) => has(row, chinese)).map(identityOf));
  // It picks out nothing in Chinese, so it stands for a value that the sandbox lacks.
  if (meant.size === 0) return chinese;
  const candidates = distinct(
    rows.filter((row) => meant.has(identityOf(row))).flatMap((row) => listIn(row[column] ?? "")),
  );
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
  const { table = constraint.kind.startsWith("train") ? "trains" : "flights", column } = COLUMNS[name] ?? {};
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
  // Of a list, the last part is the most specific.
  const fromKey = quotedIn(sentence, own) ?? (own.length === 1 || column === "cuisine" ? own.at(-1) : undefined);
  return fromTwin ?? (column === "cuisine" ? fromKey : undefined) ?? quotedIn(sentence, valuesIn(rows)) ?? fromKey;
}

function hoursIn(sentence: string): number[] {
  return [...sentence.matchAll(/\b(\d{1,2})(?::00)?(?: ?([ap])\.?m\b)?/gi)].map(([, hour, half]) =>
    half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour),
  );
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
