import { formatMoney, toCents } from "../../model/money.js";
import type { Ledger, LedgerRow } from "../../model/picture.js";
import type { Activity, Plan } from "../../model/travel/plan.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import type { Spending } from "../../model/travel/requirement.js";
import { meaningsOf } from "../../templates/travel/kinds.js";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function costLedger({ budget_summary: summary, daily_plans: days }: Plan, problem: TravelProblem): Ledger {
  const { people, rooms } = problem.trip;
  const activities = days.flatMap((day) => day.activities);
  const times = (type: Activity["type"], noun: string): string =>
    `${counted(activities.filter((activity) => activity.type === type).length, noun)} for ${people}`;
  const night = formatMoney(toCents(days[0]?.accommodation?.price_per_night ?? 0), problem.currency);
  const stay = `${counted(days.length - 1, "night")} × ${counted(rooms, "room")} × ${night}`;
  const rows = {
    transportation: {
      label: "Transport",
      note: `Both journeys for ${people}, and taxis`,
      amount: toCents(summary.transportation),
      tone: "move",
    },
    accommodation: { label: "Hotel", note: stay, amount: toCents(summary.accommodation), tone: "stay" },
    meals: { label: "Meals", note: times("meal", "meal"), amount: toCents(summary.meals), tone: "eat" },
    attractions: {
      label: "Tickets",
      note: times("attraction", "visit"),
      amount: toCents(summary.attractions_and_tickets),
      tone: "visit",
    },
    total: { label: "Total", amount: toCents(summary.total_estimated_budget), sum: true },
  } satisfies Record<Spending, LedgerRow>;
  const gauges = meaningsOf(problem)
    .flatMap(({ requirements }) => requirements)
    .filter((requirement) => requirement.type === "spending-cap")
    .map(({ on, max }) => ({
      label: on === "total" ? "Budget" : `${rows[on].label} budget`,
      parts: [rows[on].amount],
      room: max,
    }));
  return { title: "Costs", rows: Object.values(rows), gauges };
}
