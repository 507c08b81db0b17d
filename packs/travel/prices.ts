import type { Cents, Currency } from "../../model/money.js";
import type { RoadModel } from "../../model/travel/roads.js";

/**
 * What a traveller pays in a currency's home for a thing that costs one yuan in China. These are rough price levels,
 * not exchange rates: they only make synthesised prices look right.
 */
// biome-ignore format: a table
const PRICE_LEVELS: Readonly<Record<string, number>> = {
  CNY: 1, EUR: 0.28, USD: 0.34, GBP: 0.26, CHF: 0.4, CAD: 0.42, AUD: 0.46, NZD: 0.48, SGD: 0.4, HKD: 2.2, MOP: 2.2,
  TWD: 6.5, JPY: 32, KRW: 300, INR: 10, THB: 5, VND: 3000, IDR: 2000, MYR: 0.65, PHP: 8, AED: 1.1, SAR: 1, TRY: 7,
  SEK: 3.2, NOK: 3.6, DKK: 2.5, PLN: 0.85, CZK: 5, HUF: 75, RUB: 13, BRL: 0.95, MXN: 3.5, ZAR: 3, EGP: 5, KES: 20,
};

/** The time zones of the countries that use each of those currencies, by the last part of their names. */
// biome-ignore format: a table
const ZONES: Readonly<Record<string, string>> = {
  EUR: "Amsterdam Andorra Athens Berlin Bratislava Brussels Dublin Helsinki Lisbon Ljubljana Luxembourg Madrid Malta Mariehamn Monaco Nicosia Paris Podgorica Riga Rome San_Marino Sofia Tallinn Vatican Vienna Vilnius Zagreb Azores Madeira Canary",
  USD: "New_York Chicago Denver Los_Angeles Phoenix Detroit Boise Anchorage Honolulu Indianapolis Louisville Puerto_Rico",
  CAD: "Toronto Vancouver Edmonton Winnipeg Regina Halifax Moncton St_Johns",
  AUD: "Sydney Melbourne Brisbane Adelaide Perth Hobart Darwin",
  BRL: "Sao_Paulo Bahia Fortaleza Recife Manaus Belem", MXN: "Mexico_City Cancun Merida Monterrey Tijuana",
  RUB: "Moscow Samara Yekaterinburg Novosibirsk Vladivostok", IDR: "Jakarta Makassar", MYR: "Kuala_Lumpur Kuching",
  CNY: "Shanghai", GBP: "London", CHF: "Zurich Vaduz", NZD: "Auckland", SGD: "Singapore", HKD: "Hong_Kong", MOP: "Macau",
  TWD: "Taipei", JPY: "Tokyo", KRW: "Seoul", INR: "Kolkata", THB: "Bangkok", VND: "Ho_Chi_Minh", PHP: "Manila",
  AED: "Dubai", SAR: "Riyadh", TRY: "Istanbul", SEK: "Stockholm", NOK: "Oslo", DKK: "Copenhagen", PLN: "Warsaw",
  CZK: "Prague", HUF: "Budapest", ZAR: "Johannesburg", EGP: "Cairo", KES: "Nairobi",
};

export function currencyCodeIn(timeZone: string): string | undefined {
  const place = timeZone.slice(timeZone.lastIndexOf("/") + 1);
  return Object.keys(ZONES).find((code) => ZONES[code]?.split(" ").includes(place));
}

export function hasPriceLevel(currency: Currency): boolean {
  return Object.hasOwn(PRICE_LEVELS, currency.code);
}

/** A currency that is not listed gets the yuan's figures; `pack check` says so. */
export function priceLevel(currency: Currency): number {
  return PRICE_LEVELS[currency.code] ?? 1;
}

/** An amount in yuan as a price on a list: whole units, rounded to about `stepInYuan`. */
export function priced(yuan: number, level: number, stepInYuan = 1): Cents {
  const step = Math.max(1, 10 ** Math.floor(Math.log10(level * stepInYuan)));
  return Math.max(1, Math.round((yuan * level) / step)) * step * 100;
}

export function usualRoads(level: number): RoadModel {
  return {
    kilometersPerHour: 32,
    baseFare: priced(level === 1 ? 12 : 24, level),
    farePerKilometer: Math.round((level === 1 ? 260 : 550) * level),
  };
}
