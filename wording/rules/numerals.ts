const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

const WORD_VALUES = new Map<string, number>([
  ...SMALL.map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + index * 10] as const),
  ...ORDINALS.map((word, index) => [word, index + 1] as const),
  ["thirtieth", 30],
  ["a", 1],
]);
const SCALES: Readonly<Record<string, number>> = { dozen: 12, thousand: 1000, grand: 1000, k: 1000, million: 1e6 };

const UNIT = `(?:${SMALL.slice(1, 10).join("|")})`;
const BELOW_100 = `(?:(?:${TENS.join("|")})(?:[- ]${UNIT}(?![- ]stars?\\b))?|${SMALL.join("|")})\\b`;
// In "two hundred five-star reviews", the five is not part of the number.
const REST = `(?: and)? ${BELOW_100}(?!-star| star\\b)`;
const BELOW_1000 = `(?:(?:${BELOW_100}|a)[- ]hundred(?:${REST})?|${BELOW_100})`;

/** Sources of regular expressions over folded text. `numeralValue` reads whatever they match. */
export const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?`;
export const ENGLISH = String.raw`\b(?:(?:${BELOW_1000}|a) (?:thousand|grand|dozen|million)\b(?:,?(?: and)? ${BELOW_1000}(?!-star| star\b))?|${BELOW_1000}(?: point (?:zero|${UNIT})\b)?)`;
export const ORDINAL = String.raw`\b(?:\d{1,2}(?:st|nd|rd|th)|(?:twenty|thirty)[- ](?:${ORDINALS.slice(0, 9).join("|")})|${ORDINALS.join("|")}|thirtieth)\b`;
// The 一 of 四百三一晚 is "per".
export const CHINESE =
  "[零〇一二两三四五六七八九十](?:(?!(?<![十零〇])一[晚夜间天人])[零〇一二两三四五六七八九十百千万]){0,14}";
export const SMALL_NUMBER = String.raw`(?:\d{1,2}|\b${BELOW_100}|${CHINESE})`;

const CHINESE_DIGITS = "零一二三四五六七八九";
const CHINESE_SCALES: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000, 万: 10_000 };

function chineseValue(written: string): number {
  const text = written.replace(/[〇两零一二三四五六七八九]/g, (digit) =>
    String(digit === "两" ? 2 : Math.max(0, CHINESE_DIGITS.indexOf(digit))),
  );
  let [total, lastScale] = [0, 1];
  for (const [, digits = "", scaleName = ""] of text.matchAll(/(?=.)([\d.]*)([十百千万]?)/g)) {
    const scale = CHINESE_SCALES[scaleName];
    if (scale === 10_000) total = (total + Number(digits)) * scale;
    else if (scale) total += Number(digits || 1) * scale;
    // 三千五 is 3,500, but 三千零五 is 3,005.
    else total += Number(digits) * (digits.length === 1 && lastScale > 10 ? lastScale / 10 : 1);
    lastScale = scale ?? 1;
  }
  return total;
}

function englishValue(text: string): number {
  const [whole = "", tenths] = text.split(" point ");
  let [total, group] = [0, 0];
  for (const [word] of whole.matchAll(/[\d.]+|[a-z]+/g)) {
    const scale = SCALES[word];
    if (scale) [total, group] = [total + group * scale, 0];
    else if (word === "hundred") group *= 100;
    else group += WORD_VALUES.get(word) ?? (Number(word) || 0);
  }
  return total + group + (tenths ? englishValue(tenths) / 10 : 0);
}

/** "1,200", "1.2k", "twelve hundred", "twelfth", "一千二", "1.2万". */
export function numeralValue(written: string): number {
  const text = written.replaceAll(",", "");
  const value = /[\u3007\u4e00-\u9fff]/.test(text) ? chineseValue(text.replaceAll(" ", "")) : englishValue(text);
  return Number(value.toPrecision(12));
}
