import { z } from "zod";
import { describeIssues } from "../../model/issues.js";
import type { NameFinder } from "../../model/names.js";
import { MINUTES_PER_DAY, type Minutes, parseClock } from "../../model/time.js";

const text = z.string().max(2000).nullish();
const anything = z.unknown().optional();
const lodging = z.object({ name: text, price_per_night: anything });
const activity = z.object({
  time_slot: text,
  type: text,
  details: z
    .object({ name: text, from: text, to: text, mode: text, number: text.or(z.number()), cost: anything })
    .nullish(),
});
const day = z.object({
  current_city: text,
  accommodation: lodging.or(z.string().transform((name): z.infer<typeof lodging> => ({ name }))).nullish(),
  activities: z.array(activity).max(1000).nullish(),
});
/** Anything may be absent, which fails the checks that need it. A value of the wrong type spoils the whole plan. */
const planSchema = z.object({
  budget_summary: z.object({ total_estimated_budget: anything }).nullish(),
  daily_plans: z.array(day).max(1000).nullish(),
});

export interface Slot {
  readonly start: Minutes;
  /** Past 1440 when the slot runs over midnight. */
  readonly end: Minutes;
}

/** One activity. Text that is absent is empty. */
export interface Line {
  /** "Day 2, 09:00-10:00". */
  readonly where: string;
  readonly type: string;
  /** As the official rules read it, with 24:00 as 23:59. Absent when it can't be read. */
  readonly slot: Slot | undefined;
  readonly exactSlot: Slot | undefined;
  readonly name: string;
  readonly untrimmedName: string;
  readonly from: string;
  readonly to: string;
  readonly mode: string;
  readonly number: string;
  readonly cost: unknown;
}

export interface Day {
  /** By position, from 1. */
  readonly number: number;
  readonly isLast: boolean;
  /** Present on a travel day. */
  readonly route: { readonly from: string; readonly to: string } | undefined;
  /** Where the day ends. */
  readonly city: string;
  readonly lodging: { readonly name: string; readonly untrimmedName: string; readonly price: unknown } | undefined;
  readonly lines: readonly Line[];
  readonly journeys: readonly Line[];
  readonly cityTrips: readonly Line[];
  readonly visits: readonly Line[];
  readonly meals: readonly Line[];
}

/** An answer, as the checks see it. */
export interface Itinerary {
  readonly days: readonly Day[];
  readonly statedTotal: unknown;
}

export function bareCity(name: string): string {
  return name.replace(/[(（][^()（）]*[)）]/g, "").trim();
}

export function slotBetween(start: Minutes, end: Minutes): Slot {
  return { start, end: end < start ? end + MINUTES_PER_DAY : end };
}

export function beforeMidnight(time: Minutes): Minutes {
  return Math.min(time, MINUTES_PER_DAY - 1);
}

function lineOf({ time_slot, type, details }: z.infer<typeof activity>, dayNumber: number, index: number): Line {
  const [start, end, ...more] = (time_slot ?? "").split("-").map(parseClock);
  const readable = start !== undefined && end !== undefined && more.length === 0;
  return {
    where: `Day ${dayNumber}, ${time_slot || `activity ${index + 1}`}`,
    type: type ?? "",
    slot: readable ? slotBetween(beforeMidnight(start), beforeMidnight(end)) : undefined,
    exactSlot: readable ? slotBetween(start, end) : undefined,
    name: details?.name?.trim() ?? "",
    untrimmedName: details?.name ?? "",
    from: details?.from?.trim() ?? "",
    to: details?.to?.trim() ?? "",
    mode: details?.mode?.trim().toLowerCase() ?? "",
    number: String(details?.number ?? "").trim(),
    cost: details?.cost ?? undefined,
  };
}

function dayOf({ current_city, accommodation, activities }: z.infer<typeof day>, number: number, isLast: boolean): Day {
  const [, from, to] = /from\s+(\S.*?)\s+to\s+([^,]+)/.exec(current_city?.replace(/\s+/g, " ") ?? "") ?? [];
  const route = from && to ? { from: bareCity(from), to: bareCity(to) } : undefined;
  const lines = (activities ?? []).map((entry, index) => lineOf(entry, number, index));
  const ofType = (type: string): Line[] => lines.filter((line) => line.type === type);
  const hotel = accommodation?.name ?? "";
  return {
    number,
    isLast,
    route,
    city: route?.to ?? bareCity(current_city ?? ""),
    lodging:
      accommodation && Object.keys(accommodation).length > 0
        ? { name: hotel.trim(), untrimmedName: hotel, price: accommodation.price_per_night }
        : undefined,
    lines,
    journeys: ofType("travel_intercity_public"),
    cityTrips: ofType("travel_city"),
    visits: ofType("attraction"),
    meals: ofType("meal"),
  };
}

function respellNames(entry: z.infer<typeof day>, respell: NameFinder): void {
  const spelt = (name: string | null | undefined): typeof name => name && (respell(name) ?? name);
  entry.current_city &&= entry.current_city.replace(
    /(?<=^|from |to )(?!from )\S.*?(?= to |$)/g,
    (city) => respell(city) ?? city,
  );
  if (entry.accommodation?.name) entry.accommodation.name = spelt(entry.accommodation.name);
  for (const { details } of entry.activities ?? [])
    for (const field of ["name", "from", "to"] as const) if (details) details[field] = spelt(details[field]);
}

let compiledSchema: typeof planSchema | undefined;

/** `respell` gives a name as the sandbox typesets it. */
export function readItinerary(json: unknown, respell?: NameFinder): Itinerary | { readonly unreadable: string } {
  compiledSchema ??= z.compile(planSchema);
  const parsed = compiledSchema.safeParse(json);
  if (!parsed.success) return { unreadable: `The plan can't be read. ${describeIssues(parsed.error)}` };
  const days = parsed.data.daily_plans ?? [];
  if (days.length === 0) return { unreadable: "There is no plan: it has no days" };
  if (respell) for (const entry of days) respellNames(entry, respell);
  return {
    days: days.map((entry, index) => dayOf(entry, index + 1, index === days.length - 1)),
    statedTotal: parsed.data.budget_summary?.total_estimated_budget,
  };
}
