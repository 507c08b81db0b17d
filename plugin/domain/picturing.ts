import { type Cents, toCents } from "../../model/money.js";
import type { Ledger, Picturing } from "../../model/picture.js";
import type { Problem } from "../types/problem.js";
import { cellOf, linesOf, measureOf, validTotal } from "./judge.js";
import { type AnyAnswer, localized, type Parts, type Reference } from "./parts.js";
import { idsIn } from "./statement.js";

/** Only where the lines carry money: otherwise it would repeat the key. */
function ledgersOf(parts: Parts, key: AnyAnswer, problem: Problem): Ledger[] {
  const rows = linesOf(parts, key, problem).flatMap(({ slot, label, amount }) =>
    amount === undefined ? [] : [{ label, note: slot, amount: toCents(amount) }],
  );
  const total: Cents | undefined = measureOf(parts, problem).unit ? undefined : validTotal(parts, key, problem);
  if (rows.length === 0 || total === undefined) return [];
  return [{ title: "Costs", rows: [...rows, { label: "Total", amount: total, sum: true }], gauges: [] }];
}

export function picturingOf(parts: Parts): Picturing<Problem, AnyAnswer, Reference> {
  return {
    pictures({ problem: given, reference }, language) {
      const problem = localized(parts, given, language);
      const empty = { currency: measureOf(parts, problem).currency, ledgers: [], days: [], points: [] };
      if (!reference) return empty;
      const { key, runnerUp } = reference;
      const own = parts.pictures?.({ problem, key, runnerUp, language });
      return { ...empty, ...(own ?? { ledgers: ledgersOf(parts, key, problem) }) };
    },
    tables({ problem, key }, language) {
      const { tables } = localized(parts, problem, language);
      const ids = idsIn(key);
      return Object.entries(parts.schemas.tables).map(([name, { shape }]) => {
        const columns = Object.keys(shape);
        const rows = () =>
          (tables[name] ?? []).map((record) => ({
            cells: columns.map((column) => cellOf(record[column])),
            inKey: ids.has(record.id),
          }));
        return { name, columns, rows };
      });
    },
  };
}
