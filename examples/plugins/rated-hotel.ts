// A constraint kind for travel, in travel's own vocabulary. Use it with --kinds hotel_cheapest_rated.

import { defineKind, definePlugin, z } from "planforge/plugin";

const cheapestRated = defineKind("travel", {
  kind: "hotel_cheapest_rated",
  summary: "The cheapest hotel with at least a given rating",
  family: "hotel",
  ranks: true,
  params: { min_rating: z.number().min(1).max(5).describe("The lowest rating, out of 5") },
  requirements: ({ min_rating }) => [
    { type: "hotel", filters: [{ field: "rating", min: min_rating }], rank: { field: "price", best: "lowest" } },
  ],
  // A rating that the hotels on offer as the key all reach.
  draw({ records }) {
    const lowest = Math.min(...records.map((hotel) => Number(hotel("rating"))));
    return lowest >= 1 ? { min_rating: lowest } : undefined;
  },
  wording: {
    en: ({ min_rating }) => `Please book the cheapest hotel with a rating of at least ${min_rating}.`,
    zh: ({ min_rating }) => `请订评分不低于${min_rating}的酒店里最便宜的那家。`,
  },
  literals: ({ min_rating }) => [
    { type: "number", value: min_rating, comparison: "at_least", about: "rating.average_score" },
    { type: "sense", sense: "cheapest" },
  ],
});

export default definePlugin({ name: "rated-hotel", version: "1.0.0", kinds: [cheapestRated] });
