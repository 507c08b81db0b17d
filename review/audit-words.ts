// Shared by the page and the command line, so it must import nothing from Node.
import type { Audit } from "./audit.js";

/** What a sample's population was chosen by, such as "travel, hard, flagged". */
export function filtersOf({ filter }: Pick<Audit, "filter">): string {
  if (!filter) return "filters not recorded";
  const { domains = [], groups = [], difficulties = [], ids, language, flagged, passRate, search, population } = filter;
  const parts = [
    ...domains,
    ...groups,
    ...difficulties,
    ids && "chosen by id",
    language,
    flagged !== undefined && (flagged ? "flagged" : "not flagged"),
    passRate && `pass rate ${passRate.min} to ${passRate.max}`,
    ...(filter.passRates ?? []).map(({ model, min, max }) => `pass rate of ${model} ${min} to ${max}`),
    search && `"${search}"`,
    population && `the population of sample ${population}`,
  ];
  return parts.filter(Boolean).join(", ") || "no filter";
}
