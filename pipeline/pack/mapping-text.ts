import { Document, type Node, YAMLMap } from "yaml";
import { columnKeys } from "../../input/tables/mapping-file.js";
import type { PackManifest } from "../../model/pack.js";
import { describeColumn, type TableReading } from "../../model/reading.js";

const ADVICE = ` How the import read each file. Correct what is wrong, and import again with --mapping and this file.
 A column is a field (name, price, closes, ...), unused, or auto to let the import decide.
 In a catalog it may also be an attribute: text, number, or attribute to let its cells decide.
 Give an attribute another name, or a unit to convert it to, like this: { as: number, name: power draw, unit: W }
 A file's section may also hold decimal (point or comma), encoding, and the category of its products.`;

/** The mapping file that would have the same tables read in the same way. */
export function mappingText(readings: readonly TableReading[], { currency, languages }: PackManifest): string {
  const document = new Document(undefined, { aliasDuplicateObjects: false });
  const inLine = (value: unknown): Node => document.createNode(value, { flow: true });
  const files = readings.map(({ section, domain, encoding, decimal, category, columns }) => {
    const keys = columnKeys(columns.map(({ heading }) => heading));
    const lines = new YAMLMap();
    for (const [index, column] of columns.entries()) {
      const { as, name, unit } = column;
      const node = inLine(name || unit ? { as, name, unit } : as);
      node.comment = ` ${describeColumn(column).replace(/[\s\p{Cc}]+/gu, " ")}`;
      lines.items.push(document.createPair(keys[index], node));
    }
    const mark = decimal && (decimal === "." ? "point" : "comma");
    return [section, { domain, encoding, decimal: mark, category, columns: lines }] as const;
  });
  document.contents = document.createNode({
    currency: currency.code,
    languages: inLine(languages),
    files: new Map(files),
  });
  document.commentBefore = ADVICE;
  return document.toString({ lineWidth: 0 });
}
