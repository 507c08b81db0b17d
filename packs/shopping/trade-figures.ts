import type { Random } from "../../model/random.js";
import type { Product } from "../../model/shopping/product.js";
import { COMPLAINTS, FIT, PRAISE } from "./word-lists.js";

const REMARKS = {
  unsized: { praise: PRAISE, complaints: COMPLAINTS },
  sized: { praise: [...PRAISE, ...FIT.praise], complaints: [...COMPLAINTS, ...FIT.complaints] },
};
/** The same at any rating: a wish for high ratings would otherwise leave its mark on the key's remarks. */
const COMPLAINT_SHARE = 0.3;

function remarksFrom({ praise, complaints }: typeof REMARKS.unsized, random: Random): string[] {
  const first = random.pick(praise);
  let second = random.chance(COMPLAINT_SHARE) ? random.pick(complaints) : first;
  while (second === first) second = random.pick(praise);
  return [first, second];
}

/** Sales and ratings that agree with one another, and review remarks. A higher `grade`, from -1 to 1, rates better. */
export function tradeFigures(
  random: Random,
  grade: number,
  isSized: boolean,
): Pick<Product, "sales_volume" | "rating" | "review_summary"> {
  // Drawn apart, as for products of any age: a wish for best sellers then says nothing of the key's reviews.
  const monthly = Math.round(Math.exp(random.between(2.8, 6.8)));
  const reviews = Math.round(Math.exp(random.between(3.8, 7.8)));
  const total = Math.round(reviews * random.between(2.5, 6) + monthly * random.between(1.5, 6));
  const grumbling = random.between(0.03, 0.22) * Math.exp(-0.7 * grade);
  const share = (part: number): number => Math.round(reviews * part * random.between(0.6, 1.4));
  const one = share(grumbling * 0.2);
  const two = share(grumbling * 0.25);
  const three = share(grumbling * 0.55);
  const four = Math.min(share(0.08 + grumbling * 0.6), Math.floor((reviews - one - two - three) * 0.7));
  const five = reviews - one - two - three - four;
  const average = Math.round(((one + 2 * two + 3 * three + 4 * four + 5 * five) * 10) / reviews) / 10;
  return {
    sales_volume: { monthly, total },
    rating: {
      average_score: average,
      total_reviews: reviews,
      distribution: { "5_star": five, "4_star": four, "3_star": three, "2_star": two, "1_star": one },
    },
    review_summary: remarksFrom(isSized ? REMARKS.sized : REMARKS.unsized, random),
  };
}
