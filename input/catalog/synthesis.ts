import { sumOf } from "../../model/collections.js";
import { Random } from "../../model/random.js";
import { findPlace, placesOf, type Shipping } from "../../model/shopping/delivery.js";
import type { Product } from "../../model/shopping/product.js";
import { WAREHOUSES } from "../../packs/shopping/word-lists.js";
import type { Figures } from "./figures.js";

export interface Known {
  readonly figures: Figures;
  readonly origin: string;
  readonly carrier: string;
  /** Counts of 5-star down to 1-star reviews. */
  readonly stars: readonly number[] | undefined;
}

type Completed = Pick<Product, "stock_quantity" | "rating" | "sales_volume" | "shipping_info"> & {
  synthesised: string[];
};

const ORDINARY_CARRIER = "Standard Post";

function skewed(random: Random, low: number, high: number): number {
  return Math.round(low * (high / low) ** random.next());
}

/** Counts of 5 down to 1 stars, binomial about the average, that add up to the total. */
function starsFor(average: number, total: number): number[] {
  const pleased = Math.max(0, average - 1) / 4;
  let [share, given] = [0, 0];
  return [1, 4, 6, 4, 1].map((ways, lost) => {
    share += ways * pleased ** (4 - lost) * (1 - pleased) ** lost;
    const count = Math.round(share * total) - given;
    given += count;
    return count;
  });
}

/** "浙江 杭州" and "Leeds, England" are in the zone of whichever part is a known place. */
function placeIn(shipping: Shipping, origin: string): string {
  const parts = [origin, ...origin.split(/[,，/ ]+/), origin.slice(0, 2), origin.slice(0, 3)];
  return parts.map((part) => findPlace(shipping, part)?.name).find(Boolean) ?? origin;
}

/** Makes up what the shopping tools show and a row lacks, from the seed alone, and lists it. */
export function completer(shipping: Shipping): (seed: string, known: Known) => Completed {
  const places = placesOf(shipping).filter((place) => !Object.hasOwn(shipping.remote, place));
  const isOfficial = WAREHOUSES.every((place) => places.includes(place));
  const origins = isOfficial ? WAREHOUSES : places.length > 0 ? places : placesOf(shipping);
  const carriers = Object.keys(shipping.carriers).length > 0 ? Object.keys(shipping.carriers) : [ORDINARY_CARRIER];
  return (seed, known) => {
    const { figures } = known;
    const random = new Random("catalog", seed);
    const synthesised: string[] = [];
    const or = <T>(field: string, given: T | undefined, madeUp: T): T => {
      if (given === undefined) synthesised.push(field);
      return given ?? madeUp;
    };
    const stock_quantity = or("stock_quantity", figures.stock, skewed(random, 5, 400));
    const score = random.integer(36, 49) / 10;
    const average_score = or("rating.average_score", figures.rating, figures.reviews === 0 ? 0 : score);
    const reviews = Math.min(skewed(random, 12, 2500), figures.totalSales ?? Infinity);
    const counted = figures.reviews ?? (known.stars && sumOf(known.stars, (count) => count));
    const total_reviews = or("rating.total_reviews", counted, average_score === 0 ? 0 : Math.max(1, reviews));
    const stars = or("rating.distribution", known.stars, starsFor(average_score, total_reviews));
    const sold = Math.round(Math.max(total_reviews, figures.monthlySales ?? 0, 5) * random.between(2, 9));
    const total = or("sales_volume.total", figures.totalSales, sold);
    const monthly = or("sales_volume.monthly", figures.monthlySales, Math.round(total * random.between(0.03, 0.2)));
    const origin = or(
      "shipping_info.origin",
      known.origin ? placeIn(shipping, known.origin) : undefined,
      random.pick(origins),
    );
    const provider = or("shipping_info.provider", known.carrier || undefined, random.pick(carriers));
    const [five = 0, four = 0, three = 0, two = 0, one = 0] = stars;
    const distribution = { "5_star": five, "4_star": four, "3_star": three, "2_star": two, "1_star": one };
    return {
      stock_quantity,
      rating: { average_score, total_reviews, distribution },
      sales_volume: { monthly, total },
      shipping_info: { origin, provider },
      synthesised,
    };
  };
}
