import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findTravelCases } from "../../input/travel/find-cases.js";
import { publishedTasks, SHARED } from "../support/shared.js";

export const publishedCases = (language) =>
  findTravelCases(publishedTasks()).filter(({ id }) => id.includes(`/${language}/`));

/** What exhaustive search found in the Chinese tasks, by id. */
export const recordedVerdicts = () => JSON.parse(readFileSync(join(SHARED, "published/verdicts.json"), "utf8"));
export const isFaulty = ({ faulty_constraints }) => Object.keys(faulty_constraints).length > 0;
