import { groupBy, minBy } from "../../../model/collections.js";
import { oncePerValue } from "../../../model/once.js";
import type { Feed, Line } from "./feed.js";

export interface Ride {
  readonly agency: string;
  readonly route: string;
  readonly fromZone: string;
  readonly toZone: string;
}

/**
 * Gives a ride's cheapest fare, as "3.75 USD". A fare that depends on the zones on the way is not used, and neither are
 * the files of Fares v2.
 */
export async function readFares(feed: Feed): Promise<(ride: Ride) => string | undefined> {
  const fares = await feed.all("fare_attributes.txt", ["fare_id", "price", "currency_type"]);
  const rules = groupBy(await feed.all("fare_rules.txt", ["fare_id"]), (rule) => rule.get("fare_id"));
  const priceOf = (fare: Line): number => Number(fare.match("price", /^\d+(?:\.\d+)?$/, "a price such as 3.75")[0]);
  return oncePerValue(({ agency, route, fromZone, toZone }: Ride) => {
    const allows = (line: Line, column: string, value: string): boolean => ["", value].includes(line.get(column));
    const fits = (rule: Line): boolean =>
      allows(rule, "route_id", route) &&
      allows(rule, "origin_id", fromZone) &&
      allows(rule, "destination_id", toZone) &&
      !rule.get("contains_id");
    // A fare without rules holds everywhere only in a feed that has none.
    const valid = fares.filter(
      (fare) =>
        (!agency || allows(fare, "agency_id", agency)) &&
        (rules.size === 0 || rules.get(fare.get("fare_id"))?.some(fits)),
    );
    const fare = minBy(valid, priceOf);
    return (
      fare && `${priceOf(fare).toFixed(2)} ${fare.match("currency_type", /^[a-z]{3}$/i, "a currency such as USD")[0]}`
    );
  });
}
