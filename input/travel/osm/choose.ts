import { compareText, distinct, groupBy } from "../../../model/collections.js";
import type { Position } from "../../../model/travel/pack.js";
import { kilometersApart } from "../../../packs/travel/routes.js";
import { nameKey } from "../pack/atlas.js";
import type { PlaceKind } from "../pack/kinds.js";
import type { Tags } from "./extract.js";
import type { MapPlace } from "./places.js";
import { fameOf, isMain, nameIn } from "./tags.js";

/** Lesser places are taken until a city has the fewest. */
const COUNTS: Readonly<Record<PlaceKind, { readonly fewest: number; readonly most: number }>> = {
  train: { fewest: 0, most: 2 },
  flight: { fewest: 0, most: 2 },
  attraction: { fewest: 20, most: 80 },
  hotel: { fewest: 20, most: 80 },
  restaurant: { fewest: 100, most: Infinity },
};
/** A larger city keeps, for each sight and hotel, only so many of the restaurants round it. */
const RESTAURANTS = { allUpTo: 600, forEachPlace: 14, withinKilometers: 2 };
/** Within this, one name is one place, mapped as a point and as a building. */
const SAME_PLACE_KILOMETERS = 0.15;

export function addressIn(tags: Tags): string {
  const [street, number] = [tags["addr:street"], tags["addr:housenumber"]];
  return street ? [street, number].filter(Boolean).join(" ") : (tags["addr:full"] ?? "");
}

/** The best known first. Each kilometre from `centre` costs `toll` points of fame. */
function ranked(places: readonly MapPlace[], centre: Position, toll: number): MapPlace[] {
  return places
    .map((place) => ({ place, score: fameOf(place.tags) - toll * kilometersApart(place, centre) }))
    .sort((a, b) => b.score - a.score || compareText(nameIn(a.place.tags, "en"), nameIn(b.place.tags, "en")))
    .map(({ place }) => place);
}

/** Of places with one name, the first stays, and so do branches with addresses of their own. */
function withoutRepeats(places: readonly MapPlace[]): MapPlace[] {
  const kept = new Map<string, MapPlace[]>();
  return places.filter((place) => {
    const keys = distinct([nameIn(place.tags, "en"), nameIn(place.tags, "zh")].map(nameKey));
    const address = addressIn(place.tags);
    const isRepeatOf = (other: MapPlace): boolean =>
      [address, addressIn(other.tags)].includes("") ||
      addressIn(other.tags) === address ||
      (other.sort.kind === place.sort.kind && kilometersApart(place, other) < SAME_PLACE_KILOMETERS);
    if (keys.some((key) => kept.get(key)?.some(isRepeatOf))) return false;
    for (const key of keys) kept.set(key, [...(kept.get(key) ?? []), place]);
    return true;
  });
}

function restaurantsRound(anchors: readonly MapPlace[], all: readonly MapPlace[]): readonly MapPlace[] {
  if (all.length <= RESTAURANTS.allUpTo) return all;
  const round = (anchor: MapPlace): MapPlace[] => {
    const near = all.filter((place) => kilometersApart(place, anchor) <= RESTAURANTS.withinKilometers);
    return ranked(near, anchor, 6).slice(0, RESTAURANTS.forEachPlace);
  };
  return distinct(anchors.flatMap(round));
}

/** Those of one city's places that a visitor would know. */
export function choosePlaces(places: readonly MapPlace[], centre: Position): MapPlace[] {
  const byKind = groupBy(places, ({ sort }) => sort.kind);
  const best = (kind: PlaceKind): MapPlace[] => {
    const all = ranked(byKind.get(kind) ?? [], centre, kind === "train" ? 2 : 0.3);
    const main = all.filter(({ sort, tags }) => isMain(sort, tags));
    const { fewest, most } = COUNTS[kind];
    const enough = Math.max(fewest, withoutRepeats(main).length);
    return withoutRepeats(distinct([...main, ...all])).slice(0, Math.min(enough, most));
  };
  const anchors = [...best("attraction"), ...best("hotel")];
  return withoutRepeats([
    ...best("flight"),
    ...best("train"),
    ...anchors,
    ...restaurantsRound(anchors, best("restaurant")),
  ]);
}
