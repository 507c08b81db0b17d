import { tour } from "../domains/tour/index.js";
import type { Domain } from "../model/domain.js";
import { InputError } from "../model/errors.js";
import { suggest } from "../model/nearest.js";
import { shopping } from "./shopping/domain.js";
import { travel } from "./travel/domain.js";

/** The one place that lists the domains. */
export const DOMAINS: readonly Domain[] = [shopping, travel, tour];

export function domainNamed(name: string): Domain {
  const domain = DOMAINS.find((candidate) => candidate.name === name);
  if (domain) return domain;
  throw new InputError({
    cause: `there is no domain "${name}"`,
    fix: suggest(
      name,
      DOMAINS.map((known) => known.name),
    ),
  });
}
