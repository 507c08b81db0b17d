import { groupBy, minBy } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { type Unit, unitNamed } from "./units.js";

export interface Amount {
  amount: number;
  unit: Unit;
}

const VULGAR = /[¼-¾⅓⅔⅛-⅞]/g;
const FRACTION = /^(?:(\d+)[ -])?(\d\d?)[/⁄](2|3|4|8|16|32|64) ?-?(\D*)$/;
const COMPOUND = /^(\d+) ?([^\d\s,]+),? ?(\d+(?:\.\d+)?) ?(\D+)$/;

/** What is no plain number: `1/4"`, "2 1/2 in", "1 lb 8 oz". Without a unit, 1/2 could be a date or a ratio. */
export function partedAmount(text: string, ofHeading: Unit | undefined): Amount | undefined {
  const spelt = text.replace(VULGAR, (sign) => ` ${sign.normalize("NFKD")}`).replace(/^ | (?= )/g, "");
  const [, whole = 0, above, below, written] = FRACTION.exec(spelt) ?? [];
  if (above !== undefined) {
    const unit = written ? unitNamed(written) : ofHeading;
    const part = Number(above) / Number(below);
    return unit && part < 1 ? { amount: Number((Number(whole) + part).toFixed(6)), unit } : undefined;
  }
  const [, first, firstUnit = "", second, secondUnit = ""] = COMPOUND.exec(text) ?? [];
  const [large, small] = [unitNamed(firstUnit), unitNamed(secondUnit)];
  if (!large || !small || large.scale !== small.scale || large.factor <= small.factor) return undefined;
  return { amount: (Number(first) * large.factor) / small.factor + Number(second), unit: small };
}

/** Four digits tell 12 oz from 340 g, and still read as a figure on a packet. */
function rounded(amount: number): number {
  return Math.abs(amount) >= 1000 ? Math.round(amount) : Number(amount.toPrecision(4));
}

/**
 * Gives all amounts of one dimension one unit: the wanted one, or else the smallest that is written in their
 * commonest system. Returns those that had to be rounded.
 */
export function unifyUnits<T extends Amount>(amounts: readonly T[], wanted?: Unit): T[] {
  const inexact: T[] = [];
  for (const group of groupBy(amounts, ({ unit }) => unit.dimension).values()) {
    const systems = [...groupBy(group, ({ unit }) => unit.scale).values()];
    // Metric wins a tie, so that the order of the rows does not matter.
    const usual = must(minBy(systems, (system) => -system.length - (system[0]?.unit.base === 1 ? 0.5 : 0)));
    const smallest = must(minBy(usual, (each) => each.unit.factor)).unit;
    const unit = wanted?.dimension === smallest.dimension ? wanted : smallest;
    for (const each of group) {
      if (each.unit === unit) continue;
      const converted = (each.amount * each.unit.factor * each.unit.base) / (unit.factor * unit.base);
      const exact = Number(converted.toPrecision(14));
      // An inch in feet has no end.
      const isExact = each.unit.scale === unit.scale && exact === Number(converted.toPrecision(12));
      if (!isExact) inexact.push(each);
      each.amount = isExact ? exact : rounded(converted);
      each.unit = unit;
    }
  }
  return inexact;
}
