import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { distinct } from "../../model/collections.js";
import { InputError, messageOf, must } from "../../model/errors.js";
import { parseOptions } from "../../model/options.js";
import type { PluginCredit } from "../../model/plugin.js";
import type { Watching } from "../../model/progress.js";
import { DIFFICULTIES } from "../../model/task.js";
import { loadSolving } from "../../solver/load.js";
import { domainNamed } from "../domains.js";
import { type Clause, contractOf } from "./contract.js";
import { loadPlugins } from "./load.js";

const optionsSchema = z.object({
  /** A `.ts` or `.js` file, or an installed package. */
  plugin: z.string().min(1),
  /** Tasks to try for each domain. Kinds that none of them has get tasks of their own. */
  count: z.int().min(1).max(1000).default(3),
  difficulty: z.enum(DIFFICULTIES).default("easy"),
  packs: z.array(z.string()).default([]),
});

export interface CheckPluginOptions extends z.input<typeof optionsSchema>, Pick<Watching, "signal"> {}

export interface PluginCheck {
  readonly domain: string;
  readonly name: string;
  readonly status: "passed" | "failed" | "not-shown";
  /** The mistake, or why the check could not be made. */
  readonly message?: string;
}

export interface CheckPluginResult {
  readonly plugin: PluginCredit;
  readonly checks: readonly PluginCheck[];
}

function outcomeOf(test: Clause[1], file: string): Pick<PluginCheck, "status" | "message"> {
  try {
    const message = test();
    return message ? { status: "not-shown", message } : { status: "passed" };
  } catch (error) {
    if (error instanceof InputError) return { status: "failed", message: error.message };
    const frame = error instanceof Error && error.stack?.split("\n").find((line) => line.includes(file));
    return { status: "failed", message: `Its code throws: ${messageOf(error)}${frame ? ` (${frame.trim()})` : ""}` };
  }
}

/**
 * Holds a plug-in to the contract that the core relies on, on a few small tasks. It finds mistakes; it can't prove
 * that there are none.
 *
 * @example
 * const { checks } = await checkPlugin({ plugin: "./meals.ts" });
 */
export async function checkPlugin({ signal, ...given }: CheckPluginOptions): Promise<CheckPluginResult> {
  const options = parseOptions(optionsSchema, given);
  const solving = await loadSolving();
  const checks: PluginCheck[] = [];
  const [plugin] = await loadPlugins([options.plugin]);
  const { name, version, file, domains = [], kinds: added = [] } = must(plugin);
  const own = domains.map((domain) => domain.name);
  if (own.length + added.length === 0)
    throw new InputError({ file, cause: "the plug-in has no domain and no kind", fix: "List them in `definePlugin`." });
  for (const domainName of distinct([...own, ...added.map((kind) => kind.domain)])) {
    const [domain, isOwn] = [domainNamed(domainName), own.includes(domainName)];
    const kinds = (isOwn ? domain.statement.kinds : added.filter((kind) => kind.domain === domainName)).map(
      ({ kind }) => kind,
    );
    for (const [clause, test] of contractOf({ ...options, domain, kinds, isOwn, solving })) {
      // Lets a signal handler run.
      await setImmediate();
      signal?.throwIfAborted();
      checks.push({ domain: domainName, name: clause, ...outcomeOf(test, file) });
    }
  }
  return { plugin: { name, version }, checks };
}
