import type { PackCredit } from "../../model/pack.js";

export const BUILT_IN_CREDIT: PackCredit = {
  name: "built-in catalog",
  source: "Made up by planforge from its own word lists; the brands are invented",
  licence: "MIT",
  synthesised: ["all products"],
  // The word lists are part of the program, whose version is already in every task's origin.
  hash: "built-in",
};
