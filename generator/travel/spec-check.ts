import type { Mistake, Spec } from "../../model/domain.js";
import { caselessKey } from "../../model/names.js";
import { suggest } from "../../model/nearest.js";
import { oncePer } from "../../model/once.js";
import { type City, cityCalled, type Journey, type Text, type TravelPack } from "../../model/travel/pack.js";
import type { KeyPart } from "../../model/travel/problem.js";
import { journeysBetween } from "../../packs/travel/timetable.js";
import type { Family } from "../../templates/travel/kind.js";
import { findKind } from "../../templates/travel/kinds.js";
import { namesIn } from "../../templates/travel/localize.js";
import { CHEAPEST_TOGETHER } from "../../templates/travel/whole-trip.js";
import { mistakesInRequest, unknownNames } from "./mistakes.js";
import { TRAP_NAMES, TRAPS } from "./recipe.js";

/** The slots of a spec's `key`, with the family of constraint that decides each. */
const SLOTS: Readonly<Record<string, Family>> = {
  outbound: "journey",
  inbound: "journey",
  hotel: "hotel",
  restaurant: "meal",
  attraction: "visits",
};

export function wantedIn({ key: { attraction, ...others } }: Spec): KeyPart {
  return { ...others, ...(attraction !== undefined && { attractions: [attraction] }) };
}

export const familiesWantedIn = ({ key }: Spec): Family[] => Object.keys(key).flatMap((slot) => SLOTS[slot] ?? []);

/** Names as written, by their folded form. */
type Names = ReadonlyMap<string, string>;
const namesOf = (texts: readonly (Text | undefined)[]): Names =>
  new Map(texts.flatMap((text) => Object.values(text ?? {})).map((name) => [caselessKey(name), name]));

const namesInCity = oncePer(({ places, stations }: City): Names => {
  const { hotels = [], attractions = [], restaurants = [] } = places?.() ?? {};
  return namesOf([
    ...stations.map(({ name }) => name),
    ...hotels.flatMap(({ name, brand, services }) => [name, brand, ...services]),
    ...attractions.flatMap(({ name, type }) => [name, type]),
    ...restaurants.flatMap(({ name, cuisines, tags }) => [name, ...cuisines, ...tags]),
  ]);
});

/** Synthesised timetables differ by date only in their offsets from UTC. */
const ANY_DATE = "2026-06-01";

function namesOnRoute(pack: TravelPack, from: City, to: City): Names {
  const ever = (start: City, end: City): readonly Journey[] =>
    pack.timetables.get(start)?.get(end) ?? journeysBetween(pack, start, end, ANY_DATE);
  const journeys = from === to ? [] : [...ever(from, to), ...ever(to, from)];
  return namesOf(
    journeys.flatMap(({ seatClass, segments }) => [
      seatClass,
      ...segments.flatMap(({ number, carrier, aircraft }) => [{ en: number }, carrier, aircraft?.manufacturer]),
    ]),
  );
}

export function citiesFor(spec: Spec, field: "origin" | "destination", pack: TravelPack): City[] {
  const fixed = spec.skeleton[field] === undefined ? undefined : cityCalled(pack, String(spec.skeleton[field]));
  return fixed ? [fixed] : pack.cities.filter((city) => field === "origin" || city.places);
}

/** Each city's and route's names in turn, since most names are found long before the last is built. */
function* namesWithinReach(spec: Spec, pack: TravelPack): Iterable<Names> {
  const destinations = citiesFor(spec, "destination", pack);
  for (const city of destinations) yield namesInCity(city);
  for (const to of destinations) for (const from of citiesFor(spec, "origin", pack)) yield namesOnRoute(pack, from, to);
}

/** The cities that have every place, brand and cuisine that the spec names. Undefined if it names none. */
export function destinationsFor(spec: Spec, pack: TravelPack): City[] | undefined {
  const onPlaces = spec.constraints.filter(({ kind }) => findKind(kind)?.family !== "journey");
  const { outbound: _outbound, inbound: _inbound, ...places } = spec.key;
  const names = [...onPlaces.flatMap(namesIn), ...Object.values(places)].map(caselessKey);
  if (names.length === 0) return undefined;
  const having = citiesFor(spec, "destination", pack).filter((city) =>
    names.every((name) => namesInCity(city).has(name)),
  );
  return having.some((city) => !city.supporting) ? having.filter((city) => !city.supporting) : having;
}

function mistakesInCities({ skeleton }: Spec, pack: TravelPack): Mistake[] {
  const known = pack.cities.flatMap(({ name }) => Object.values(name));
  const [origin, destination] = [skeleton.origin, skeleton.destination].map((name) =>
    cityCalled(pack, String(name ?? "")),
  );
  const unknown = (["origin", "destination"] as const)
    .filter((field) => skeleton[field] !== undefined && !{ origin, destination }[field])
    .map((field) => ({
      path: ["skeleton", field],
      cause: `the pack has no city called "${skeleton[field]}"`,
      fix: suggest(String(skeleton[field]), known),
    }));
  const same = {
    path: ["skeleton", "destination"],
    cause: "the trip starts there too",
    fix: "Name two different cities.",
  };
  return origin && origin === destination ? [same] : unknown;
}

