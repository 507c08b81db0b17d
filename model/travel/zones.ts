import { must } from "../errors.js";
import type { IsoDate, Minutes } from "../time.js";

const MILLISECONDS_PER_MINUTE = 60_000;
const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(timeZone: string): Intl.DateTimeFormat {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  return format;
}

export function isTimeZone(name: string): boolean {
  try {
    formatFor(name);
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

function offsetAtInstant(timeZone: string, instant: number): Minutes {
  const [, sign, hours, minutes] = must(/GMT(?:([+-])(\d\d):(\d\d))?/.exec(formatFor(timeZone).format(instant)));
  return sign ? (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : 0;
}

/** How far a zone's clocks are ahead of UTC when they show `time`, counted from the midnight that starts `date`. */
export function utcOffset(timeZone: string, date: IsoDate, time: Minutes): Minutes {
  const shown = Date.parse(date) + time * MILLISECONDS_PER_MINUTE;
  return offsetAtInstant(timeZone, shown - offsetAtInstant(timeZone, shown) * MILLISECONDS_PER_MINUTE);
}
