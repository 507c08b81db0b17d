import { tour } from "../domains/tour/index.js";
import type { Domain } from "../model/domain.js";
import { InputError } from "../model/errors.js";
import { suggest } from "../model/nearest.js";
import { shopping } from "./shopping/domain.js";
import { travel } from "./travel/domain.js";

const domains: Domain[] = [shopping, travel, tour];

/** The built-in domains, and those of the plug-ins loaded so far. */
export const DOMAINS: readonly Domain[] = domains;

/** Adds a domain, or replaces the one of its name. */
export function putDomain(domain: Domain): void {
  const place = domains.findIndex(({ name }) => name === domain.name);
  domains[place < 0 ? domains.length : place] = domain;
}

export function domainNamed(name: string): Domain {
  const domain = DOMAINS.find((candidate) => candidate.name === name);
  if (domain) return domain;
  throw new InputError({
    cause: `there is no domain "${name}"`,
    fix: `${suggest(
      name,
      DOMAINS.map((known) => known.name),
    )} A plug-in's domain needs --plugin.`,
  });
}
