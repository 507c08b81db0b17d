import type { Language } from "../../../model/language.js";
import type { Currency } from "../../../model/money.js";
import type { Activity, ActivityDetails, Plan, PlanDay } from "../../../model/travel/plan.js";

interface Style {
  readonly comma: string;
  readonly each: string;
  readonly nightly: string;
}

const STYLES: Readonly<Record<Language, Style>> = {
  en: { comma: ", ", each: "/person", nightly: "/room/night" },
  zh: { comma: "，", each: "/人", nightly: "/间/晚" },
};

type Writers = { readonly [Type in keyof ActivityDetails]: (details: ActivityDetails[Type]) => string[] };

function writersFor({ each }: Style, { symbol }: Currency): Writers {
  return {
    travel_intercity_public: ({ mode, number, from, to, cost }) => [
      `${mode} ${number}`,
      `${from} - ${to}`,
      `${symbol}${cost}${each}`,
    ],
    travel_city: ({ from, to, distance, duration, cost }) => [
      `${from} - ${to}`,
      distance,
      duration,
      `${symbol}${cost}`,
    ],
    attraction: ({ name, cost }) => [name, `${symbol}${cost}${each}`],
    meal: ({ meal_type, name, cost }) => [meal_type, name, `${symbol}${cost}${each}`],
    hotel: ({ activity, name }) => [activity, name],
    buffer: ({ description }) => [description],
  };
}

/** A plan as an agent writes it, without the `<plan>` tags. Headings and activity types are English in any language. */
export function writePlanText(plan: Plan, language: Language, currency: Currency): string {
  const style = STYLES[language];
  const writers = writersFor(style, currency);
  const writeActivity = ({ time_slot, type, details }: Activity): string => {
    const write = writers[type] as (details: Activity["details"]) => string[];
    return `${time_slot} | ${type} | ${write(details).join(style.comma)}`;
  };
  const writeDay = ({ day_number, current_city, accommodation: night, activities }: PlanDay): string[] => [
    `Day ${day_number}:`,
    `Current City: ${current_city}`,
    `Accommodation: ${night ? `${night.name}${style.comma}${currency.symbol}${night.price_per_night}${style.nightly}` : "-"}`,
    ...activities.map(writeActivity),
    "",
  ];
  const budget = plan.budget_summary;
  const unit = currency.code === "CNY" ? "RMB" : currency.code;
  const sums = [
    ["Transportation", budget.transportation],
    ["Accommodation", budget.accommodation],
    ["Meals", budget.meals],
    ["Attractions & Tickets", budget.attractions_and_tickets],
    ...(budget.other === 0 ? [] : [["Other", budget.other]]),
    ["Total Estimated Budget", budget.total_estimated_budget],
  ].map(([label, amount]) => `   **${label}: ${amount} ${unit}**`);
  return [...plan.daily_plans.flatMap(writeDay), "**Budget Summary**:", ...sums, ""].join("\n");
}
