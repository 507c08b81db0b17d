import { travelPlaying } from "../../agents/built-in/travel/playing.js";
import { travelAuthoring } from "../../generator/travel/author.js";
import { TRIP_DIFFICULTIES } from "../../generator/travel/difficulties.js";
import { travelGeneration } from "../../generator/travel/generation.js";
import { findTravelCases } from "../../input/travel/find-cases.js";
import { readTravelCase, travelHome, travelReference } from "../../input/travel/read-case.js";
import type { Domain } from "../../model/domain.js";
import type { Playing } from "../../model/player.js";
import type { TravelPack } from "../../model/travel/pack.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { showTravelReference, travelCases } from "../../output/travel/cases.js";
import { travelExport } from "../../output/travel/layout.js";
import { travelPicturing } from "../../output/travel/picture.js";
import { travelEnvironment } from "../../sandbox/travel/environment.js";
import { travelScoring } from "../../scoring/travel/scoring.js";
import { tripUniqueness, verifyTrip } from "../../solver/travel/verify.js";
import { travelStatement } from "../../templates/travel/statement.js";
import { cityTools, travelPacks } from "./packs.js";
import { repairTravelCase } from "./repair.js";

export const travel: Domain<TravelProblem, TravelKey, Plan, TravelPack> = {
  name: "travel",
  packs: travelPacks,
  packTools: cityTools,
  generation: travelGeneration,
  statement: travelStatement,
  layout: {
    find: findTravelCases,
    read: readTravelCase,
    reference: travelReference,
    home: travelHome,
    ...travelExport,
  },
  scoring: travelScoring,
  picturing: travelPicturing,
  environment: travelEnvironment,
  playing: travelPlaying as Playing<TravelProblem, TravelKey>,
  authoring: { ...travelAuthoring, repair: repairTravelCase, difficulties: TRIP_DIFFICULTIES },
  cases: travelCases,
  verify: verifyTrip,
  uniqueness: tripUniqueness,
  showReference: showTravelReference,
};
