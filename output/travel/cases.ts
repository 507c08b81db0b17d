import { must } from "../../model/errors.js";
import type { ByLanguage, Language } from "../../model/language.js";
import type { Case, Task } from "../../model/task.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { writePlanText } from "../../scoring/travel/text/write.js";
import { localizePlan } from "../../solver/travel/localize.js";
import { keyIn, languagesOf, problemIn } from "../../templates/travel/localize.js";

export type TravelTask = Task<TravelProblem, TravelKey, Plan>;

export function travelCases({
  id,
  domain,
  facets,
  problem,
  key,
  wording,
}: TravelTask): Case<TravelProblem, TravelKey>[] {
  return languagesOf(problem).map((language) => ({
    id: `${domain}/${language}/${id}`,
    domain,
    language,
    group: facets.group,
    question: must(wording[language], `a question in ${language}`).text,
    problem: problemIn(problem, language),
    key: keyIn(problem, key, language),
    findings: [],
  }));
}

export function referenceIn(
  { problem, reference }: Pick<TravelTask, "problem" | "reference">,
  language: Language,
): Plan | undefined {
  const glossary = problem.glossaries[language];
  return reference && glossary ? localizePlan(reference, language, glossary) : reference;
}

export function showTravelReference(task: TravelTask): ByLanguage<string> {
  return Object.fromEntries(
    languagesOf(task.problem).flatMap((language) => {
      const plan = referenceIn(task, language);
      return plan ? [[language, writePlanText(plan, language, task.problem.currency)]] : [];
    }),
  );
}
