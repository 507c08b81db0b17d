import { distinct } from "../../../model/collections.js";
import type { Currency } from "../../../model/money.js";
import type { Plan } from "../../../model/travel/plan.js";
import { firstNumber, signsOf, withoutNotes } from "./fields.js";
import { type PlanLine, unreadable } from "./lines.js";

export type Sums = Partial<Omit<Plan["budget_summary"], "currency">>;

/** The format's own label first. The others count only where it is absent. */
const TOTAL_LABELS = [
  /^total estimated budget$/,
  /^((estimated|grand) total|total (estimated )?(budget|cost))|^(预计|预估|估算)?(总计?(预算|费用|花费)|(预算|费用)(总计|合计))/,
];
/** Subtotals are labelled like this too, so only the last one is the trip's. */
const PLAIN_TOTAL = /^(total|总计|合计)$/;

interface Entry {
  readonly line: number;
  readonly label: string;
  readonly amount: number;
}

/** "Meals: (65 + 61) × 4 = ¥504" states 504. The sum is not worked out. */
function entryOf({ number, text }: PlanLine): Entry[] {
  const [, label, rest] = /^([^:|]+)[:|]([^。;]*)/.exec(withoutNotes(text)) ?? [];
  const amount = firstNumber(rest?.split(/[=≈]/).at(-1) ?? "");
  return label && amount !== undefined ? [{ line: number, label: label.trim().toLowerCase(), amount }] : [];
}

export function statesTotal(line: PlanLine): boolean {
  return entryOf(line).some(({ label }) => TOTAL_LABELS.some((form) => form.test(label)));
}

/** The line's label, if it is a total's and nothing follows it. */
function bareTotalLabel({ text }: PlanLine): string | undefined {
  const label = /^([^:|]+)[:|]?$/.exec(withoutNotes(text).trim())?.[1]?.trim();
  const isTotal = label && [...TOTAL_LABELS, PLAIN_TOTAL].some((form) => form.test(label.toLowerCase()));
  return isTotal && (/[:|]/.test(withoutNotes(text)) || !/\d/.test(label)) ? label : undefined;
}

/** Gives a total's label the amount on the next line, where that line holds nothing else and starts no list. */
export function withTotalsJoined(lines: readonly PlanLine[], currency: Currency): PlanLine[] {
  const signs = new RegExp(`${signsOf(currency)}|\\s`, "gi");
  const isAmount = (line: PlanLine | undefined): line is PlanLine =>
    line !== undefined && /^([\d,.+×]*[=≈])?\d[\d,.]*。?$/.test(withoutNotes(line.text).replace(signs, ""));
  return lines.map((line, at) => {
    const [label, next] = [bareTotalLabel(line), lines[at + 1]];
    return label && isAmount(next) && !isAmount(lines[at + 2]) ? { ...line, text: `${label}: ${next.text}` } : line;
  });
}

export function readBudget(lines: readonly PlanLine[]): { sums: Sums; faults: string[] } {
  const entries = lines.flatMap(entryOf);
  const labelled = (form: RegExp): Entry[] => entries.filter(({ label }) => form.test(label));
  const totals = TOTAL_LABELS.map(labelled).find((found) => found.length > 0) ?? labelled(PLAIN_TOTAL).slice(-1);
  const agree = distinct(totals.map(({ amount }) => amount)).length <= 1;
  const unstated = totals.length === 0 ? lines.filter(bareTotalLabel) : [];
  return {
    sums: {
      transportation: labelled(/^(transportation|交通)/)[0]?.amount,
      accommodation: labelled(/^(accommodation|住宿)/)[0]?.amount,
      meals: labelled(/^(meals|餐饮)/)[0]?.amount,
      attractions_and_tickets: labelled(/^(attractions|景点|门票)/)[0]?.amount,
      other: labelled(/^(other|其他)/)[0]?.amount ?? 0,
      total_estimated_budget: agree ? totals[0]?.amount : undefined,
    },
    faults: agree
      ? unstated.map((line) => unreadable(line, "no single amount follows it"))
      : [
          `Lines ${totals
            .slice(0, 5)
            .map(({ line }) => line)
            .join(", ")} state different totals`,
        ],
  };
}
