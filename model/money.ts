/** Money in hundredths of the currency's unit. Always an integer. */
export type Cents = number;

export interface Currency {
  /** ISO 4217, such as CNY. */
  readonly code: string;
  readonly symbol: string;
}

export const YUAN: Currency = { code: "CNY", symbol: "¥" };

export function toCents(amount: number): Cents {
  if (Number.isInteger(amount)) return amount * 100;
  // Through a decimal string, because 1.005 * 100 is 100.49999999999999.
  return Math.round(Number((amount * 100).toPrecision(15)));
}

export function fromCents(cents: Cents): number {
  return cents / 100;
}

/** "¥1,200" or "¥2,699.99". */
export function formatMoney(cents: Cents, currency: Currency = YUAN): string {
  const size = Math.abs(cents);
  const whole = String(Math.floor(size / 100)).replace(/\B(?=(\d{3})+$)/g, ",");
  const fraction = size % 100 === 0 ? "" : `.${String(size % 100).padStart(2, "0")}`;
  return `${cents < 0 ? "-" : ""}${currency.symbol}${whole}${fraction}`;
}
