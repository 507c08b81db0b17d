import type { z } from "zod";
import type { Domain } from "../model/domain.js";
import { addFeatureKind } from "../templates/shopping/kinds.js";
import { addTravelKind } from "../templates/travel/kinds.js";
import { type DefinedDomain, domainOf, isDefined } from "./define-domain.js";
import type { AddedKind } from "./define-plugin.js";
import type { Kind } from "./domain/parts.js";
import { PluginError } from "./error.js";
import { type ShoppingKindDefinition, shoppingKindOf } from "./shopping-kind.js";
import { type TravelKindDefinition, travelKindOf } from "./travel-kind.js";
import type { KindDefinition } from "./types/kind.js";
import type { Schemas } from "./types/problem.js";

/**
 * A personal constraint kind. For a domain made with `defineDomain`, it gives its rows and its check. For "travel" or
 * "shopping", it says what it means in their vocabulary.
 */
export function defineKind<S extends Schemas, Variables, Shape extends z.ZodRawShape>(
  domain: DefinedDomain<S, Variables>,
  definition: KindDefinition<NoInfer<S>, NoInfer<Variables>, Shape>,
): KindDefinition<S, Variables> & AddedKind;
export function defineKind<Shape extends z.ZodRawShape>(
  domain: "travel",
  definition: TravelKindDefinition<Shape>,
): AddedKind;
export function defineKind(domain: "shopping", definition: ShoppingKindDefinition): AddedKind;
export function defineKind(domain: Domain | string, definition: { readonly kind: string }): AddedKind {
  return { ...definition, domain: typeof domain === "string" ? domain : domain.name };
}

/** The domain with another plug-in's kind. Shopping and travel take it into their own tables. */
export function withAddedKind(domain: Domain, kind: AddedKind): Domain {
  if (domain.statement.kinds.some((known) => known.kind === kind.kind))
    throw new PluginError(`${domain.name} has a kind named ${kind.kind} already`, "Rename it.");
  // Each of these checks the definition's shape first.
  const definition: unknown = kind;
  if (isDefined(domain)) {
    const { parts } = domain;
    return domainOf({ ...parts, kinds: [...parts.kinds, { ...(definition as Kind), isAdded: true }] });
  }
  if (domain.name === "travel") addTravelKind(travelKindOf(definition as TravelKindDefinition));
  else if (domain.name === "shopping") addFeatureKind(shoppingKindOf(definition as ShoppingKindDefinition));
  else throw new PluginError(`${domain.name} takes no kinds from plug-ins`, "Make it with `defineDomain`.");
  return domain;
}
