import { range } from "../../model/collections.js";
import type { Domain } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import { streamsFor, templateWording } from "../task.js";

/** Draws that may come to nothing, beyond one for each question. */
const SPARE_DRAWS = 3;

/** Up to `count` questions of proven tasks from these packs, of several sorts, as `generate` would make them. */
export function sampleQuestions(domain: Domain, folders: readonly string[], count: number, solving: Solving): string[] {
  const { data } = domain.packs.open(folders);
  const variants = domain.generation.variants({ difficulty: "standard", flags: {} }, data);
  const questions: string[] = [];
  for (const index of range(count + SPARE_DRAWS)) {
    if (questions.length === count) break;
    const { settings } = must(variants[index % variants.length]);
    const draft = domain.generation.draw({ settings, ...streamsFor("sample", index) }, data, solving);
    if (!("failed" in draft))
      questions.push(must(Object.values(templateWording(domain, `sample ${index}`, draft))[0]).text);
  }
  return questions;
}
