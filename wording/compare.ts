import { distinct, minBy } from "../model/collections.js";
import type { Constraint, Parameter, Parameters, Request, Value, Values } from "../model/request.js";
import { formatClock, parseClock } from "../model/time.js";
import type { Wish } from "../model/wish.js";
import type { Reading, Vocabulary } from "./read-back.js";
import { findNames } from "./rules/names.js";
import { fold } from "./rules/text.js";

/** The form in which "8:00" and "08:00", "1,200" and 1200, or "Navy-Blue" and "navy blue" are one. */
function plainForm(value: string | number | boolean): string {
  const text = fold(String(value)).trim();
  const clock = parseClock(text);
  if (clock !== undefined) return formatClock(clock);
  if (/^-?[\d,]*\.?\d+$/.test(text)) return String(Number(text.replaceAll(",", "")));
  return text.replace(/[^\p{L}\p{N}+#]/gu, "");
}

/** Tells whether a value that was read is a true one, in any spelling that the rules accept for it. */
function valueMatcher(wishes: readonly Wish[]): (truth: Value | undefined, read: Value | undefined) => boolean {
  const literals = wishes.flatMap((wish) => wish.literals);
  const same = (truth: string | number | boolean, read: string | number | boolean): boolean => {
    if (plainForm(truth) === plainForm(read)) return true;
    const own = literals.filter((literal) => literal.type === "name" && literal.text === truth);
    const text = String(read);
    return findNames(own, text, fold(text)).some(
      ({ start, end }) => plainForm(text.slice(start, end)) === plainForm(text),
    );
  };
  return (truth, read) => {
    if (truth === undefined || read === undefined) return truth === read;
    const [truths, reads] = [[truth].flat(), [read].flat()];
    return (
      truths.every((one) => reads.some((other) => same(one, other))) &&
      reads.every((other) => truths.some((one) => same(one, other)))
    );
  };
}

const notFound = (sentence: string): string => `A reader did not find this wish as it is: ${sentence}`;

const show = ({ kind, params, item }: Constraint): string =>
  `${kind}${Object.keys(params).length > 0 ? ` ${JSON.stringify(params)}` : ""}${item === undefined ? "" : ` for item ${item}`}`;

/** Where a domain has items, a list of integers names some of them. */
const isItemList = (parameter: Parameter | undefined): boolean => parameter?.type === "integers";

/** A reader numbers items as they come. This gives each the number of the true item that it shares most with. */
function renumbered(
  read: readonly Constraint[],
  truth: readonly Constraint[],
  agree: (left: Constraint, right: Constraint) => boolean,
  parametersOf: (kind: string) => Parameters,
): Constraint[] {
  const itemsOf = (constraints: readonly Constraint[]): number[] =>
    distinct(constraints.flatMap(({ item }) => item ?? []));
  let pairs = itemsOf(read).flatMap((from) =>
    itemsOf(truth).map((to) => {
      const [ours, theirs] = [truth.filter(({ item }) => item === to), read.filter(({ item }) => item === from)];
      const shared = ours.filter((one) => theirs.some((other) => agree(one, other))).length;
      return { from, to, likeness: shared / (ours.length + theirs.length) };
    }),
  );
  const numbers = new Map<number, number>();
  for (;;) {
    const best = minBy(pairs, ({ likeness }) => -likeness);
    if (!best) break;
    numbers.set(best.from, best.to);
    pairs = pairs.filter(({ from, to }) => from !== best.from && to !== best.to);
  }
  for (const item of itemsOf(read)) if (!numbers.has(item)) numbers.set(item, Math.max(0, ...numbers.values()) + 1);
  const numberOf = (item: unknown): number => numbers.get(Number(item)) ?? Number(item);
  return read.map(({ kind, params, item }) => ({
    kind,
    params: Object.fromEntries(
      Object.entries(params).map(([name, value]) => [
        name,
        isItemList(parametersOf(kind)[name]) && Array.isArray(value) ? value.map(numberOf) : value,
      ]),
    ),
    ...(item !== undefined && { item: numberOf(item) }),
  }));
}

/** "One jacket", of an item whose name holds "Jacket", asks nothing new, though a reader may note a count and a category. */
function isRestatement({ item, params }: Constraint, parameters: Parameters, wishes: readonly Wish[]): boolean {
  const [only, ...more] = Object.entries(params).flatMap(([name, value]) => (parameters[name]?.choices ? [] : [value]));
  if (item === undefined || only === undefined || more.length > 0) return false;
  if (only === 1) return Object.keys(params).length === 1;
  const singular = (word: Value): string => plainForm(String(word)).replace(/s$/, "");
  return wishes.some((wish) => wish.item === item && wish.noun && singular(wish.noun) === singular(only));
}

/** The sentences that the reader was asked about, and did not say that it found. */
export function unconfirmed({ confirmed = [] }: Reading, asked: readonly string[]): string[] {
  return asked.filter((_, index) => !confirmed.includes(index + 1)).map(notFound);
}

/** How what was read in a question differs from what its task asks. Each difference is a sentence. */
export function differences(
  reading: Reading,
  truth: Request,
  wishes: readonly Wish[],
  { kinds, skeleton }: Vocabulary,
): string[] {
  const matches = valueMatcher(wishes);
  const everyItem = distinct(truth.constraints.flatMap(({ item }) => item ?? []));
  const differing = (parameters: Parameters, ours: Values, theirs: Values): string[] =>
    Object.entries(parameters).flatMap(([name, parameter]) => {
      const usual = parameter.default ?? (isItemList(parameter) && everyItem.length > 0 ? everyItem : undefined);
      return matches(ours[name] ?? usual, theirs[name] ?? usual) ? [] : [name];
    });
  const parametersOf = (name: string): Parameters => kinds.find(({ kind }) => kind === name)?.parameters ?? {};
  const agree = (ours: Constraint, theirs: Constraint): boolean =>
    ours.kind === theirs.kind && differing(parametersOf(ours.kind), ours.params, theirs.params).length === 0;
  const read = renumbered(reading.constraints, truth.constraints, agree, parametersOf);
  const isRead = (ours: Constraint, theirs: Constraint): boolean => ours.item === theirs.item && agree(ours, theirs);

  const said = (value: Value | undefined): string => (value === undefined ? "not given" : JSON.stringify(value));
  const missed = truth.constraints.flatMap((ours, position) =>
    read.some((theirs) => isRead(ours, theirs))
      ? []
      : [wishes.find(({ constraint }) => constraint === position)?.sentence ?? show(ours)],
  );
  const added = read.filter(
    (theirs) =>
      !truth.constraints.some((ours) => isRead(ours, theirs)) &&
      !isRestatement(theirs, parametersOf(theirs.kind), wishes),
  );
  return [
    ...differing(skeleton, truth.skeleton, reading.skeleton).map(
      (name) => `A reader took ${name} to be ${said(reading.skeleton[name])}, but it is ${said(truth.skeleton[name])}.`,
    ),
    ...missed.map(notFound),
    ...[...added.map(show), ...reading.others.filter((other) => other.trim() !== "")].map(
      (wish) => `A reader found a wish that is not on the list: ${wish}.`,
    ),
  ];
}
