import { must } from "../../../model/errors.js";
import { oncePer } from "../../../model/once.js";
import type { Mode } from "../../../model/travel/requirement.js";
import type { SightKind } from "../../../packs/travel/lexicon.js";
import { CHINESE_SIGHTS, WORLD_SIGHTS } from "../../../packs/travel/sights.js";
import { type Columns, headingOf, titleOf } from "./columns.js";
import type { Row } from "./row.js";

export type PlaceKind = "hotel" | "attraction" | "restaurant" | Mode;

const KIND_WORDS: Readonly<Record<PlaceKind, string>> = {
  hotel: "h[oô]tels?|hostels?|accommodations?|lodging|guest ?houses?|inns?|motels?|b&b|酒店|宾馆|住宿|民宿",
  attraction: "attractions?|tourist attractions?|sights?|sightseeing|things to do|景点|景区",
  restaurant:
    "restaurants?|caf[eé]s?|bistros?|pizzerias?|trattorias?|brasseries?|diners?|steakhouses?|coffee shops?|bars?|pubs?|food|dining|eatery|餐厅|餐馆|饭馆|餐饮|美食",
  train: "trains?|rail|railway|(?:train |railway |rail )?stations?|火车站?|高铁站?|车站",
  flight: "airports?|flights?|planes?|air|机场|飞机|航班",
};
const KINDS = Object.keys(KIND_WORDS) as PlaceKind[];
const patterns = (around: (words: string, kind: PlaceKind) => string): [PlaceKind, RegExp][] =>
  KINDS.map((kind) => [kind, new RegExp(around(KIND_WORDS[kind], kind), "i")]);
/** The sections of a travel guide. Within a longer text these words say nothing. */
const SECTIONS: Readonly<Partial<Record<PlaceKind, string>>> = {
  hotel: "|sleep|stay",
  attraction: "|see|do",
  restaurant: "|eat|drink",
};
const WHOLE = patterns((words, kind) => `^(?:${words}${SECTIONS[kind] ?? ""})$`);
const WITHIN = patterns((words) => `(?<![a-z])(?:${words})(?![a-z])`);

/** The kind that a word such as "Hotel" or "train_station" is. */
export function kindCalled(word: string | undefined): PlaceKind | undefined {
  const plain = word?.normalize("NFKC").replaceAll("_", " ") ?? "";
  return WHOLE.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** The only kind that a text mentions. */
export function kindMentioned(text: string): PlaceKind | undefined {
  const found = WITHIN.filter(([, pattern]) => pattern.test(text));
  return found.length === 1 ? found[0]?.[0] : undefined;
}

/** The made-up sight whose hours, price and length of visit suit each sort of real one. */
const SIGHT_WORDS: readonly (readonly [RegExp, string])[] = [
  [/theme|amusement|\bzoo\b|aquarium|乐园|动物园|海洋/i, "* Ocean World"],
  [/\bart\b|galler|exhibition|艺术|美术/i, "* Art Museum"],
  [/mus[eé]|博物|纪念馆/i, "* History Museum"],
  [/histor|cultur|castle|palace|church|cathedral|abbey|basilica|temple|mosque|历史|寺|庙|宫|教堂/i, "* Fort"],
  [/\bpark\b|garden|natur|lake|beach|mountain|forest|自然|公园|湖|山/i, "* Botanical Garden"],
  [/leisure|market|shopping|street|theat|休闲|街|市场/i, "* Market Hall"],
  [/square|plaza|bridge|广场|桥/i, "* Square"],
  [/landmark|monument|tower|viewpoint|地标|塔/i, "* Clock Tower"],
];

function sightMentioned(text: string): SightKind | undefined {
  const pattern = SIGHT_WORDS.find(([words]) => words.test(text))?.[1];
  return pattern ? [...WORLD_SIGHTS, ...CHINESE_SIGHTS].find((sight) => sight.pattern.en === pattern) : undefined;
}

/** By the first of the texts that names a sort of sight. */
export function sightLike(...texts: (string | undefined)[]): SightKind {
  return must([...texts, "landmark"].map((text) => sightMentioned(text ?? "")).find(Boolean));
}

export const kindOfSheet = oncePer((columns: Columns): PlaceKind | undefined => {
  return kindMentioned(titleOf(columns.sheet)) ?? kindMentioned(headingOf(columns, "name"));
});

/** From the row's type, or else from what its sheet or its name column is called. */
export function placeKindOf(row: Row): PlaceKind | undefined {
  const [type, category] = [row.text("type"), row.text("category")];
  const ofSheet = kindOfSheet(row.columns);
  const described = type ?? category ?? "";
  const kind =
    kindCalled(type) ??
    ofSheet ??
    kindCalled(category) ??
    kindMentioned(described) ??
    (sightMentioned(described) && "attraction");
  // A sheet of stations may hold airports too.
  if (kind === "train" && !type && /airport|a[eé]roport|flughafen|机场/i.test(row.text("name") ?? "")) return "flight";
  const cause = described ? `"${described}" is not a kind of place` : "nothing says what kind of place this is";
  return (
    kind ??
    row.fault("type", cause, "In a column called type, write hotel, attraction, restaurant, station or airport.")
  );
}
