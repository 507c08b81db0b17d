import { oncePer } from "../../../model/once.js";
import { cellOf } from "../../../model/table.js";
import { splitHeading } from "../../tables/columns.js";
import { inFigures } from "../../tables/durations.js";
import { type Columns, columnOf, headingOf } from "./columns.js";
import type { Row } from "./row.js";

const RANGE = /^([\d.,]+)\s*(\p{L}*?)\s*(?:[-–—~至到]|to)\s*([\d.,]+)\s*(\p{L}*)$/u;
const IN_DAYS = /^(0?\.5|1) ?(?:days?|d|天|日)$/;
const HOURS_IN_A_DAY_OUT = 8;

/** No visit takes 90 hours, so a column of mostly such figures is in minutes. */
const isInMinutes = oncePer((columns: Columns): boolean => {
  const cells = columns.sheet.rows.map((row) => cellOf(row, columnOf(columns, "visit_hours")));
  const bare = cells.filter((cell) => /^\d[\d.,\s–-]*$/.test(cell)).map((cell) => Number.parseFloat(cell));
  return bare.filter((figure) => figure > 24).length > bare.length / 2;
});

/** In hours: "90 min", "半天", or a range such as "1-2 hours". */
export function visitOf(row: Row, hoursOpen: number): [shortest: number | undefined, longest?: number | undefined] {
  const cell = inFigures(row.text("visit_hours") ?? "");
  const { note } = splitHeading(headingOf(row.columns, "visit_hours"));
  const hours = (text: string, field: "min_hours" | "max_hours"): number | undefined => {
    const days = IN_DAYS.exec(/\d$/.test(text) ? `${text} ${note.toLowerCase()}` : text)?.[1];
    if (days === undefined) {
      const bareUnit = isInMinutes(row.columns) ? "minutes" : "hours";
      return row.duration("visit_hours", "hours", 24, { text, bareUnit });
    }
    const length = Math.min(Number(days) * HOURS_IN_A_DAY_OUT, Math.floor(hoursOpen * 2) / 2);
    const how = `a day's visit is taken as ${HOURS_IN_A_DAY_OUT} hours, within the opening hours`;
    row.remark("visit_hours", how, `${length} hours`, [field]);
    return length;
  };
  const [, from, fromUnit, to, unit] = RANGE.exec(cell) ?? [];
  if (to === undefined) return [hours(cell, "min_hours")];
  return [hours(`${from} ${fromUnit || unit}`.trim(), "min_hours"), hours(`${to} ${unit}`.trim(), "max_hours")];
}
