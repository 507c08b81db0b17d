import { shoppingPlaying } from "../../agents/built-in/shopping/playing.js";
import { shoppingAuthoring } from "../../generator/shopping/authoring.js";
import { CART_DIFFICULTIES } from "../../generator/shopping/difficulties.js";
import { categoriesOf } from "../../generator/shopping/facets.js";
import { shoppingGeneration } from "../../generator/shopping/generation.js";
import { unfairness } from "../../generator/shopping/unfairness.js";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { findCases, homeOf } from "../../input/shopping/find-cases.js";
import { readCase } from "../../input/shopping/read-case.js";
import type { Domain } from "../../model/domain.js";
import type { Playing } from "../../model/player.js";
import { cartOf } from "../../model/shopping/cart.js";
import type { Catalog } from "../../model/shopping/catalog.js";
import { type CartFile, SHOPPING, type ShoppingKey, type ShoppingProblem } from "../../model/shopping/problem.js";
import { casesOf, seriesOf, writeCase } from "../../output/shopping/case-files.js";
import { shoppingPicturing } from "../../output/shopping/picture.js";
import { showReference } from "../../output/shopping/show-reference.js";
import { warningsOf } from "../../output/shopping/warnings.js";
import { shoppingEnvironment } from "../../sandbox/shopping/environment.js";
import { shoppingScoring } from "../../scoring/shopping/score.js";
import { cartUniqueness, verifyCase } from "../../solver/shopping/verify.js";
import { shoppingStatement } from "../../templates/shopping/statement.js";
import { catalogTools } from "./packs.js";
import { repairShopping } from "./repair.js";

export const shopping: Domain<ShoppingProblem, ShoppingKey, CartFile, Catalog> = {
  name: SHOPPING,
  packs: shoppingPacks,
  packTools: catalogTools,
  generation: shoppingGeneration,
  statement: shoppingStatement,
  layout: { find: findCases, read: readCase, home: homeOf, series: seriesOf, write: writeCase, warnings: warningsOf },
  scoring: shoppingScoring,
  picturing: shoppingPicturing,
  environment: shoppingEnvironment,
  playing: shoppingPlaying as Playing<ShoppingProblem, ShoppingKey>,
  authoring: { ...shoppingAuthoring, repair: repairShopping, difficulties: CART_DIFFICULTIES },
  cases: casesOf,
  uniqueness: cartUniqueness,
  verify(taskCase, solving) {
    const { problem, key } = taskCase;
    const verification = verifyCase(taskCase, solving);
    if (verification.verdict !== "unique") return verification;
    return {
      ...verification,
      findings: [...verification.findings, ...unfairness(problem, cartOf(key, problem), solving)],
    };
  },
  topics: categoriesOf,
  showReference,
};
