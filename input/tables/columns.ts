import { InputError } from "../../model/errors.js";
import { suggest } from "../../model/nearest.js";
import { givenUse } from "../../model/reading.js";
import { type Mapping, placeIn, type Table } from "../../model/table.js";

/** The form in which headings are compared: "Unit_Price*" and "unit price" are both `unitprice`. */
export function foldHeading(heading: string): string {
  return heading
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** "Weight (kg)", "价格/元" and "Price in EUR" have a name and a note. */
export function splitHeading(heading: string): { name: string; note: string } {
  const text = heading
    .normalize("NFKC")
    .slice(0, 200)
    .replace(/\s+/g, " ")
    .replace(/^[* ]+|[*: ]+$/g, "");
  const [, name = text, note = ""] =
    /^(.+?) ?[([【]([^()[\]]*)[)\]】]$/.exec(text) ??
    /^(.+?)(?: in |[ _/,]+)([€$£¥元]|eur|usd|gbp|cny|rmb|jpy|chf|cad|aud)$/i.exec(text) ??
    [];
  return { name, note: note.trim() };
}

/** Whether a heading, with or without its note, is one of these folded ones. */
export function isAmong(heading: string, folded: ReadonlySet<string>): boolean {
  return [heading, splitHeading(heading).name].some((form) => folded.has(foldHeading(form)));
}

/**
 * The column of each field that the table has. Earlier synonyms win, a mapping file beats them all and a mapping beats
 * that. A column serves one field. Two columns of one heading that differ are refused.
 */
export function findColumns<Field extends string>(
  table: Table,
  synonyms: Readonly<Record<Field, readonly string[]>>,
  mapping: Mapping = {},
): Partial<Record<Field, number>> {
  const whole = table.header.map(foldHeading);
  const bare = table.header.map((heading) => foldHeading(splitHeading(heading).name));
  const hasCells = (column: number): boolean => table.rows.some(({ cells }) => cells[column]);
  const found: Partial<Record<Field, number>> = {};
  const taken = new Set<number>();
  const claim = (field: Field, names: readonly string[]): void => {
    const matches = names
      .map(foldHeading)
      .flatMap((name) =>
        [whole, bare].flatMap((forms) => forms.flatMap((form, at) => (name && form === name ? at : []))),
      )
      .filter((column) => !taken.has(column));
    const column = matches.find(hasCells) ?? matches[0];
    if (column === undefined) return;
    refuseTwin(table, column, matches.filter(hasCells));
    found[field] = column;
    taken.add(column);
  };
  const fields = Object.keys(synonyms) as Field[];
  for (const [field, heading] of Object.entries(mapping)) {
    const known = fields.find((candidate) => foldHeading(candidate) === foldHeading(field));
    if (known) claim(known, [heading].flat().reverse());
  }
  for (const column of table.header.keys()) {
    const use = taken.has(column) ? undefined : givenUse(table, column);
    if (!use) continue;
    taken.add(column);
    if (Object.hasOwn(synonyms, use.as)) found[use.as as Field] ??= column;
  }
  for (const field of fields) if (found[field] === undefined) claim(field, synonyms[field]);
  return found;
}

function refuseTwin(table: Table, column: number, others: readonly number[]): void {
  const heading = table.header[column]?.toLowerCase();
  const differs = (other: number): boolean => table.rows.some(({ cells }) => cells[other] !== cells[column]);
  if (!others.some((other) => other !== column && table.header[other]?.toLowerCase() === heading && differs(other)))
    return;
  const cause = "two columns have this heading, and their cells differ";
  throw new InputError({
    file: table.file,
    place: placeIn(table, undefined, column),
    cause,
    fix: "Rename or delete one.",
  });
}

/** Refuses headings, given with a flag, that no table has. */
export function checkHeadings(wanted: readonly string[], tables: readonly Table[], flag: string): void {
  const headings = tables.flatMap(({ header }) => header);
  const forms = new Set(headings.flatMap((heading) => [heading, splitHeading(heading).name]).map(foldHeading));
  const unknown = wanted.filter((heading) => !forms.has(foldHeading(heading)));
  if (unknown.length === 0) return;
  throw new InputError(
    unknown.map((heading) => ({
      place: flag,
      cause: `no table has a column "${heading}"`,
      fix: suggest(heading, headings),
    })),
  );
}
