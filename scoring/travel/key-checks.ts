import type { KeyPart } from "../../model/travel/problem.js";
import type { Direction, Mode, Requirement } from "../../model/travel/requirement.js";
import type { Day } from "./itinerary.js";
import type { JudgedTrip } from "./judged-trip.js";
import { modeOf } from "./timetable.js";

export function dayOfJourney({ days }: JudgedTrip, direction: Direction): Day | undefined {
  return direction === "outbound" ? days[0] : days.at(-1);
}

function* journeyFaults(
  judged: JudgedTrip,
  mode: Mode | undefined,
  direction: Direction,
  number: string,
): Iterable<string> {
  const days = judged.rules === "strict" ? [dayOfJourney(judged, direction)] : judged.days;
  const lines = days.flatMap((day) => day?.journeys ?? []);
  if (lines.some((line) => line.number === number && (!mode || modeOf(line.mode) === mode))) return;
  yield `The ${direction === "outbound" ? "outward" : "return"} journey is not ${mode ? `${mode} ` : ""}${number}`;
}

/** What a plan lacks of one constraint's part of the key. */
export function* keyFaults(judged: JudgedTrip, requirements: readonly Requirement[], part: KeyPart): Iterable<string> {
  const { days } = judged;
  const mode = requirements.find((it) => it.type === "journey")?.mode;
  if (part.outbound !== undefined) yield* journeyFaults(judged, mode, "outbound", part.outbound);
  if (part.inbound !== undefined) yield* journeyFaults(judged, mode, "inbound", part.inbound);
  if (part.hotel !== undefined && !days.some((day) => day.lodging?.untrimmedName === part.hotel)) {
    yield `No night is spent at ${part.hotel}`;
  }
  const has = (sort: "meals" | "visits", name: string): boolean =>
    days.some((day) => day[sort].some((line) => line.untrimmedName === name));
  if (part.restaurant !== undefined && !has("meals", part.restaurant)) yield `No meal is at ${part.restaurant}`;
  for (const name of part.attractions ?? []) if (!has("visits", name)) yield `${name} is not visited`;
}
