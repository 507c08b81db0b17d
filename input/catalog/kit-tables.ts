import { InputError, type InputProblem } from "../../model/errors.js";
import { type Fit, type Goods, type KitsFile, kitFaults } from "../../model/shopping/kits.js";
import { placeIn, quoteCell, type Table } from "../../model/table.js";
import { foldHeading } from "../tables/columns.js";
import { splitList } from "../tables/words.js";
import { attributeNamed } from "./attribute-columns.js";
import { type Cells, rowsOf } from "./shop-tables.js";

const OPERATORS: Readonly<Record<Fit["operator"], RegExp>> = {
  equals: /^(equals?( to)?|(the )?same( as)?|is|==?)$/,
  at_most: /^(at most|no more than|<=|≤)$/,
  at_least: /^(at least|no less than|>=|≥)$/,
  less_than: /^(less than|below|under|<)$/,
  greater_than: /^((greater|more) than|above|over|>)$/,
};

function operatorIn(cells: Cells): Fit["operator"] {
  const written = cells.text("must_be").toLowerCase().replaceAll("_", " ");
  const operator = (Object.keys(OPERATORS) as Fit["operator"][]).find((each) => OPERATORS[each].test(written));
  if (!operator)
    cells.fault(
      cells.columns.must_be,
      `${quoteCell(written)} is none of equal, at most, at least, less than, more than`,
    );
  return operator ?? "equals";
}

/** The kits and fits that these tables give; undefined if none does. Throws `InputError` if one does not suit the goods. */
export function kitsFileFrom(tables: readonly Table[], goods: readonly Goods[]): KitsFile | undefined {
  const problems: InputProblem[] = [];
  const rows = {
    kits: rowsOf(tables, "kits", problems, (cells) => cells),
    fits: rowsOf(tables, "fits", problems, (cells) => cells),
  };
  if (rows.kits.length + rows.fits.length + problems.length === 0) return undefined;
  const categories = new Set(goods.map(({ category }) => foldHeading(category ?? "")));
  // A category may have a comma in its name, which is then no list.
  const categoriesIn = (cell: string): string[] => (categories.has(foldHeading(cell)) ? [cell] : splitList(cell));
  const attributeIn = (heading: string): string => attributeNamed(heading).name.replace(/^colour$/, "color");
  const required = (cells: Cells, field: Parameters<Cells["text"]>[0]): string => {
    if (!cells.text(field)) cells.fault(cells.columns[field], `it has no ${field.replace("_", " ")}`);
    return cells.text(field);
  };
  const file = {
    kits: rows.kits.map((cells) => ({
      name: required(cells, "kit"),
      categories: categoriesIn(required(cells, "categories")),
    })),
    fits: rows.fits.map((cells) => ({
      category: required(cells, "category"),
      attribute: attributeIn(required(cells, "attribute")),
      operator: operatorIn(cells),
      other_category: required(cells, "other_category"),
      other_attribute: attributeIn(cells.text("other_attribute") || cells.text("attribute")),
    })),
  };
  for (const { list, index, ...fault } of problems.length > 0 ? [] : kitFaults(file, goods)) {
    const cells = rows[list][index];
    problems.push({ file: cells?.table.file, place: cells && placeIn(cells.table, cells.row.row), ...fault });
  }
  if (problems.length > 0) throw new InputError(problems);
  return file;
}
