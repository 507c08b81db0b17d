import { sumOf } from "../../model/collections.js";
import { oncePer } from "../../model/once.js";
import type { RuleSet } from "../../model/score.js";
import { fold, type Product } from "../../model/shopping/product.js";

// Okapi BM25, with the official tool's figures.
const K1 = 1.5;
const B = 0.75;
const COMMON_WORD_WEIGHT = 0.25;
const LOWEST_SCORE = 2;

function officialText(product: Product): string {
  const { brand, color, size, thickness, elasticity, version_type, collar_type } = product;
  const look = `${brand} ${color} ${size} ${thickness} ${elasticity} ${version_type} ${collar_type}`;
  return `${look} ${product.suitable_season} ${product.target_demographic} ${product.name}`;
}

function fullText(product: Product): string {
  return [officialText(product), product.category ?? "", ...Object.values(product.attributes ?? {})].join(" ");
}

function wordsOf(text: string, rules: RuleSet): string[] {
  return (rules === "strict" ? fold(text) : text.toLowerCase()).match(/\S+/g) ?? [];
}

interface Index {
  /** For each word, a product's position once for each time that it has the word, in order. */
  readonly postings: ReadonlyMap<string, { readonly positions: number[]; holders: number }>;
  readonly lengths: readonly number[];
  readonly meanLength: number;
  readonly meanRarity: number;
}

function rarity(holders: number, products: number): number {
  return Math.log(products - holders + 0.5) - Math.log(holders + 0.5);
}

function indexBy(textOf: (product: Product) => string, rules: RuleSet): (products: readonly Product[]) => Index {
  return oncePer((products) => {
    const postings = new Map<string, { positions: number[]; holders: number }>();
    const lengths = products.map((product, position) => {
      const words = wordsOf(textOf(product), rules);
      for (const word of words) {
        const entry = postings.get(word) ?? { positions: [], holders: 0 };
        if (entry.holders === 0) postings.set(word, entry);
        if (entry.positions.at(-1) !== position) entry.holders++;
        entry.positions.push(position);
      }
      return words.length;
    });
    return {
      postings,
      lengths,
      meanLength: sumOf(lengths, (length) => length) / lengths.length,
      meanRarity: sumOf(postings.values(), ({ holders }) => rarity(holders, products.length)) / postings.size,
    };
  });
}

const INDEXES = { official: indexBy(officialText, "official"), strict: indexBy(fullText, "strict") };

/** Best first, with ties in file order. The official search drops low scores; ours keeps every product with a word. */
export function searchProducts(products: readonly Product[], query: string, rules: RuleSet): Product[] {
  const { postings, lengths, meanLength, meanRarity } = INDEXES[rules](products);
  const scores = new Float64Array(products.length);
  const hasWord = new Uint8Array(products.length);
  for (const word of wordsOf(query, rules)) {
    const { positions = [], holders = 0 } = postings.get(word) ?? {};
    const rare = rarity(holders, products.length);
    const weight = rare < 0 ? COMMON_WORD_WEIGHT * meanRarity : rare;
    let times = 0;
    positions.forEach((position, at) => {
      times++;
      hasWord[position] = 1;
      if (positions[at + 1] === position) return;
      const damping = K1 * (1 - B + (B * (lengths[position] ?? 0)) / meanLength);
      scores[position] = (scores[position] ?? 0) + weight * ((times * (K1 + 1)) / (times + damping));
      times = 0;
    });
  }
  return products
    .map((product, position) => ({ product, score: scores[position] ?? 0 }))
    .filter(({ score }, position) => (rules === "strict" ? hasWord[position] : score > LOWEST_SCORE))
    .sort((left, right) => right.score - left.score)
    .map(({ product }) => product);
}
