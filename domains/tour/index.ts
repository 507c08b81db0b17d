/** The domain `tour`: the best round trip through several cities. docs/tours.md describes it. */
import { defineDomain, openCityPacks } from "../../plugin/index.js";
import { agents, explore } from "./agents.js";
import { session } from "./booking.js";
import { drawTour } from "./draw.js";
import { explain } from "./explain.js";
import { FACTS } from "./facts.js";
import { crowding, earns, hardnessOf, marginOf, objectionTo, quickBest } from "./hardness.js";
import { itineraryOf } from "./itinerary.js";
import { KINDS } from "./limits.js";
import { tourModel } from "./model.js";
import { currencyOf, localize, schemas, type TourProblem } from "./problem.js";
import { compose, opening, openingLiterals } from "./question.js";
import { RULES } from "./rules.js";
import { linesOf, picturesOf } from "./show.js";
import { cityCount, flags, groupOf, skeletonMistakes } from "./skeleton.js";

export const tour = defineDomain({
  name: "tour",
  schemas,
  packs: {
    open: (folders) => openCityPacks(folders, ({ skeleton }: TourProblem) => [skeleton.home, ...skeleton.cities]),
  },
  languages: (pack) => pack.languages,
  flags,
  groups({ difficulty, flags: { cities: wanted, goal }, pack }) {
    const cities = cityCount(difficulty, wanted, pack);
    return [{ group: groupOf(cities), flags: { cities, ...(goal && { goal }) } }];
  },
  checkSpec: skeletonMistakes,

  draw: drawTour,
  facts: FACTS,
  attempts: 120,
  shortcut: quickBest,
  screen: (task) => (task.isAuthored ? undefined : crowding(task)) ?? objectionTo(task),
  margin: marginOf,
  reject: objectionTo,
  hardness: hardnessOf,
  difficulties: { standard: earns("standard"), hard: earns("hard"), expert: earns("expert") },

  model: tourModel,
  check(answer, problem) {
    const result = itineraryOf(answer, problem);
    return "faults" in result ? result : { total: problem.skeleton.goal === "cost" ? result.cost : result.minutes };
  },
  measure: ({ skeleton, tables }) => ({
    currency: currencyOf(tables),
    ...(skeleton.goal === "time" && { unit: "minutes" }),
  }),

  question: { en: (problem) => opening(problem, "en"), zh: (problem) => opening(problem, "zh") },
  compose: ([, ...wishes], { problem, language, random }) => compose(problem, wishes, language, random),
  literals: openingLiterals,
  localize,
  lines: linesOf,
  explain,
  pictures: picturesOf,

  rules: RULES,
  search: {
    journeys: { requires: ["from", "to"], lookUp: false },
    fares: { requires: ["journey"], pageSize: 12, lookUp: false },
    hotels: { requires: ["city"], lookUp: false },
    rates: { requires: ["hotel"], pageSize: 12, lookUp: false },
    transfers: { requires: ["hotel"], lookUp: false },
    events: { lookUp: false },
    refunds: { lookUp: false },
    passes: { lookUp: false },
    cities: false,
    translations: false,
    currencies: false,
  },
  session,
  explore,
  agents,
}).withKinds(KINDS);
