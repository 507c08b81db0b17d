import type { Currency } from "../../model/money.js";

/** A mark that several currencies share means the first of them, unless the pack's currency is another. */
const CURRENCIES: readonly (readonly [code: string, symbol: string, ...others: string[]])[] = [
  ["CNY", "¥", "元", "RMB", "yuan", "人民币", "块", "CN¥"],
  ["USD", "$", "US$", "US $", "dollar", "dollars", "美元"],
  ["EUR", "€", "euro", "euros", "欧元"],
  ["GBP", "£", "英镑"],
  ["JPY", "¥", "円", "yen", "日元", "JP¥"],
  ["CAD", "$", "C$", "CA$"],
  ["AUD", "$", "A$", "AU$"],
  ["NZD", "$", "NZ$"],
  ["SGD", "$", "S$"],
  ["HKD", "HK$", "$", "港元", "港币"],
  ["TWD", "NT$", "$", "元"],
  ["MXN", "$", "MX$"],
  ["BRL", "R$"],
  ["INR", "₹", "Rs"],
  ["KRW", "₩", "원"],
  ["RUB", "₽", "руб"],
  ["TRY", "₺", "TL"],
  ["THB", "฿"],
  ["VND", "₫"],
  ["PHP", "₱"],
  ["ILS", "₪"],
  ["IDR", "Rp"],
  ["MYR", "RM"],
  ["PLN", "zł"],
  ["CZK", "Kč"],
  ["CHF", "CHF ", "Fr", "SFr"],
  ["SEK", "kr "],
  ["NOK", "kr "],
  ["DKK", "kr "],
];

function fold(mark: string): string {
  return mark.normalize("NFKC").trim().toUpperCase().replace(/\.$/, "");
}

const BY_MARK = new Map<string, Currency[]>();
for (const [code, symbol, ...others] of CURRENCIES) {
  for (const mark of [code, symbol, ...others].map(fold))
    BY_MARK.set(mark, [...(BY_MARK.get(mark) ?? []), { code, symbol }]);
}
for (const code of Intl.supportedValuesOf("currency")) {
  if (!BY_MARK.has(code)) BY_MARK.set(code, [{ code, symbol: `${code} ` }]);
}

/** By its ISO code, symbol or name: "eur", "€", "元". */
export function currencyNamed(mark: string): Currency | undefined {
  return BY_MARK.get(fold(mark))?.[0];
}

/** Whether a price with this mark can be in the currency: "$" can be Canadian. */
export function markFits(mark: string, { code, symbol }: Currency): boolean {
  return (
    mark === symbol ||
    fold(mark) === fold(symbol) ||
    (BY_MARK.get(fold(mark))?.some((currency) => currency.code === code) ?? false)
  );
}
