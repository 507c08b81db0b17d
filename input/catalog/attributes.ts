import { groupBy, minBy } from "../../model/collections.js";
import { InputError, must } from "../../model/errors.js";
import { placeIn, quoteCell, type Reading, type Table } from "../../model/table.js";
import { isAmbiguity, mayBePair, type Quantity } from "../tables/numbers.js";
import { readFlag } from "../tables/words.js";
import { partedAmount, unifyUnits } from "./conversion.js";
import { britishUnit, loneUnit, type Unit, unitNamed } from "./units.js";

/** One product's cell under one attribute. */
export interface Stated {
  readonly name: string;
  readonly text: string;
  /** From the heading, or from a column of units. */
  readonly unit: Unit | undefined;
  readonly row: number;
  readonly source: {
    readonly table: Table;
    readonly column: number;
    /** "text" or "number", if that is settled for the column. */
    readonly type: string | undefined;
    /** The unit that the mapping file asks for. */
    readonly unit: Unit | undefined;
    read(cell: string): Reading<Quantity>;
  };
}

export interface Attributed {
  readonly category: string;
  readonly stated: readonly Stated[];
}

export interface Attributes {
  readonly values: Map<string, string | number>;
  readonly units: Map<string, string>;
}

interface Cell {
  readonly stated: Stated;
  readonly category: string;
  readonly into: Attributes;
}

interface Measure {
  readonly cell: Cell;
  amount: number;
  unit: Unit;
  /** Whether the number leaves out something that the cell says. */
  isReworded?: boolean;
}

const NO_UNIT = loneUnit("");
/** The share of a category's cells that must be numbers for the attribute to be one there. */
const MOSTLY = 0.6;
const FEWEST_TO_COMPARE = 5;

function measureOf(cell: Cell, text = cell.stated.text): Measure | undefined {
  const { source, name, unit: given, row } = cell.stated;
  const isCode = source.type !== "number" && (/^0\d/.test(text) || mayBePair(source.table, text));
  const reading = isCode || source.type === "text" ? undefined : source.read(text);
  if (reading && "cause" in reading && isAmbiguity(reading.cause)) {
    throw new InputError({
      file: source.table.file,
      place: placeIn(source.table, row, source.column),
      cause: reading.cause,
    });
  }
  if (!reading) return undefined;
  if ("cause" in reading) {
    const parted = partedAmount(text, given);
    return parted && { cell, ...parted, isReworded: true };
  }
  const { amount, unit: written } = reading.value;
  const counted = /\d [a-z]{3,}$/i.test(text) ? loneUnit(written.toLowerCase().replace(/s?$/, "s")) : undefined;
  const unit = written ? (unitNamed(written, name) ?? counted) : (given ?? NO_UNIT);
  return unit && { cell, amount, unit };
}

function commonest(measures: readonly Measure[]): Unit {
  const groups = groupBy(measures, ({ unit }) => unit.symbol).values();
  return minBy(groups, (group) => -group.length)?.[0]?.unit ?? NO_UNIT;
}

/** "156cm Wide" among lengths is a length too. */
function qualifiedMeasure(cell: Cell, unit: Unit): Measure | undefined {
  const [, digits = "", rest = ""] = /^([\d.,]+) ?(\p{L}[\p{L} ]*)$/u.exec(cell.stated.text) ?? [];
  const [word = ""] = rest.split(" ");
  const fits = unit !== NO_UNIT && (rest.toLowerCase().startsWith(unit.symbol.toLowerCase()) || !unitNamed(word));
  const measure = fits ? measureOf(cell, digits) : undefined;
  return measure && { ...measure, unit, isReworded: true };
}

const isDeclaredNumber = ({ stated }: Cell): boolean => stated.source.type === "number";

/** The cells of one attribute in one category that are numbers. */
function measuresOf(cells: readonly Cell[]): Measure[] {
  const read = cells.map((cell) => measureOf(cell));
  const plain = read.filter((measure) => measure !== undefined);
  const usual = commonest(plain.filter(({ unit }) => unit !== NO_UNIT));
  // An unknown word is a unit only if the column agrees on it: "12 cores", but not "3 Musketeers".
  const isKnown = ({ unit }: Measure): boolean =>
    unit === NO_UNIT || unit.symbol === usual.symbol || !!unitNamed(unit.symbol);
  if (plain.filter(isKnown).length < cells.length * MOSTLY && !cells.some(isDeclaredNumber)) return [];
  const measures = cells.flatMap((cell, index) => {
    const measure = read[index];
    return (measure && isKnown(measure) ? measure : qualifiedMeasure(cell, usual)) ?? [];
  });
  const isAgreed = measures.every(({ unit }) => unit === NO_UNIT || unit.symbol === usual.symbol);
  if (isAgreed) for (const measure of measures) measure.unit = usual;
  return measures;
}

