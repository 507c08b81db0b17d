import { findCases } from "../../input/shopping/find-cases.js";
import { readCase } from "../../input/shopping/read-case.js";
import type { Domain } from "../../model/domain.js";
import { shoppingEnvironment } from "../../sandbox/shopping/environment.js";
import { shoppingScoring } from "../../scoring/shopping/score.js";
import { verifyCase } from "../../solver/shopping/verify.js";

export const shopping = {
  name: "shopping",
  generation: { flags: {} },
  layout: { find: findCases, read: readCase },
  scoring: shoppingScoring,
  environment: shoppingEnvironment,
  verify: verifyCase,
} as unknown as Domain;
