import type { Playing } from "../../../model/player.js";
import type { TravelKey, TravelProblem } from "../../../model/travel/problem.js";
import { tripCauses, tripNearness } from "../../../scoring/travel/near-miss.js";
import { careful } from "./careful.js";
import { greedy } from "./greedy.js";
import { local } from "./local.js";
import type { TravelWishes } from "./notes.js";

export const travelPlaying: Playing<TravelProblem, TravelKey, TravelWishes> = {
  wishesOf: ({ language, currency, trip, constraints }) => ({
    language,
    currency,
    trip,
    constraints: constraints.map(({ kind, params }) => ({ kind, params })),
  }),
  agents: { careful, greedy, local },
  nearness: tripNearness,
  causes: tripCauses,
};