function mistakesInAims(spec: Spec, pack: TravelPack): Mistake[] {
  const families = spec.constraints.flatMap(({ kind }) =>
    kind === CHEAPEST_TOGETHER.kind ? ["journey", "hotel"] : (findKind(kind)?.family ?? []),
  );
  const lacks = (family: Family): boolean => spec.closed && !families.includes(family);
  const unserved = (path: Mistake["path"], family: Family): Mistake => ({
    path,
    cause: `this needs a ${family} constraint, and the spec has none and lets none be added`,
    fix: "Add one.",
  });
  const languages = (spec.languages ?? []).flatMap((language, at) =>
    pack.languages.includes(language)
      ? []
      : [
          {
            path: ["languages", at],
            cause: `the pack has no names in ${language}`,
            fix: `It has ${pack.languages.join(" and ")}.`,
          },
        ],
  );
  const traps = spec.traps.flatMap((name, at): Mistake[] => {
    const trap = TRAP_NAMES.find((known) => known === name);
    if (!trap) return [{ path: ["traps", at], cause: `"${name}" is not a trap`, fix: suggest(name, TRAP_NAMES) }];
    if (spec.difficulty === "easy")
      return [{ path: ["traps", at], cause: "an easy task has no traps", fix: "Make it standard or hard." }];
    return lacks(TRAPS[trap].needs) ? [unserved(["traps", at], TRAPS[trap].needs)] : [];
  });
  const slots = Object.keys(spec.key).flatMap((slot): Mistake[] => {
    const family = Object.hasOwn(SLOTS, slot) ? SLOTS[slot] : undefined;
    if (!family)
      return [
        {
          path: ["key", slot],
          cause: `"${slot}" is not a part of a trip's key`,
          fix: suggest(slot, Object.keys(SLOTS)),
        },
      ];
    if (family === "journey" && (spec.skeleton.origin === undefined || spec.skeleton.destination === undefined)) {
      return [
        {
          path: ["key", slot],
          cause: "a journey's number means something only between two cities",
          fix: "Fix the origin and the destination.",
        },
      ];
    }
    return lacks(family) ? [unserved(["key", slot], family)] : [];
  });
  return [...languages, ...traps, ...slots];
}

const PLACES_BY_SLOT = { hotel: "hotels", restaurant: "restaurants", attraction: "attractions" } as const;
const NAMES_SHOWN = 3;

/** A brand, or a restaurant, is a known name too, but can't be the hotel of a key. */
function mistakesInWantedPlaces(spec: Spec, pack: TravelPack, source: string): Mistake[] {
  return Object.entries(PLACES_BY_SLOT).flatMap(([slot, list]) => {
    const wanted = spec.key[slot];
    if (wanted === undefined) return [];
    const known: string[] = [];
    for (const city of citiesFor(spec, "destination", pack)) {
      const names = namesOf(city.places?.()[list].map(({ name }) => name) ?? []);
      if (names.has(caselessKey(wanted))) return [];
      known.push(...names.values());
    }
    const holding = known.filter((name) => caselessKey(name).includes(caselessKey(wanted))).slice(0, NAMES_SHOWN);
    const fix =
      holding.length > 0 ? `Give the whole name, such as "${holding.join('" or "')}".` : suggest(wanted, known);
    return { path: ["key", slot], cause: `${source} has no ${slot} called "${wanted}"`, fix };
  });
}

export function checkTravelSpec(spec: Spec, pack: TravelPack): Mistake[] {
  const malformed = [...mistakesInRequest(spec, true), ...mistakesInCities(spec, pack), ...mistakesInAims(spec, pack)];
  if (malformed.length > 0) return malformed;
  const isKnown = (name: string): boolean => {
    for (const names of namesWithinReach(spec, pack)) if (names.has(caselessKey(name))) return true;
    return false;
  };
  const known = (): Set<string> => new Set([...namesWithinReach(spec, pack)].flatMap((names) => [...names.values()]));
  const source = spec.skeleton.destination === undefined ? "the pack" : `a trip to ${spec.skeleton.destination}`;
  const inKey = Object.entries(spec.key)
    .filter(([slot, name]) => !(slot in PLACES_BY_SLOT) && !isKnown(name))
    .map(([slot, name]) => ({
      path: ["key", slot],
      cause: `${source} has nothing called "${name}"`,
      fix: suggest(name, known()),
    }));
  return [
    ...unknownNames(spec.constraints, source, isKnown, known),
    ...inKey,
    ...mistakesInWantedPlaces(spec, pack, source),
  ];
}
