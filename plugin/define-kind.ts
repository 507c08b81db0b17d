import type { z } from "zod";
import type { DefinedDomain } from "./define-domain.js";
import type { KindDefinition } from "./types/kind.js";
import type { Schemas } from "./types/problem.js";

/** A personal constraint kind for a domain, which gives it its types. */
export function defineKind<S extends Schemas, Variables, Shape extends z.ZodRawShape>(
  domain: DefinedDomain<S, Variables>,
  definition: KindDefinition<NoInfer<S>, NoInfer<Variables>, Shape>,
): KindDefinition<S, Variables> & { readonly domain: string } {
  return { ...(definition as unknown as KindDefinition<S, Variables>), domain: domain.name };
}
