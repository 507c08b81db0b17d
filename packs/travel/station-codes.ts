import { compareText, groupBy, range } from "../../model/collections.js";
import type { CityTables, StationRecord } from "../../model/travel/city-tables.js";
import { anyName, type Station } from "../../model/travel/pack.js";
import { builtinTravelPack } from "./builtin.js";
import { gatewayCities } from "./gateways.js";

const LETTERS = range(26).map((index) => String.fromCharCode(65 + index));

function hasMadeUpCode(station: Station): boolean {
  const { synthesised = [] } = station as Partial<StationRecord>;
  return synthesised === "all" || synthesised.includes("code");
}

/** The code itself, and then others that keep as much of its start as they can. */
function* codesLike(code: string): Generator<string, never> {
  yield code;
  for (const last of LETTERS) yield code.slice(0, 2) + last;
  for (const middle of LETTERS) for (const last of LETTERS) yield code.slice(0, 1) + middle + last;
  for (let serial = 2; ; serial++) yield `${code}${serial}`;
}

/** Changes each made-up code that another station has too, here or among the built-in cities. Given codes stay. */
export function separateCodes(packs: readonly Pick<CityTables, "cities" | "journeys">[]): void {
  const homes = new Map<Station, string>();
  for (const { cities, journeys } of packs) {
    // A station that a journey only changes at is in no city.
    for (const { from, to } of journeys.flatMap(({ segments }) => segments)) homes.set(from, "").set(to, "");
    for (const city of cities) for (const station of city.stations) homes.set(station, anyName(city.name));
  }
  const namesakes = groupBy(
    homes.keys(),
    (station) => `${homes.get(station)}\n${station.mode}\n${anyName(station.name)}`,
  );
  const madeUp = [...namesakes].filter(([, stations]) => stations.every(hasMadeUpCode));
  if (madeUp.length === 0) return;
  const builtIn = [...builtinTravelPack().cities, ...gatewayCities()].flatMap(({ stations }) => stations);
  const given = [...homes.keys()].filter((station) => !hasMadeUpCode(station));
  const taken = new Set([...builtIn, ...given].map(({ code }) => code));
  // By name, so that the order of rows and packs does not matter.
  for (const [, stations] of madeUp.sort(([left], [right]) => compareText(left, right))) {
    const codes = codesLike(stations[0]?.code ?? "");
    let code = codes.next().value;
    while (taken.has(code)) code = codes.next().value;
    taken.add(code);
    // In place, since journeys hold the same records.
    for (const station of stations) Object.assign(station, { code });
  }
}
