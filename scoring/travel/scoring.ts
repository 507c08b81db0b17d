import type { Answer, RuleSet, Score, Scoring } from "../../model/score.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { meanOf } from "../mean.js";
import { noTrip, scoreTrip } from "./score.js";
import { readPlanText } from "./text/read.js";

const METRICS = ["commonsense_score", "personalized_score", "composite_score", "case_accuracy"];

export function scoreTripAnswer(problem: TravelProblem, key: TravelKey, answer: Answer, rules: RuleSet): Score {
  if ("missing" in answer) return noTrip(problem, key, rules, answer.missing);
  if ("json" in answer) return scoreTrip(problem, key, answer.json, rules);
  const reading = readPlanText(answer.text, problem);
  if ("noPlan" in reading) return noTrip(problem, key, rules, reading.noPlan);
  return scoreTrip(problem, key, reading.plan, rules, reading.faults);
}

export const travelScoring: Scoring<TravelProblem, TravelKey> = {
  answerPaths(caseId) {
    const [, language, id] = caseId.split("/");
    const named = [`${language}/`, `reference/${language}/`, `*_${language}/`, `results/*_${language}/`, ""];
    const paths = (harnessFolder: string, file: string): string[] =>
      named.flatMap((folder) => [`${folder}${file}`, `${folder}${harnessFolder}/${file}`]);
    return [...paths("converted_plans", `id_${id}_converted.json`), ...paths("reports", `id_${id}.txt`)];
  },
  score: ({ problem, key }, answer, rules) => scoreTripAnswer(problem, key, answer, rules),
  summarize: (scores) => Object.fromEntries(METRICS.map((metric) => [metric, meanOf(scores, metric)])),
};
