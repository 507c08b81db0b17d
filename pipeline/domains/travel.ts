import type { Domain } from "../../model/domain.js";
import { travelScoring } from "../../scoring/travel/scoring.js";
import { travelStatement } from "../../templates/travel/statement.js";

export const travel = {
  name: "travel",
  generation: { flags: {} },
  layout: { find: () => [] },
  statement: travelStatement,
  scoring: travelScoring,
} as unknown as Domain;
