import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { z } from "zod";
import { InputError, messageOf } from "../../model/errors.js";
import { describeIssues } from "../../model/issues.js";
import { describePlugin, type PluginCredit } from "../../model/plugin.js";
import type { Plugin } from "../../plugin/define-plugin.js";
import { DOMAINS, domainNamed, putDomain } from "../domains.js";

export interface PluginOptions {
  /** Plug-ins to load first: `.ts` or `.js` files, or installed packages. They stay loaded for the whole process. */
  readonly plugins?: readonly string[] | undefined;
}

export interface LoadedPlugin extends Plugin {
  readonly file: string;
}

const pluginSchema = z.object({
  name: z.string().regex(/^[\w@][\w@/.-]{0,99}$/, "must be a name such as a package has"),
  version: z.string().regex(/^[\w.+-]{1,40}$/, 'must be a version such as "1.0.0"'),
  domains: z.array(z.object({ name: z.string(), statement: z.object({}) }, "must be made by defineDomain")).optional(),
  kinds: z.array(z.object({ domain: z.string(), kind: z.string() }, "must be made by defineKind")).optional(),
});

const loading = new Map<string, Promise<LoadedPlugin>>();
const loaded: LoadedPlugin[] = [];

export function loadedPlugins(): readonly LoadedPlugin[] {
  return loaded;
}

/** What another thread must load to be like this one. */
export function pluginFiles(): string[] {
  return loaded.map(({ file }) => file);
}

/** The loaded plug-ins that give this domain or add kinds to it. A task of the domain depends on all of them. */
export function pluginsOf(domain: string): PluginCredit[] {
  return loaded
    .filter(({ domains = [], kinds = [] }) =>
      [...domains.map(({ name }) => name), ...kinds.map((kind) => kind.domain)].includes(domain),
    )
    .map(({ name, version }) => ({ name, version }));
}

/** What a task's origin says of them. */
export function pluginsInOrigin(domain: string): { plugins?: PluginCredit[] } {
  const plugins = pluginsOf(domain);
  return plugins.length > 0 ? { plugins } : {};
}

async function locate(specifier: string): Promise<string> {
  const isPath = /^[./]|\.[cm]?[jt]s$/.test(specifier);
  const { createJiti } = await import("jiti");
  const from = pathToFileURL(join(process.cwd(), "index.js")).href;
  const url = createJiti(from).esmResolve(
    isPath || (existsSync(specifier) && /[\\/]/.test(specifier)) ? resolve(specifier) : specifier,
    { try: true },
  );
  if (url?.startsWith("file:")) return fileURLToPath(url);
  throw new InputError({
    place: "--plugin",
    cause: `there is no ${isPath ? "file" : "installed package"} "${specifier}"`,
    fix: "Name a .ts or .js file, or a package that is installed in this folder's project.",
  });
}

async function importPlugin(file: string): Promise<Plugin> {
  const [{ createJiti }, api] = await Promise.all([import("jiti"), import("../../plugin/index.js")]);
  // Our own copies, so that a lone file needs no project around it.
  const virtualModules = { "planforge/plugin": api, zod: await import("zod") };
  const plugin = await createJiti(file, { virtualModules, fsCache: false }).import<Plugin>(file, { default: true });
  const { error } = pluginSchema.safeParse(plugin);
  if (!error) return plugin;
  throw new InputError({
    cause: `its default export is not a plug-in (${describeIssues(error)})`,
    fix: "End it with `export default definePlugin({ name, version, domains, kinds })`.",
  });
}

async function register(plugin: LoadedPlugin): Promise<void> {
  const { withAddedKind } = await import("../../plugin/define-kind.js");
  const twin = loaded.find(({ name }) => name === plugin.name);
  if (twin)
    throw new InputError({
      cause: `${describePlugin(twin)} is loaded already, from ${twin.file}`,
      fix: "Name one of them.",
    });
  for (const domain of plugin.domains ?? []) {
    if (DOMAINS.some(({ name }) => name === domain.name))
      throw new InputError({ cause: `there is a domain named ${domain.name} already`, fix: "Rename it." });
    putDomain(domain);
  }
  for (const kind of plugin.kinds ?? []) putDomain(withAddedKind(domainNamed(kind.domain), kind));
  loaded.push(plugin);
}

async function load(file: string): Promise<LoadedPlugin> {
  try {
    const { name, version, domains, kinds } = await importPlugin(file);
    const plugin = { name, version, domains, kinds, file };
    await register(plugin);
    return plugin;
  } catch (error) {
    loading.delete(file);
    if (error instanceof InputError) throw new InputError(error.problems.map((problem) => ({ ...problem, file })));
    const failure = new InputError({ file, cause: `the plug-in could not be loaded: ${messageOf(error).trim()}` });
    throw Object.assign(failure, { stack: error instanceof Error ? error.stack : failure.stack });
  }
}

/**
 * Runs the code of these files or packages, once each, and adds their domains and kinds to this process. Nothing else
 * in planforge loads code, and it calls this only with what the user has named.
 *
 * @example
 * await loadPlugins(["./meals.ts"]);
 * await generate({ domain: "meals", count: 5 });
 */
export async function loadPlugins(specifiers: readonly string[] = []): Promise<LoadedPlugin[]> {
  const plugins: LoadedPlugin[] = [];
  for (const specifier of specifiers) {
    const file = loading.has(specifier) ? specifier : await locate(specifier);
    const plugin = loading.get(file) ?? load(file);
    loading.set(file, plugin);
    plugins.push(await plugin);
  }
  return plugins;
}
