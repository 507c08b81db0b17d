import type { Domain, GenerateOptions } from "../model/domain.js";
import { InputError } from "../model/errors.js";
import type { OpenPack } from "../model/pack.js";
import { VERSION } from "../model/version.js";
import { roundsInOrigin } from "./limits.js";
import { pluginsInOrigin } from "./plugins/load.js";
import type { Series } from "./task.js";

export function refuseForeignFlags(domain: Domain, flags: GenerateOptions["flags"]): void {
  const own = Object.keys(domain.generation.flags);
  const foreign = Object.keys(flags).find((flag) => flags[flag] !== undefined && !own.includes(flag));
  if (foreign === undefined) return;
  const fix = `Its own options are ${own.map((flag) => `--${flag}`).join(", ")}.`;
  throw new InputError({ place: `--${foreign}`, cause: `this is not an option of ${domain.name}`, fix });
}

/** The series that these options ask for: one for each level or trip length. */
export function seriesFor(
  domain: Domain,
  pack: OpenPack,
  options: GenerateOptions & { readonly seed: string | number; readonly maxRounds?: number },
): { group: string; series: Series }[] {
  return domain.generation.variants(options, pack.data).map(({ group, settings }) => ({
    group,
    series: {
      version: VERSION,
      packs: pack.credits,
      ...pluginsInOrigin(domain.name),
      settings,
      seed: String(options.seed),
      ...roundsInOrigin(options),
    },
  }));
}
