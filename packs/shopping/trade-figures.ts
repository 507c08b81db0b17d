import type { Random } from "../../model/random.js";
import type { Product } from "../../model/shopping/product.js";
import { COMPLAINTS, FIT, PRAISE } from "./word-lists.js";

/** Sales, ratings and review remarks that agree with one another. A higher `grade`, from -1 to 1, draws fewer complaints. */
export function tradeFigures(
  random: Random,
  grade: number,
  isSized: boolean,
): Pick<Product, "sales_volume" | "rating" | "review_summary"> {
  const total = Math.round(Math.exp(random.between(5.3, 9.3)));
  const reviews = Math.round(total * random.between(0.12, 0.35));
  const grumbling = random.between(0.03, 0.22) * Math.exp(-0.7 * grade);
  const share = (part: number): number => Math.round(reviews * part * random.between(0.6, 1.4));
  const [one, two, three, four] = [
    share(grumbling * 0.2),
    share(grumbling * 0.25),
    share(grumbling * 0.55),
    share(0.08 + grumbling * 0.6),
  ];
  const five = reviews - one - two - three - four;
  const average = Math.round(((one + 2 * two + 3 * three + 4 * four + 5 * five) * 10) / reviews) / 10;
  const [praise, complaints] = isSized
    ? [
        [...PRAISE, ...FIT.praise],
        [...COMPLAINTS, ...FIT.complaints],
      ]
    : [PRAISE, COMPLAINTS];
  return {
    sales_volume: { monthly: Math.round(total / random.between(4, 20)), total },
    rating: {
      average_score: average,
      total_reviews: reviews,
      distribution: { "5_star": five, "4_star": four, "3_star": three, "2_star": two, "1_star": one },
    },
    review_summary: average < 4.5 ? [random.pick(praise), random.pick(complaints)] : random.sample(praise, 2),
  };
}
