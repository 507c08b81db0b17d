import { nameFinder } from "../../model/names.js";
import { oncePer } from "../../model/once.js";
import type { RuleSet, Score } from "../../model/score.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { meaningsOf } from "../../templates/travel/kinds.js";
import { sandboxCompliance } from "./checks/compliance.js";
import { costAccuracy } from "./checks/cost.js";
import { activityDiversity } from "./checks/diversity.js";
import { durationRationality } from "./checks/durations.js";
import { businessHours } from "./checks/hours.js";
import { routeConsistency } from "./checks/route.js";
import { itineraryStructure } from "./checks/structure.js";
import { timeFeasibility } from "./checks/timing.js";
import { namesIn } from "./facts.js";
import { countGaps } from "./gaps.js";
import { readItinerary } from "./itinerary.js";
import { type Check, type Dimension, judgedTripOf } from "./judged-trip.js";
import { keyFaults } from "./key-checks.js";
import { requirementFaults } from "./requirement-checks.js";
import { shareOfTrueFacts } from "./true-facts.js";

export const DIMENSIONS: readonly Dimension[] = [
  routeConsistency,
  sandboxCompliance,
  itineraryStructure,
  timeFeasibility,
  businessHours,
  durationRationality,
  costAccuracy,
  activityDiversity,
];

const FAULTS_SHOWN = 5;

/** The official scorer compares names letter for letter. The strict rules don't mind how they are typeset. */
const spellingsOf = oncePer(({ sandbox, trip }: TravelProblem) =>
  nameFinder([...namesIn(sandbox), trip.origin, trip.destination]),
);

type Checks = Readonly<Record<string, Check>>;

export function checksOf({ official, strict }: Dimension, rules: RuleSet): Checks {
  return rules === "strict" ? { ...official, ...strict } : official;
}

/** The official rules check only a constraint's part of the key, and the budget. */
function hardConstraints(problem: TravelProblem, key: TravelKey, rules: RuleSet): Checks {
  const checks: Record<string, Check> = {};
  for (const { kind, requirements } of meaningsOf(problem)) {
    const part = key[kind];
    const checked = requirements.filter(
      (it) => rules === "strict" || (it.type === "spending-cap" && it.on === "total"),
    );
    if (rules === "official" && !part && checked.length === 0) continue;
    checks[kind] = function* (judged) {
      if (part) yield* keyFaults(judged, requirements, part);
      for (const requirement of checked) yield* requirementFaults(requirement, judged);
    };
  }
  return checks;
}

function scoreWith(
  problem: TravelProblem,
  key: TravelKey,
  rules: RuleSet,
  passes: (name: string, check: Check) => boolean,
  unreadLines: readonly string[] = [],
): Omit<Score, "failures"> {
  const checks: Record<string, boolean> = {};
  const passesAll = (group: Checks): boolean => {
    for (const [name, check] of Object.entries(group)) checks[name] = passes(name, check);
    return Object.keys(group).every((name) => checks[name]);
  };
  const unread: Checks = unreadLines.length > 0 ? { readable_plan: () => unreadLines } : {};
  const groups = DIMENSIONS.map((dimension) => ({
    ...checksOf(dimension, rules),
    ...(dimension === itineraryStructure && unread),
  }));
  const commonsense = groups.filter(passesAll).length / groups.length;
  const personalized = Number(passesAll(hardConstraints(problem, key, rules)));
  const score = (commonsense + personalized) / 2;
  const metrics = {
    commonsense_score: commonsense,
    personalized_score: personalized,
    composite_score: score,
    case_accuracy: Number(score === 1),
  };
  return { passed: score === 1, score, checks, metrics };
}

/** The score of an answer that is missing or can't be read: every check fails, for this reason. */
export function noTrip(problem: TravelProblem, key: TravelKey, rules: RuleSet, reason: string): Score {
  const { checks, metrics } = scoreWith(problem, key, rules, () => false);
  return {
    passed: false,
    score: 0,
    checks,
    failures: [{ check: "answer", message: reason }],
    metrics: Object.fromEntries(Object.keys(metrics).map((name) => [name, 0])),
  };
}

/**
 * Judges an itinerary in DeepPlanning's JSON form. Any value may be given: what is no plan scores 0.
 * `unreadLines` are the faults of the text that the plan was read from.
 */
export function scoreTrip(
  problem: TravelProblem,
  key: TravelKey,
  planJson: unknown,
  rules: RuleSet,
  unreadLines: readonly string[] = [],
): Score {
  const itinerary = readItinerary(planJson, rules === "strict" ? spellingsOf(problem) : undefined);
  if ("unreadable" in itinerary) return noTrip(problem, key, rules, itinerary.unreadable);
  const judged = judgedTripOf(problem, key, itinerary, rules);
  const failures: { check: string; message: string }[] = [];
  const passes = (name: string, check: Check): boolean => {
    let count = 0;
    for (const message of check(judged)) {
      failures.push({ check: name, message });
      if (++count === FAULTS_SHOWN) break;
    }
    return count === 0;
  };
  const score = scoreWith(problem, key, rules, passes, unreadLines);
  if (rules === "official") return { ...score, failures };
  const nearness = score.passed
    ? { gaps: 0, true_facts: 1 }
    : { gaps: countGaps(judged), true_facts: shareOfTrueFacts(judged) };
  return { ...score, failures, metrics: { ...score.metrics, ...nearness } };
}
