import type { Row } from "./row.js";

const NUMBER_WORDS = ["one|一", "two|二|两", "three|三", "four|四", "five|五"].map(
  (words) => new RegExp(`^(?:${words})(?=[ -]?(?:stars?|星级?|钻)?$)`, "i"),
);
/** The classes of Chinese booking sites, which stand for two to five stars. */
const CLASSES = [/^(经济型?|economy|budget)$/i, /^(舒适型?|midscale)$/i, /^(高档型?|upscale)$/i, /^(豪华型?|luxury)$/i];
const UNRATED = /^(0|none|unrated|not rated|无|无星级?|未评级?)$/i;

function inFigures(cell: string): string {
  const signs = /^([★⭐*]+)☆*$/u.exec(cell.replaceAll("\uFE0F", ""))?.[1];
  if (signs) return String(signs.length);
  return NUMBER_WORDS.reduce((text, word, index) => text.replace(word, String(index + 1)), cell).replace(
    /-(?=star)/i,
    " ",
  );
}

/** The format has only whole stars. */
export function starsOf(row: Row): number | undefined {
  const cell = row.text("stars") ?? "";
  if (UNRATED.test(cell)) return undefined;
  const ofClass = CLASSES.findIndex((pattern) => pattern.test(cell));
  if (ofClass >= 0) {
    row.remark("stars", "a class of hotel is taken as its usual stars", String(ofClass + 2), ["stars"]);
    return ofClass + 2;
  }
  const stars = row.number("stars", 1, 5, inFigures);
  if (stars === undefined || Number.isInteger(stars)) return stars;
  if (!Number.isInteger(stars * 2))
    return row.fault("stars", `${stars} is no class of hotel`, "If these are guests' ratings, call the column rating.");
  row.remark("stars", "half a star is rounded down", String(Math.floor(stars)), ["stars"]);
  return Math.floor(stars);
}
