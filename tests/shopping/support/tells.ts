// A cheater's classifier. It sees a shop but not the question or the profile, and learns what keys look like.
import { groupBy, sumOf } from "../../../model/collections.js";

const FIGURES = {
  price: ({ price }) => price,
  stock: ({ stock_quantity }) => stock_quantity,
  rating: ({ rating }) => rating.average_score,
  reviews: ({ rating }) => rating.total_reviews,
  "one-star reviews": ({ rating }) => rating.distribution["1_star"],
  "monthly sales": ({ sales_volume }) => sales_volume.monthly,
  weight: ({ attributes }) => attributes.weight,
  id: ({ product_id }) => Number.parseInt(product_id, 16),
};
/** To prefer what a limit on the whole cart asks for is to read the question, so those figures are left out there. */
const LIMITABLE = {
  rating: "rating.average_score",
  reviews: "rating.total_reviews",
  "one-star reviews": "rating.distribution.1_star",
  "monthly sales": "sales_volume.monthly",
  weight: "attributes.weight",
};
const TRAITS = ["brand", "color", "size", "target_demographic", "suitable_season"];

/** The products of each sort that holds a key product, with their signs. Figures count by their quarter in the sort. */
function sortsOf({ problem: { products, rules = [] }, key }) {
  const isKey = ({ product_id }) => key.products.some(({ id }) => id === product_id);
  const limited = rules.map(({ field }) => field);
  const asked = [...groupBy(products, ({ category }) => category).values()].filter((sort) => sort.some(isKey));
  return asked.map((sort) => {
    const sharing = (product, trait) => sort.filter((other) => other[trait] === product[trait]).length;
    const measures = {
      ...Object.fromEntries(Object.entries(FIGURES).filter(([name]) => !limited.includes(LIMITABLE[name]))),
      row: (product) => products.indexOf(product),
      typicality: (product) => sumOf(TRAITS, (trait) => sharing(product, trait)),
      twins: (product) =>
        sort.filter((other) => TRAITS.slice(2, 4).every((trait) => other[trait] === product[trait])).length,
    };
    const quarters = Object.entries(measures).map(([name, measure]) => {
      const values = sort.map(measure);
      const rank = (own) => sumOf(values, (other) => (other < own ? 1 : other === own ? 0.5 : 0));
      return values.map((own) => `${name}: quarter ${1 + Math.floor((4 * rank(own)) / sort.length)}`);
    });
    return sort.map((product, index) => ({
      isKey: isKey(product),
      chance: sort.filter(isKey).length / sort.length,
      signs: [
        ...quarters.map((ofMeasure) => ofMeasure[index]),
        `whole price: ${Number.isInteger(product.price)}`,
        `nearly sold out: ${product.stock_quantity < 8}`,
        `carrier: ${product.shipping_info.provider}`,
        `season: ${product.suitable_season}`,
        `remark: ${product.review_summary.at(-1)}`,
      ],
    }));
  });
}

const liftOf = (rows) => sumOf(rows, ({ isKey }) => Number(isKey)) / sumOf(rows, ({ chance }) => chance);

/**
 * How many times more often than chance keys turn up: under each sign that enough products have, strongest first, and
 * in the quarter of each sort that naive Bayes likes best, trained on one half of the tasks and tried on the other.
 */
export function huntTells(tasks) {
  const halves = [0, 1].map((half) => tasks.filter((_, index) => index % 2 === half).flatMap(sortsOf));
  const bySign = (sorts) =>
    groupBy(
      sorts.flat().flatMap((row) => row.signs.map((sign) => ({ ...row, sign }))),
      ({ sign }) => sign,
    );
  const picked = halves.flatMap((tried, half) => {
    const weights = new Map(
      [...bySign(halves[1 - half])].map(([sign, rows]) => [
        sign,
        Math.log((sumOf(rows, ({ isKey }) => Number(isKey)) + 20) / (sumOf(rows, ({ chance }) => chance) + 20)),
      ]),
    );
    const score = ({ signs }) => sumOf(signs, (sign) => weights.get(sign) ?? 0);
    return tried.flatMap((sort) => sort.toSorted((a, b) => score(b) - score(a)).slice(0, Math.ceil(sort.length / 4)));
  });
  const signs = [...bySign(halves.flat())]
    .filter(([, rows]) => sumOf(rows, ({ chance }) => chance) >= 40)
    .map(([sign, rows]) => ({ sign, lift: liftOf(rows) }));
  return { classifier: liftOf(picked), signs: signs.sort((a, b) => b.lift - a.lift) };
}
