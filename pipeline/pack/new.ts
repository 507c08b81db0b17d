import { InputError } from "../../model/errors.js";
import { DOMAINS } from "../domains.js";
import { type NewPackOptions, packOptionsOf, type WrittenPack, writePack } from "./write.js";

/** Starts a made-up pack to edit. The flags given choose the domain. */
export async function newPack(options: NewPackOptions): Promise<WrittenPack> {
  const packOptions = packOptionsOf(options);
  const starters = DOMAINS.flatMap(({ name, packTools }) =>
    packTools.starter ? { domain: name, ...packTools.starter } : [],
  );
  const chosen = starters.filter(({ flags }) =>
    Object.keys(flags).some((flag) => packOptions.flags[flag] !== undefined),
  );
  if (chosen.length === 0) {
    const usages = starters.map(({ flags }) =>
      Object.keys(flags)
        .slice(0, 2)
        .map((flag) => `--${flag}`)
        .join(" and "),
    );
    throw new InputError({ cause: "nothing says what to make", fix: `Give ${usages.join(", or ")}; see --help.` });
  }
  return writePack(
    chosen.map(({ domain, create }) => ({ ...create(packOptions), domain })),
    options,
  );
}
