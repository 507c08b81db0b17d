import { shoppingGeneration } from "../../generator/shopping/generation.js";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { findCases } from "../../input/shopping/find-cases.js";
import { readCase } from "../../input/shopping/read-case.js";
import type { Domain } from "../../model/domain.js";
import { casesOf, seriesOf, writeCase } from "../../output/shopping/case-files.js";
import { shoppingPicturing } from "../../output/shopping/picture.js";
import { showReference } from "../../output/shopping/show-reference.js";
import { warningsOf } from "../../output/shopping/warnings.js";
import { shoppingEnvironment } from "../../sandbox/shopping/environment.js";
import { shoppingScoring } from "../../scoring/shopping/score.js";
import { verifyCase } from "../../solver/shopping/verify.js";
import { shoppingStatement } from "../../templates/shopping/statement.js";
import { catalogTools } from "../pack-catalog.js";

export const shopping = {
  name: "shopping",
  packs: shoppingPacks,
  packTools: catalogTools,
  generation: shoppingGeneration,
  statement: shoppingStatement,
  layout: { find: findCases, read: readCase, series: seriesOf, write: writeCase, warnings: warningsOf },
  scoring: shoppingScoring,
  picturing: shoppingPicturing,
  environment: shoppingEnvironment,
  cases: casesOf,
  verify: verifyCase,
  showReference,
} as unknown as Domain;
