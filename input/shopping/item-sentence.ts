import { labelOf, STARS, starField } from "../../model/shopping/fields.js";
import { type Feature, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import type { FieldValue } from "../../model/shopping/product.js";
import { comparisonIn, NUMBER, withPlainNumbers } from "./comparisons.js";

/** A feature of the older form: a field, and what some matching product had there. */
export interface NotedFeature {
  readonly field: string;
  readonly type: "text" | "number";
  readonly noted: FieldValue | undefined;
}

/** A feature, and the sentence with its words blanked out so that nothing reads them twice. */
interface Taken {
  readonly feature: Feature;
  readonly rest: string;
}

const BLANK = " § ";
const QUOTE = `['"‘’“”]`;
const END_OF_CLAUSE = /^(?:\s*[,;]|\.?\s*$|\.\s|\s+(?:and|with|that|which|from|for|in)\s)/i;
const NEGATED =
  /(?:\bnot|n't|\bexcept|\bother than|\bexcluding|\b(?:anything|any \w+) but|\bwithout|\bor(?! (?:less|more|fewer|higher|lower|above|below)\b))(?: (?!and\b|with\b)[\w']+){0,3}\s*$/i;

const COMPARED = /\b(?:than|at least|at most|above|below|over|under|up to)\s*$/i;
/** As in "4.5 and above", but not "and above 100 reviews". */
const AND_BEYOND =
  /\band (?=(?:above|up|over|higher|more|larger|below|under|lower|less|fewer)\b(?! than| to| ?[¥$]?\d))/;
const FILLER =
  /^(?:exactly|precisely|equal to|set to|(?:listed|marked|specified) as|(?:suitable |meant |intended )?for|both|in|an?|eu|the (?:exact )?(?:(?:key)?words?|phrase|text|term|(?:sub)?string)) /i;
/** Bare words that say something about a value, and are not one. */
const NO_VALUE = new RegExp(
  String.raw`^(?:at|any\w*|like|similar|\w+er than|more|less|above|below|over|under|between|either|different|no)\b| ${QUOTE}`,
);

/** Where the value starts, after words such as "exactly" that are no part of the noted one. */
function pastFiller(sentence: string, from: number, noted: string): number {
  const rest = sentence.slice(from);
  const filler = FILLER.exec(rest)?.[0];
  if (!filler || noted.includes(rest.slice(0, filler.length + 2))) return from;
  return pastFiller(sentence, from + filler.length, noted);
}

function blanked(sentence: string, from: number, to: number): string {
  return sentence.slice(0, from) + BLANK + sentence.slice(to);
}

/**
 * The text that starts at `from`, quoted or bare, and where it ends. Names hold apostrophes, commas and "and", so of
 * the possible ends the last is taken at which the text is still part of the noted value; failing that, the first.
 */
function operandAt(sentence: string, after: number, noted: string): { text: string; end: number } | undefined {
  const from = pastFiller(sentence, after, noted);
  const quoted = new RegExp(QUOTE).test(sentence.charAt(from));
  const start = quoted ? from + 1 : from;
  const closes = new RegExp(`^[,.]?${QUOTE}(?![a-z])`, "i");
  const readings: { text: string; end: number }[] = [];
  for (let end = start + 1; end <= sentence.length; end++) {
    const ending = (quoted ? closes : END_OF_CLAUSE).exec(sentence.slice(end, end + 12));
    const text = sentence.slice(start, end);
    const isWholeNote = !quoted && text.toLowerCase() === noted.toLowerCase() && sentence.charAt(end) === " ";
    if (ending || isWholeNote) readings.push({ text, end: quoted && ending ? end + ending[0].length : end });
  }
  const [first] = readings;
  const other = first && (quoted || !NO_VALUE.test(first.text)) ? first : undefined;
  return readings.findLast(({ text }) => noted.toLowerCase().includes(text.toLowerCase())) ?? other;
}

const MODAL = "(?:(?:that|which|should|must|needs to|has to) )?";
const NAME_LEADS: readonly (readonly ["equals" | "contains", RegExp])[] = [
  ["contains", new RegExp(`\\b(?<!brand )(?:name|title)s? ${MODAL}(?:contain|includ|ha[sv]|mention)\\w*:? `, "i")],
  [
    "contains",
    new RegExp(`(?<= )(?=${QUOTE}(?:(?! ${QUOTE}).)+${QUOTE} in (?:the|its|their) (?:product )?(?:name|title))`, "i"),
  ],
  [
    "equals",
    new RegExp(
      `\\b(?<!brand )(?:(?:name|title) ${MODAL}(?:is|be|equals|of)(?: exactly)?|named|called|the name(?= ${QUOTE})):? (?!not )`,
      "i",
    ),
  ],
];

