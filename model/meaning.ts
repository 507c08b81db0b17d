import type { ByLanguage } from "./language.js";
import type { Task, Wording } from "./task.js";

/** How it is known that a question means what its task asks. */
export const MEANINGS = {
  template: "planforge wrote it from the constraints",
  "read-back": "a model read the task's constraints back from it",
  confirmed: "a person found each constraint in it, and nothing more",
  unconfirmed: "neither a person nor a model has confirmed it, so it may ask for something other than its key",
} as const;
export type Meaning = keyof typeof MEANINGS;

/** A model's draft is stored only once it has been read back. */
const BY_SOURCE: Readonly<Record<Wording["source"], Meaning>> = {
  template: "template",
  model: "read-back",
  person: "unconfirmed",
};

export const meaningOf = ({ source, meaning }: Wording): Meaning => meaning ?? BY_SOURCE[source];

export function meaningsOf(wording: Task["wording"]): ByLanguage<Meaning> {
  return Object.fromEntries(Object.entries(wording).map(([language, each]) => [language, meaningOf(each)]));
}

export const hasUnconfirmed = (meanings: ByLanguage<Meaning>): boolean =>
  Object.values(meanings).includes("unconfirmed");

/** The questions after an edit of the logic. A template follows the constraints, but a confirmation was of the old task. */
export function withoutConfirmations(wording: Task["wording"]): Task["wording"] {
  return Object.fromEntries(
    Object.entries(wording).map(([language, each]) => [
      language,
      each.source === "template" ? each : { ...each, meaning: "unconfirmed" },
    ]),
  );
}
