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
