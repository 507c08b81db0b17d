import { must } from "../../../model/errors.js";
import { type Cents, fromCents } from "../../../model/money.js";
import { Random } from "../../../model/random.js";
import { priced, priceLevel } from "../../../packs/travel/prices.js";
import { figureIn, levelsIn } from "./price-words.js";
import type { Row } from "./row.js";

/** Where each of the four price levels starts and ends, in yuan. */
const BANDS = {
  hotel: [120, 220, 450, 800, 1500],
  attraction: [10, 35, 75, 150, 300],
  restaurant: [20, 45, 90, 180, 350],
} as const;

/** A place's price. A level such as "$$" is no price, so one is made up within its band. */
export function priceOf(row: Row, kind: keyof typeof BANDS): Cents | undefined {
  const [price, level] = [row.text("price"), row.text("price_level")];
  const [field, cell] = price === undefined ? (["price_level", level] as const) : (["price", price] as const);
  if (cell === undefined) return undefined;
  const levels = levelsIn(field === "price_level" && /^[1-4]$/.test(cell) ? "$".repeat(Number(cell)) : cell);
  if (levels) {
    const random = new Random("price level", row.text("name") ?? "");
    const yuan = random.between(must(BANDS[kind][levels.lowest - 1]), must(BANDS[kind][levels.highest]));
    const cents = priced(yuan, priceLevel(row.context.currency));
    row.remark(field, "a price is made up within the level's band", String(fromCents(cents)), ["price"]);
    return cents;
  }
  const { figure, how, isEstimate } = figureIn(cell);
  const cents = row.money(field, figure);
  if (how && cents !== undefined) row.remark(field, how, String(fromCents(cents)), isEstimate ? ["price"] : []);
  return cents;
}
