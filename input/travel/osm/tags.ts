import { sumOf } from "../../../model/collections.js";
import type { Language } from "../../../model/language.js";
import { ATTRACTION_TYPES, type Term } from "../../../model/travel/vocabulary.js";
import type { PlaceKind } from "../pack/kinds.js";
import type { Tags } from "./extract.js";

/** What a tag makes of a place. */
export interface Sort {
  readonly kind: PlaceKind;
  /** `main` places are what visitors come for, as are `noted` ones with an encyclopedia entry. The rest fill gaps. */
  readonly rank: "main" | "noted" | "spare";
  /** A word by which missing hours, prices and lengths of visits are made up. */
  readonly like?: string;
  readonly category?: Term;
  /** Free, and open at all times, unless its tags say otherwise. */
  readonly isOpenAir?: boolean;
}

const { history, nature, art, landmark, themePark, leisure } = ATTRACTION_TYPES;
const sight = (rank: Sort["rank"], like: string, category: Term, isOpenAir = false): Sort => ({
  kind: "attraction",
  rank,
  like,
  category,
  isOpenAir,
});

/** The first row that fits counts. */
// biome-ignore format: one row to a line
const SORTS: readonly (readonly [key: string, values: string, sort: Sort])[] = [
  ["aeroway", "aerodrome", { kind: "flight", rank: "main" }],
  ["railway", "station", { kind: "train", rank: "main" }],
  ["tourism", "hotel", { kind: "hotel", rank: "main" }],
  ["tourism", "hostel guest_house motel", { kind: "hotel", rank: "spare" }],
  ["tourism", "museum", sight("main", "museum", history)],
  ["tourism", "gallery", sight("noted", "gallery", art)],
  ["tourism", "zoo aquarium theme_park", sight("main", "zoo", themePark)],
  ["amenity", "restaurant", { kind: "restaurant", rank: "main" }],
  ["amenity", "cafe pub fast_food food_court", { kind: "restaurant", rank: "spare" }],
  ["tourism", "viewpoint", sight("noted", "square", landmark, true)],
  ["historic", "castle fort palace manor monastery church ruins archaeological_site", sight("noted", "castle", history)],
  ["historic", "monument city_gate", sight("noted", "square", landmark, true)],
  ["amenity", "place_of_worship", sight("noted", "church", history)],
  ["amenity", "arts_centre", sight("noted", "gallery", art)],
  ["leisure", "garden", sight("noted", "garden", nature)],
  ["leisure", "park nature_reserve", sight("noted", "park", nature, true)],
  ["place", "square", sight("noted", "square", landmark, true)],
  ["amenity", "marketplace", sight("noted", "market", leisure)],
  ["tourism", "attraction", sight("main", "landmark", landmark)],
];
const ROWS = SORTS.map(([key, values, sort]) => ({ key, values: new Set(values.split(" ")), sort }));
const ART = /\bart\b|\barte\b|kunst|konst|taide|美术|美術/i;

/** The rail of a city's own is no way to reach it, and an airfield with no code has no flights. */
function isWayIn({ kind }: Sort, tags: Tags): boolean {
  if (kind === "flight") return /^[A-Z]{3}$/.test(tags.iata ?? "") && !tags.military;
  const isUrban =
    /subway|light_rail|monorail|tram|funicular|miniature/.test(tags.station ?? "") || tags.subway === "yes";
  return kind !== "train" || tags.train === "yes" || (!isUrban && tags.usage !== "tourism");
}

/** Undefined for what is no place to go to. */
export function sortOf(tags: Tags): Sort | undefined {
  if (!(tags.name ?? tags["name:en"])) return undefined;
  const sort = ROWS.find(({ key, values }) => tags[key]?.split(";").some((value) => values.has(value.trim())))?.sort;
  const isShut = [tags.disused, tags.abandoned].includes("yes") || /^(?:private|no)$/.test(tags.access ?? "");
  if (!sort || isShut || !isWayIn(sort, tags)) return undefined;
  const showsArt = sort.like === "museum" && ART.test(`${tags.museum} ${tags.name} ${tags["name:en"]}`);
  return showsArt ? { ...sort, category: art } : sort;
}

export function isMain({ rank }: Sort, tags: Tags): boolean {
  return rank === "main" || (rank === "noted" && !!(tags.wikipedia || tags.wikidata || tags.tourism === "attraction"));
}

const MARKS_OF_FAME = { wikipedia: 3, wikidata: 2, heritage: 1, stars: 1, website: 1, opening_hours: 1, cuisine: 1 };

/** The map counts no visitors, but a place that many know is written about, translated and well described. */
export function fameOf(tags: Tags): number {
  const translations = Object.keys(tags).filter((key) => key.startsWith("name:")).length;
  return (
    sumOf(Object.entries(MARKS_OF_FAME), ([key, weight]) => (tags[key] ? weight : 0)) +
    Math.min(translations, 20) / 2 +
    (/attraction|museum/.test(tags.tourism ?? "") ? 3 : 0)
  );
}

const NAME_KEYS: Readonly<Record<Language, readonly string[]>> = {
  en: ["name:en", "int_name", "name"],
  zh: ["name:zh-Hans", "name:zh", "name", "name:en"],
};

export function nameIn(tags: Tags, language: Language): string {
  return NAME_KEYS[language].map((key) => tags[key]).find(Boolean) ?? "";
}