function takeName(sentence: string, noted: string): Taken | undefined {
  for (const [operator, lead] of NAME_LEADS) {
    const match = lead.exec(sentence);
    const operand = match && operandAt(sentence, match.index + match[0].length, noted);
    if (match && operand && !NEGATED.test(sentence.slice(0, match.index))) {
      return {
        feature: { field: "name", operator, value: operand.text },
        rest: blanked(sentence, match.index, operand.end),
      };
    }
  }
  const whole = takeMention(sentence, "name", noted);
  return whole ?? takeQuotedPart(sentence, noted);
}

/** Quoted words that are part of the noted name, and so can only mean that the name contains them. */
function takeQuotedPart(sentence: string, noted: string): Taken | undefined {
  for (const { index } of sentence.matchAll(new RegExp(`(?<= )${QUOTE}`, "g"))) {
    const operand = operandAt(sentence, index, noted);
    const isOfAnotherField = /\b(?:is|brand|colou?r|size|from|for|in) $/i.test(sentence.slice(0, index));
    if (
      !operand ||
      isOfAnotherField ||
      !noted.toLowerCase().includes(operand.text.toLowerCase()) ||
      NEGATED.test(sentence.slice(0, index))
    )
      continue;
    return {
      feature: { field: "name", operator: "contains", value: operand.text },
      rest: blanked(sentence, index, operand.end),
    };
  }
  return undefined;
}

/** The noted value itself, as in "for men" or "suitable for spring and autumn". */
function takeMention(sentence: string, field: string, noted: string): Taken | undefined {
  const words = noted.split(/[\s/-]+/).map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const pattern = words
    .join(String.raw`(?:\s+(?:and|or)\s+|[\s/-]+)`)
    .replace(/(?<=season)s$/i, "s?")
    .replace(/^men$/i, "(?:men|males?)")
    .replace(/^women$/i, "(?:women|females?)");
  const match =
    noted === "" ? null : new RegExp(String.raw`(?<![\w.]|\w')${pattern}(?:'s)?(?!\w|\.\d)`, "i").exec(sentence);
  if (!match || [NEGATED, COMPARED].some((words) => words.test(sentence.slice(0, match.index)))) return undefined;
  const rest = blanked(sentence, match.index, match.index + match[0].length);
  return { feature: { field, operator: "equals", value: noted }, rest };
}

const TEXT_LABELS: Readonly<Record<string, string>> = {
  color: "colou?r",
  target_demographic: "demographic",
  version_type: "(?:version type|fit)",
  collar_type: "collar(?: type)?",
};

function takeText(sentence: string, field: string, noted: string): Taken | undefined {
  const label = TEXT_LABELS[field] ?? labelOf(field).replace(/[^\w ]/g, ".");
  const lead = new RegExp(`\\b${label}(?: name)? ${MODAL}(is|be|equals|contains?|includes?) (?!not )`, "i").exec(
    sentence,
  );
  const operand = lead && operandAt(sentence, lead.index + lead[0].length, noted);
  if (!lead || !operand) {
    // A bare "39" or "M" could be anything, so look beside the field's name first.
    const at = sentence.search(new RegExp(`\\b${label}\\b`, "i"));
    const beside = at < 0 ? undefined : takeMention(sentence.slice(at), field, noted);
    const isClear = beside && !NEGATED.test(sentence.slice(0, at));
    return isClear ? { ...beside, rest: sentence.slice(0, at) + beside.rest } : takeMention(sentence, field, noted);
  }
  const operator = /^(?:contain|include)/i.test(lead[1] ?? "") ? "contains" : "equals";
  const value = sentence.slice(pastFiller(sentence, lead.index + lead[0].length, noted));
  const mention = operator === "equals" ? takeMention(value, field, noted) : undefined;
  if (mention?.rest.startsWith(BLANK)) return { ...mention, rest: sentence.slice(0, lead.index) + mention.rest };
  if (/\bor\b/i.test(operand.text)) return undefined;
  return { feature: { field, operator, value: operand.text }, rest: blanked(sentence, lead.index, operand.end) };
}

/** Stands for "5-star" and the like, whose digit is not a threshold. */
const starWord = (stars: number | string): string => `star${"abcde".charAt(Number(stars) - 1)}x`;

/** The words that show what a clause is about. The first that fits counts. */
const SUBJECTS: readonly (readonly [field: string, words: RegExp])[] = [
  ...STARS.map((stars) => [starField(stars), new RegExp(starWord(stars))] as const),
  [TRANSPORT_TIME, /transport|deliver|shipping|transit|arriv|\bdays?\b/],
  ["stock_quantity", /stock|inventory|units? (?:are |is )?(?:available|left)/],
  ["sales_volume.monthly", /month/],
  ["sales_volume.total", /sales|\bsold\b/],
  ["price", /price|\bcost/],
  ["rating.average_score", /average|score/],
  ["rating.total_reviews", /reviews|ratings|(?:review|rating) count|total review/],
  ["rating.average_score", /rating|rated|stars/],
];

