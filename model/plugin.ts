import { z } from "zod";

export const pluginCreditSchema = z.object({ name: z.string(), version: z.string() });

/** What a task remembers of a plug-in that made it. It is only ever shown and compared, never loaded. */
export type PluginCredit = Readonly<z.infer<typeof pluginCreditSchema>>;

export function describePlugin({ name, version }: PluginCredit): string {
  return `${name} ${version}`;
}

export function describePlugins(plugins: readonly PluginCredit[] = []): string {
  return plugins.length === 0 ? "no plug-in" : `the plug-in ${plugins.map(describePlugin).join(" and ")}`;
}