/** Returns a note for the report if it rounded what it converted. */
function typeAttribute(name: string, cells: readonly Cell[], isBritish: boolean): string | undefined {
  const areFlags =
    cells.every(({ stated }) => !stated.source.type && "value" in readFlag(stated.text)) &&
    cells.some(({ stated }) => !/^[\dxn]$/i.test(stated.text));
  for (const { stated, into } of cells) {
    const flag = areFlags ? readFlag(stated.text) : undefined;
    into.values.set(name, flag && "value" in flag ? (flag.value ? "yes" : "no") : stated.text);
  }
  // Where one shade is 01, shade 220 is a code too. Beside "1600,900", "800,600" is a pair.
  const areNumbers = (group: readonly Cell[]): boolean =>
    group.some(isDeclaredNumber) ||
    !group.some(({ stated: { text, source } }) => /^0\d+$/.test(text) || mayBePair(source.table, text));
  const measures = areFlags
    ? []
    : [...groupBy(cells, ({ category }) => category).values()].filter(areNumbers).flatMap(measuresOf);
  if (isBritish) for (const measure of measures) measure.unit = britishUnit(measure.unit);
  const wanted = cells.find(({ stated }) => stated.source.unit)?.stated.source.unit;
  const converted = unifyUnits(measures, wanted && isBritish ? britishUnit(wanted) : wanted);
  for (const measure of converted) measure.isReworded = true;
  // The tools compare bare values, so one name must mean one type and one unit throughout.
  const usual =
    measures.length * 2 >= cells.length || measures.some(({ cell }) => isDeclaredNumber(cell))
      ? commonest(measures)
      : undefined;
  const measured = new Set(measures.map(({ cell }) => cell));
  for (const cell of cells) {
    if (usual || measured.has(cell)) cell.into.values.delete(name);
    if (usual && !measured.has(cell)) cell.into.values.set(`${name}_label`, cell.stated.text);
  }
  for (const { cell, amount, unit, isReworded } of measures) {
    const key = unit.symbol === usual?.symbol ? name : `${name}_(${unit.symbol.replaceAll(".", "") || "number"})`;
    cell.into.values.set(key, amount);
    if (unit.symbol) cell.into.units.set(key, unit.symbol);
    if (isReworded) cell.into.values.set(`${name}_label`, writtenIn(cell.stated));
  }
  const [first] = converted;
  if (!first) return undefined;
  const example = `${quoteCell(writtenIn(first.cell.stated))} is ${first.amount} ${first.unit.symbol}`;
  const why = wanted ? `is mapped to ${wanted.symbol}` : "mixes metric and imperial units";
  return `${name} ${why}, so ${converted.length} of its values are converted (${example}). ${name}_label keeps them as written.`;
}

/** With the unit that a heading or a column of units gave it. */
function writtenIn({ text, unit }: Stated): string {
  return unit && /[\d¼-¾]$/.test(text) ? `${text} ${unit.symbol}` : text;
}

/** A wish that nearly every product meets, and that none contradicts, is no wish. */
function isUniform(cells: readonly Cell[], products: number): boolean {
  const first = cells[0]?.stated.text.toLowerCase();
  return (
    products >= FEWEST_TO_COMPARE &&
    cells.length > products * 0.9 &&
    cells.every(({ stated }) => stated.text.toLowerCase() === first)
  );
}

export interface Typing {
  /** Whether pints and gallons are British ones. */
  readonly isBritish: boolean;
  /** Whether the user asked for the cell's column. */
  isWanted(stated: Stated): boolean;
}

/** Each product's attributes as text, yes or no, or numbers with units, judged by the whole catalog's cells. */
export function typedAttributes(
  products: readonly Attributed[],
  { isBritish, isWanted }: Typing,
): { typed: Attributes[]; notes: string[] } {
  const typed = products.map((): Attributes => ({ values: new Map(), units: new Map() }));
  const cells = products.flatMap(({ category, stated }, index) =>
    stated.map((each): Cell => ({ stated: each, category, into: must(typed[index]) })),
  );
  const notes = [...groupBy(cells, ({ stated }) => stated.name)].flatMap(([name, group]) => {
    const isIdle = isUniform(group, products.length) && !isWanted(must(group[0]).stated);
    return isIdle ? [] : (typeAttribute(name, group, isBritish) ?? []);
  });
  return { typed, notes };
}
