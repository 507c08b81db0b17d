import { parseArgs } from "node:util";

/** Read before the other options, since plug-ins add domains and flags. */
export function pluginsNamed(words: string[]): string[] {
  const options = { plugin: { type: "string", multiple: true } } as const;
  const { plugin = [] } = parseArgs({ args: words, options, strict: false }).values;
  const fromEnvironment = (process.env.PLANFORGE_PLUGINS ?? "").split(",").map((name) => name.trim());
  return [...fromEnvironment, ...plugin].filter((name): name is string => typeof name === "string" && name !== "");
}
