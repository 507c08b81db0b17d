import type { Domain } from "../model/domain.js";
import type { PluginCredit } from "../model/plugin.js";

/** What `defineKind` makes: a kind, and the name of the domain that it is for. */
export interface AddedKind {
  readonly domain: string;
  readonly kind: string;
}

export interface Plugin extends PluginCredit {
  readonly domains?: readonly Domain[];
  /** Kinds for domains that are not this plug-in's own. They are drawn only when `--kinds` asks for them. */
  readonly kinds?: readonly AddedKind[];
}

/**
 * A plug-in's default export. The name and the version are part of each task's identity, so raise the version with
 * any change to what a seed gives.
 */
export function definePlugin(plugin: Plugin): Plugin {
  return plugin;
}
