import { InputError } from "../../../model/errors.js";
import type { Position } from "../../../model/travel/pack.js";

const DECIMAL = /^([-+−]?)(\d{1,3}(?:[.,]\d+)?(?:e[-+]?\d+)?)\.?\s*°?\s*([NSEW]?)$/i;
/** 41°08′27.6″N. Normalising turns ″ into two ′, and º into o. */
const SEXAGESIMAL =
  /^([-+−]?)(\d{1,3})\s*[°o]\s*([0-5]?\d(?:[.,]\d+)?)\s*['′’]\s*(?:([0-5]?\d(?:[.,]\d+)?)\s*(?:["”]|['′’]{2}))?\s*([NSEW]?)$/i;

/** A comma in a coordinate is always a decimal one. */
export function degreesIn(text: string): number | undefined {
  const plain = text.normalize("NFKC").replace(/^'/, "");
  const [, sign = "", ...parts] = DECIMAL.exec(plain) ?? SEXAGESIMAL.exec(plain) ?? [];
  const side = parts.pop();
  if (side === undefined) return undefined;
  const [degrees = 0, minutes = 0, seconds = 0] = parts.map((part = "0") => Number(part.replace(",", ".")));
  return (degrees + minutes / 60 + seconds / 3600) * (/[-−]/.test(sign) || /[SW]/i.test(side) ? -1 : 1);
}

/** "48.8584, 2.2945", "48,8584; 2,2945", or 48°51′30″N 2°17′40″E. A letter for the side outranks the order. */
export function pointIn(text: string, isLongitudeFirst = false): [number, number] | undefined {
  const bare = text.replace(/^[([]|[)\]]$/g, "").trim();
  const parts = [/\s*;\s*/, /\s*[,，]\s+/, /[,，]/, /\s+/, /(?<=[NSEW])\s+/i]
    .map((gap) => bare.split(gap))
    .find(({ length }) => length === 2);
  const side = /[NSEW]$/i.exec(parts?.[0] ?? "")?.[0];
  const isTurned = side ? /[EW]/i.test(side) : isLongitudeFirst;
  const [latitude, longitude] = (isTurned ? parts?.toReversed() : parts)?.map(degreesIn) ?? [];
  return latitude === undefined || longitude === undefined || Math.abs(longitude) > 180
    ? undefined
    : [latitude, longitude];
}

/** The value of `--at`. */
export function pointOfFlag(text: string | undefined): Position {
  const point = pointIn(text ?? "");
  if (point) return { latitude: point[0], longitude: point[1] };
  const cause = text === undefined ? "a new city needs a position" : `"${text}" is not a latitude and a longitude`;
  const fix = "Write it like --at 48.857,2.352, or --at=-33.87,151.21 for the south.";
  throw new InputError({ place: "--at", cause, fix });
}