/** Plain "sales" are the monthly ones where those are the only sales that the item lists. */
function subjectOf(clause: string, listed: ReadonlySet<string>): string | undefined {
  const field = SUBJECTS.find(([, words]) => words.test(clause))?.[0];
  const isMonthly =
    field === "sales_volume.total" &&
    !/total|overall|all.time/.test(clause) &&
    !listed.has(field) &&
    listed.has("sales_volume.monthly");
  return isMonthly ? "sales_volume.monthly" : field;
}

function numericClauses(sentence: string): string[] {
  return withPlainNumbers(sentence)
    .replace(new RegExp(AND_BEYOND, "g"), "or ")
    .replace(/(?<![\d.])([1-5])[-_ ]?star(?:\b|s(?= (?:review|rating)))/g, (_, stars) => starWord(stars))
    .replace(/\bno (?=star[a-e]x)/g, "exactly 0 ")
    .replace(/ ?(?:out of|\/) ?5(?:\.0)?\b/g, "")
    .replace(new RegExp(`between (${NUMBER}) and (${NUMBER})`, "g"), "between $1..$2")
    .split(/[,;§]|\.\s|\b(?:and|but|with|while|as well as)\b/)
    .flatMap((clause) => (/\d [^\d]+\d/.test(clause) ? clause.split(/\b(?:that|which|where|whose|having)\b/) : clause))
    .filter((clause) => /\d/.test(clause));
}

function featuresIn(clause: string, field: string): Feature[] | undefined {
  const [first, second, ...others] = (clause.match(new RegExp(NUMBER, "g")) ?? []).map(Number);
  if (first === undefined || others.length > 0) return undefined;
  if (second === undefined) {
    const operator = comparisonIn(clause);
    return operator && [{ field, operator, value: first }];
  }
  if (!/between [\d.]+\.\.\d/.test(clause) || /\bnot\b/.test(clause)) return undefined;
  return [
    { field, operator: "at_least", value: first },
    { field, operator: "at_most", value: second },
  ];
}

export type SentenceReading =
  | {
      readonly features: readonly Feature[] /** What else the sentence sets a figure for. */;
      readonly unlisted: readonly string[];
    }
  | { readonly unreadable: string };

/** Reads each listed feature's comparison and threshold from an item's sentence. */
export function readSentence(sentence: string, listed: readonly NotedFeature[]): SentenceReading {
  const features: Feature[] = [];
  let rest = sentence.replace(/\s+/g, " ");
  // The name goes first, and long values before short ones, since they may hold a brand, a color or a figure.
  const rank = ({ field, noted }: NotedFeature): number => (field === "name" ? Infinity : String(noted).length);
  for (const { field, noted = "" } of listed.filter(({ type }) => type === "text").sort((a, b) => rank(b) - rank(a))) {
    const taken = field === "name" ? takeName(rest, String(noted)) : takeText(rest, field, String(noted));
    if (!taken) return { unreadable: `it does not say plainly what the ${labelOf(field)} must be` };
    features.push(taken.feature);
    rest = taken.rest;
  }
  // As in: the name contains 'Trail' and 'Shoe'.
  const name = listed.find(({ field }) => field === "name");
  const second =
    name && new RegExp(`§\\s+and ${QUOTE}`).test(rest) ? takeQuotedPart(rest, String(name.noted)) : undefined;
  if (second) features.push(second.feature);
  rest = second?.rest ?? rest;
  if (new RegExp(`§\\s+and ${QUOTE}[^§]*${QUOTE}`).test(rest))
    return { unreadable: "it quotes words without saying what they are" };
  if (new RegExp(String.raw`§\s+(?:or\s|${AND_BEYOND.source})`).test(withPlainNumbers(rest)))
    return { unreadable: 'it offers a choice with "or"' };

  const numeric = new Set(listed.filter(({ type }) => type === "number").map(({ field }) => field));
  const unlisted: string[] = [];
  for (const clause of numericClauses(rest)) {
    const field = subjectOf(clause, numeric);
    if (field === undefined) return { unreadable: `"${clause.trim()}" does not say what its figure is about` };
    const read = featuresIn(clause, field);
    if (!numeric.has(field)) unlisted.push(labelOf(field));
    else if (read) features.push(...read);
    else return { unreadable: `it has no clear comparison for the ${labelOf(field)}` };
  }
  const missing = [...numeric].find((field) => !features.some((feature) => feature.field === field));
  return missing ? { unreadable: `it gives no threshold for the ${labelOf(missing)}` } : { features, unlisted };
}
