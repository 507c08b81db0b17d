import { distinct } from "../../../model/collections.js";
import type { Plan } from "../../../model/travel/plan.js";
import { firstNumber, withoutNotes } from "./fields.js";
import type { PlanLine } from "./lines.js";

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

export function readBudget(lines: readonly PlanLine[]): { sums: Sums; faults: string[] } {
  const entries = lines.flatMap(entryOf);
  const labelled = (form: RegExp): Entry[] => entries.filter(({ label }) => form.test(label));
  const totals = TOTAL_LABELS.map(labelled).find((found) => found.length > 0) ?? labelled(PLAIN_TOTAL).slice(-1);
  const agree = distinct(totals.map(({ amount }) => amount)).length <= 1;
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
      ? []
      : [
          `Lines ${totals
            .slice(0, 5)
            .map(({ line }) => line)
            .join(", ")} state different totals`,
        ],
  };
}
