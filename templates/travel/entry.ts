import type { Parameter, Value } from "../../model/request.js";
import type { KeyPart, TravelConstraint } from "../../model/travel/problem.js";
import type { Direction, Mode } from "../../model/travel/requirement.js";
import { amenityCode } from "./amenities.js";
import type { Entry, Voice } from "./kind.js";
import { findKind, wishedIn } from "./kinds.js";

const DIRECTIONS: readonly Direction[] = ["outbound", "inbound"];
const MODES: readonly Mode[] = ["train", "flight"];
/** In Chinese these hold a code, and the table's word is beside them with `_cn` added. */
const CODED = ["required_service", "required_tag"];
const CHINESE_DIRECTIONS: Readonly<Record<string, string>> = { 去程: "outbound", 回程: "inbound", 返程: "inbound" };

const textAt = (entry: Entry, name: string): string | undefined => {
  const value = entry[name];
  return (typeof value === "string" && value !== "") || typeof value === "number" ? String(value) : undefined;
};

function keyPartIn(entry: Entry): KeyPart {
  const journey = (direction: Direction): string | undefined =>
    MODES.map((mode) => textAt(entry, `${direction}_${mode}_no`)).find(Boolean);
  const parts = {
    outbound: journey("outbound"),
    inbound: journey("inbound"),
    hotel: textAt(entry, "hotel_name"),
    restaurant: textAt(entry, "restaurant_name"),
    attractions: Array.isArray(entry.attraction_names) ? entry.attraction_names.map(String) : undefined,
  };
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value !== undefined));
}

function parameterIn(entry: Entry, name: string, { type }: Parameter, key: KeyPart): unknown {
  if (name === "direction") {
    const present = DIRECTIONS.filter((direction) => key[direction]);
    if (present.length > 0) return present.length > 1 ? "both" : present[0];
    return CHINESE_DIRECTIONS[String(entry.direction)] ?? entry.direction;
  }
  const value = (CODED.includes(name) ? entry[`${name}_cn`] : undefined) ?? entry[name];
  const numeric = type === "integer" || type === "money";
  return numeric && typeof value === "string" && /^\s*\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
}

/**
 * A constraint and its part of the key, from one of a task's `hard_constraints`. Parameters that the entry lacks are
 * left out, and nothing is validated: `mistakesIn` does that.
 */
export function readEntry(kind: string, entry: Entry): { constraint: TravelConstraint; key?: KeyPart } {
  const key = keyPartIn(entry);
  const params = Object.entries(findKind(kind)?.parameters ?? {})
    .map(([name, parameter]) => [name, parameterIn(entry, name, parameter, key)] as const)
    .filter((pair): pair is [string, Value] => pair[1] !== undefined && pair[1] !== null);
  return {
    constraint: { kind, params: Object.fromEntries(params), ...(entry.decided_by === "plan" && { decidedBy: "plan" }) },
    ...(Object.keys(key).length > 0 && { key }),
  };
}

/** The fields of an entry that hold its part of the key. */
export function keyFields(key: KeyPart, modeOf: (direction: Direction) => Mode): Entry {
  const journeys = DIRECTIONS.filter((direction) => key[direction] !== undefined);
  return {
    ...Object.fromEntries(journeys.map((direction) => [`${direction}_${modeOf(direction)}_no`, key[direction]])),
    ...(key.hotel !== undefined && { hotel_name: key.hotel }),
    ...(key.restaurant !== undefined && { restaurant_name: key.restaurant }),
    ...(key.attractions && { attraction_names: key.attractions }),
  };
}

/** A constraint's entry, without its part of the key. */
export function writeEntry(constraint: TravelConstraint, voice: Voice): Entry {
  const { params } = constraint;
  const coded = CODED.filter((name) => voice.language === "zh" && name in params).flatMap((name) => [
    [name, amenityCode(String(params[name]))],
    [`${name}_cn`, params[name]],
  ]);
  return {
    constraint_context: wishedIn(constraint, voice),
    ...params,
    ...Object.fromEntries(coded),
    ...(constraint.decidedBy && { decided_by: constraint.decidedBy }),
  };
}
