import type { Language } from "../../../model/language.js";
import type { Currency } from "../../../model/money.js";
import { SERVICES, TAGS, type Term, term } from "../../../model/travel/vocabulary.js";
import type { Cells } from "../pack/made-table.js";
import { addressIn } from "./choose.js";
import type { Tags } from "./extract.js";
import type { MapPlace } from "./places.js";

type Features = readonly (readonly [key: string, feature: Term])[];

const HOTEL_SERVICES: Features = [
  ["internet_access", term("Wi-Fi", "无线网络")],
  ["wheelchair", term("Wheelchair Access", "无障碍设施")],
  ["air_conditioning", term("Air Conditioning", "空调")],
  ["sauna", term("Sauna", "桑拿")],
  ["swimming_pool", SERVICES.pool],
];
const RESTAURANT_TAGS: Features = [
  ["outdoor_seating", TAGS.outdoor],
  ["wheelchair", term("Wheelchair Access", "无障碍设施")],
  ["diet:vegetarian", term("Vegetarian Options", "有素食")],
  ["diet:vegan", term("Vegan Options", "有纯素食")],
  ["diet:halal", term("Halal Food", "清真")],
];
/** The map has no price for these, but they are not among the grand. */
const PLAIN = { lodging: /hostel|guest_house|motel/, food: /cafe|fast_food|food_court/ };

function featuresIn(tags: Tags, features: Features, language: Language): string {
  const has = ([key]: Features[number]): boolean => /^(?:yes|only|wlan|designated)$/.test(tags[key] ?? "");
  return features.flatMap((feature) => (has(feature) ? feature[1][language] : [])).join(";");
}

function cuisinesIn({ cuisine = "" }: Tags): string {
  const titled = (word: string): string =>
    word.replaceAll("_", " ").replace(/(?<=^| )\p{L}/gu, (it) => it.toUpperCase());
  return cuisine
    .split(/[;,]/)
    .map((word) => titled(word.trim().replace(/^(?:regional|local)$/, "local cuisine")))
    .join(";");
}

/** In the map's syntax, hours that name no day hold on every day. */
function hoursIn({ opening_hours = "" }: Tags): string {
  return opening_hours.replace(/^24\/7/, "00:00-24:00").replace(/^(?=\d\d?:\d\d|sunrise|dawn)/, "Mo-Su ");
}

/** The map's rule is "7.50 EUR", but mappers also write "7,50 €" and "EUR 7.50". */
function amountIn(charge: string, currency: Currency): string | undefined {
  const [, before = "", amount, after = ""] =
    /^([^\d\s]*) ?(\d+(?:[.,]\d\d?)?) ?([^\d\s/]*)(?:\/person)?$/.exec(charge) ?? [];
  return [currency.code, currency.symbol].includes(before + after) ? amount?.replace(",", ".") : undefined;
}

function ticketOf({ tags, sort }: MapPlace, currency: Currency | undefined): Cells {
  const amount = currency && amountIn(tags.charge ?? "", currency);
  if (amount) return { price: amount };
  if (tags.fee === "no") return { price: "0" };
  if (tags.fee || tags.charge) return { price_level: "2" };
  return sort.isOpenAir || sort.like === "church" || sort.like === "market" ? { price: "0", guessed: "price" } : {};
}

function sightCells(place: MapPlace, currency: Currency | undefined): Cells {
  const { tags, sort } = place;
  const { guessed, ...ticket } = ticketOf(place, currency);
  const isAlwaysOpen = sort.isOpenAir && !tags.opening_hours;
  return {
    // Most of a city's parks take half an hour, not an afternoon.
    type: sort.like === "park" && !tags["name:en"] && !tags.tourism ? "square" : sort.like,
    category: sort.category?.en,
    ...ticket,
    hours: isAlwaysOpen ? "Mo-Su 00:00-24:00" : hoursIn(tags),
    synthesised: [guessed ?? [], isAlwaysOpen ? ["opens", "closes", "closed_on"] : []].flat().join(";"),
  };
}

/** A place's row in the sheet of its kind, but for its name. What the tags don't say is left to be made up. */
export function cellsOf(
  place: MapPlace,
  currency: Currency | undefined,
  worded: (field: string, textIn: (language: Language) => string) => Cells,
): Cells {
  const { tags, sort } = place;
  const stars = /^[1-5](?:\.5)?/.exec(tags.stars ?? "")?.[0];
  const own: Readonly<Record<typeof sort.kind, () => Cells>> = {
    train: () => ({ type: "station", code: tags["railway:ref"]?.toUpperCase() }),
    flight: () => ({ type: "airport", code: tags.iata }),
    attraction: () => sightCells(place, currency),
    hotel: () => ({
      ...(!stars && PLAIN.lodging.test(tags.tourism ?? "") ? { stars: "2", synthesised: "stars" } : { stars }),
      brand: tags.brand,
      ...worded("services", (language) => featuresIn(tags, HOTEL_SERVICES, language)),
    }),
    restaurant: () => ({
      cuisine: cuisinesIn(tags),
      hours: hoursIn(tags),
      price_level: PLAIN.food.test(tags.amenity ?? "") ? "1" : undefined,
      ...worded("tags", (language) => featuresIn(tags, RESTAURANT_TAGS, language)),
    }),
  };
  const [latitude, longitude] = [place.latitude.toFixed(6), place.longitude.toFixed(6)];
  return { latitude, longitude, address: addressIn(tags), ...own[sort.kind]() };
}
