/** A JSON number, or text that holds only a number. */
export function amountOf(value: unknown): number | undefined {
  const amount = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof amount === "number" && Number.isFinite(amount) ? amount : undefined;
}

function roundHalfToEven(amount: number): number {
  const rounded = Math.round(amount);
  return Math.abs(amount % 1) === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** The stated price is a number that rounds like the listed one. A table with no price accepts any. */
export function priceAgrees(stated: unknown, listed: string | number): boolean {
  const price = amountOf(listed);
  return price === undefined || (typeof stated === "number" && roundHalfToEven(stated) === roundHalfToEven(price));
}

export function showPrice(stated: unknown): string {
  if (stated === undefined || stated === null) return "no price";
  return typeof stated === "number"
    ? String(stated)
    : `${typeof stated === "string" ? `"${stated}"` : "a value"} (not a number)`;
}
