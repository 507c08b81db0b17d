import type { z } from "zod";
import type { Domain } from "../model/domain.js";
import { assemble } from "./domain/assemble.js";
import type { Parts } from "./domain/parts.js";
import type { DomainDefinition } from "./types/domain.js";
import type { KindDefinition } from "./types/kind.js";
import type { Schemas } from "./types/problem.js";
import { refuseBadDomain } from "./validate.js";

/** A `Domain` like the built-in ones, which also remembers its types, for `defineKind`. */
export interface DefinedDomain<S extends Schemas = Schemas, Variables = unknown> extends Domain {
  /** For the core. */
  readonly parts: Parts;
  /** The same domain with these personal kinds too. */
  withKinds(kinds: readonly KindDefinition<S, Variables>[]): DefinedDomain<S, Variables>;
}

export function domainOf<S extends Schemas, Variables>(parts: Parts): DefinedDomain<S, Variables> {
  refuseBadDomain(parts);
  return {
    ...assemble(parts),
    parts,
    withKinds: (kinds) => domainOf({ ...parts, kinds: [...parts.kinds, ...(kinds as readonly KindDefinition[])] }),
  };
}

/**
 * Makes a whole domain from its schemas, its draw, its model and its check. docs/plugins.md is the guide.
 *
 * @example
 * const meals = defineDomain({ name: "meals", schemas, draw, model, check, question, rules });
 * export default definePlugin({ name: "meals", version: "1.0.0", domains: [meals.withKinds([protein])] });
 */
export function defineDomain<
  S extends Schemas,
  Variables,
  Pack = undefined,
  Flags extends z.ZodRawShape = Record<never, never>,
  State = unknown,
>(definition: DomainDefinition<S, Variables, Pack, Flags, State>): DefinedDomain<S, Variables> {
  // The core only ever hands a definition the data that its own schemas have passed.
  return domainOf({ ...(definition as unknown as DomainDefinition), kinds: [] });
}

export function isDefined(domain: Domain): domain is DefinedDomain {
  return "parts" in domain;
}
