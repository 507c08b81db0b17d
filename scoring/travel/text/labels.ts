import { narrow } from "./fields.js";

const MEAL = "breakfast|brunch|lunch|dinner|supper|meal|[早午中晚][餐饭]|用餐|夜宵";
const STAY = "check[- ]?(?:in|out)|rest|sleep|stay|overnight|return|(?:办理)?(?:入住|退房)|休息|返回";
const JOINT = " ?(?:and|[,&/、并和及])? ?";
const MARK = "( ?[:@] ?| [-–—] | (?:at|in|from|of|to) |[在于])| ?";

const labelOf = (words: string): RegExp => new RegExp(`^((?:${words})(?:${JOINT}(?:${words})){0,3})(?:${MARK})`, "i");

/** Only these words are taken for a label. Any others may be part of a name that the sandbox lacks. */
const LABELS = { meal: labelOf(MEAL), hotel: labelOf(STAY), attraction: labelOf("visit|tour|参观|游览") };

export type LabelledType = keyof typeof LABELS;

export interface Labelled {
  readonly label: string;
  readonly rest: string;
  /** A colon or a word such as "at" says where the label ends. */
  readonly isMarked: boolean;
}

/** Cuts "Dinner: X" or "Check-in at X" where the format has a comma. */
export function cutLabel(type: LabelledType, details: string): Labelled | undefined {
  const [whole, label = "", mark] = LABELS[type].exec(narrow(details)) ?? [];
  if (whole === undefined) return undefined;
  return { label: details.slice(0, label.length), rest: details.slice(whole.length), isMarked: mark !== undefined };
}
