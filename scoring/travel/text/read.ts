import { sumOf } from "../../../model/collections.js";
import { parseClock } from "../../../model/time.js";
import type { ActivityDetails } from "../../../model/travel/plan.js";
import type { TravelProblem } from "../../../model/travel/problem.js";
import { factsOf } from "../facts.js";
import { readBudget, type Sums, statesTotal, withTotalsJoined } from "./budget.js";
import { DETAIL_READERS, readLodging, type Vocabulary } from "./details.js";
import { fieldsOf, priceReader, withoutNotes } from "./fields.js";
import { type PlanLine, planLines, unreadable } from "./lines.js";
import { mentionsHotel, nameFinderOf } from "./names.js";

const LONGEST_ANSWER = 1_000_000;
/** Several times a seven-day plan. Settling names is the slow part, and this bounds it. */
const LONGEST_PLAN = 100_000;
const MOST_LINES = 2000;
const MOST_FIELDS = 12;

interface WrittenDay {
  readonly day_number: number;
  current_city?: string;
  accommodation?: ReturnType<typeof readLodging>;
  readonly activities: { time_slot: string; type: string; details: object }[];
}

export type PlanReading =
  | {
      /** In DeepPlanning's JSON form, with only what the text states. */
      readonly plan: { readonly budget_summary: Sums & { currency: string }; readonly daily_plans: WrittenDay[] };
      /** The lines that could not be read, each with its number. */
      readonly faults: readonly string[];
    }
  | { readonly noPlan: string };

function routeIn(text: string): string {
  const [, from, to] = /^(?:from |从)?(.+?)(?: to |→|->|(?<=^从.+)[到至])(.+)$/i.exec(text) ?? [];
  return from && to ? `from ${from.trim()} to ${to.trim()}` : text;
}

/** Adds the line to the day, or says why it can't. */
function addLine(day: WrittenDay, { form }: PlanLine, vocabulary: Vocabulary): string | undefined {
  if (form.is === "note") return undefined;
  if (form.is === "city") {
    if (day.current_city !== undefined) return "the day already has a Current City";
    day.current_city = routeIn(form.text);
    return undefined;
  }
  if (form.is !== "lodging" && form.is !== "activity") return 'it is not of the form "HH:MM-HH:MM | type | details"';
  const fields = fieldsOf(form.is === "activity" ? form.details : form.text);
  if (fields.count > MOST_FIELDS && !(form.is === "activity" && form.type === "buffer"))
    return "it has too many commas";
  if (form.is === "activity") {
    if (!Object.hasOwn(DETAIL_READERS, form.type))
      return `the type is not one of ${Object.keys(DETAIL_READERS).join(", ")}`;
    if (form.slot.split("-").some((time) => parseClock(time) === undefined)) return "times run from 00:00 to 24:00";
    const details = DETAIL_READERS[form.type as keyof ActivityDetails](fields, vocabulary);
    if (typeof details === "string") return details;
    day.activities.push({ time_slot: form.slot, type: form.type, details });
  } else if (day.accommodation) {
    return "the day already has an Accommodation";
  } else if (!/^([-–—]*|none|n\/a|无)$/i.test(withoutNotes(form.text).trim())) {
    day.accommodation = readLodging(fields, vocabulary);
  }
  return undefined;
}

/** "Day 2" also turns up in a budget or an introduction. It heads a day only where a day's lines follow. */
function headsDay(lines: readonly PlanLine[], at: number): boolean {
  for (const { form } of lines.slice(at + 1)) {
    if (form.is === "city" || form.is === "activity") return true;
    if (form.is === "day" || form.is === "budget") return false;
  }
  return false;
}

/** Reads an agent's answer by rules. The sandbox's names settle where a name ends; nothing is filled in from it. */
export function readPlanText(answer: string, { sandbox, currency, trip }: TravelProblem): PlanReading {
  if (answer.length > LONGEST_ANSWER) return { noPlan: `The answer is past the limit of ${LONGEST_ANSWER} characters` };
  const written = planLines(answer);
  if (written.length > MOST_LINES || sumOf(written, ({ text }) => text.length) > LONGEST_PLAN) {
    return { noPlan: `The plan is past the limit of ${MOST_LINES} lines or ${LONGEST_PLAN} characters` };
  }
  const vocabulary: Vocabulary = {
    findName: nameFinderOf(sandbox),
    readPrice: priceReader(currency),
    mentionsHotel: (text) => mentionsHotel(sandbox, text),
    segments: factsOf(sandbox).segments,
    city: trip.destination,
  };
  const lines = withTotalsJoined(written, currency);
  const days: WrittenDay[] = [];
  const budget: PlanLine[] = [];
  const faults: string[] = [];
  let section: WrittenDay | "introduction" | "budget" = "introduction";
  for (const [at, line] of lines.entries()) {
    const { form } = line;
    let fault: string | undefined;
    if (form.is === "day" && headsDay(lines, at)) {
      if (days.some((day) => day.day_number === form.day)) {
        return { noPlan: `The answer has more than one draft: line ${line.number} starts day ${form.day} again` };
      }
      if (form.day !== (days.at(-1)?.day_number ?? 0) + 1) fault = "the days are not numbered in order from 1";
      section = { day_number: form.day, activities: [] };
      days.push(section);
    } else if (form.is === "budget" || statesTotal(line) || (section === "budget" && form.is !== "activity")) {
      section = "budget";
      budget.push(line);
    } else if (typeof section === "object") {
      fault = addLine(section, line, vocabulary);
    } else if (form.is === "activity") {
      fault = "it belongs to no day";
    }
    if (fault) faults.push(unreadable(line, fault));
  }
  if (days.length === 0) return { noPlan: 'There is no plan: no "Day 1" with a city or activities was found' };
  const summary = readBudget(budget);
  return {
    plan: { budget_summary: { ...summary.sums, currency: currency.code }, daily_plans: days },
    faults: [...faults, ...summary.faults],
  };
}
