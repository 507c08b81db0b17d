import { join } from "node:path";
import { isFolder, readBytes } from "../input/files.js";
import { groupBy } from "../model/collections.js";
import type { CaseLocation, ExportedCase, Failure } from "../model/domain.js";
import { InputError } from "../model/errors.js";
import type { SandboxEdit } from "../model/task.js";
import type { Verdict } from "../model/verdict.js";
import { filesBelow, writeInto, writeWholeFolder } from "../output/folder.js";
import { loadSolving } from "../solver/load.js";
import { domainNamed } from "./domains.js";
import { limitsOf } from "./limits.js";
import { loadPlugins } from "./plugins/load.js";
import { isKnown } from "./plugins/missing.js";
import { CaseReader, findTasks } from "./sources.js";
import { type VerifyOptions, type VerifyResult, verify } from "./verify.js";

export const FIXES_FILE = "fixes.json";

export interface FixOptions extends VerifyOptions {
  readonly path: string;
  /** A new or empty folder, which gets all the tasks in the DeepPlanning layout. */
  readonly out: string;
}

export type Fix = { readonly id: string; readonly was: Verdict } & (
  | { readonly edits: readonly SandboxEdit[] }
  | Failure
);

/** The verdicts are those of the copy, which is verified afresh. */
export interface FixResult extends VerifyResult {
  readonly out: string;
  readonly fixes: readonly Fix[];
}

/** By content rather than by `cp`, so that the copy of a read-only folder can be written to. */
function copyFolder(from: string, root: string, to: string): void {
  if (!isFolder(from)) return;
  for (const path of filesBelow(from)) writeInto(root, { path: `${to}/${path}`, content: readBytes(join(from, path)) });
}

function refuseToReplace(file: string): never {
  throw new InputError({
    file,
    cause: "this folder holds files, so it is left as it is",
    fix: "Choose a new or empty folder for --out.",
  });
}

/**
 * Repairs faulty tasks into a copy, by correcting the key or pruning its rivals. The original is never changed.
 *
 * @example
 * const { fixes } = await fixTasks({ path: "their-set", out: "their-set-fixed" });
 */
export async function fixTasks({ out, ...options }: FixOptions): Promise<FixResult> {
  await loadPlugins(options.plugins);
  const locations: CaseLocation[] = findTasks(options).flatMap((ref) => (ref.from === "folder" ? [ref.location] : []));
  if (locations.length === 0) {
    throw new InputError({
      file: options.path,
      cause: "only tasks in the DeepPlanning layout can be fixed",
      fix: "Export them in it first.",
    });
  }
  const fixes: Fix[] = [];
  await writeWholeFolder(out, refuseToReplace, async (staging) => {
    const before = new Map(
      (await verify({ ...options, proofs: false, certificates: undefined, checkModel: undefined })).tasks.map(
        (task) => [task.id, task],
      ),
    );
    const solving = await loadSolving(options.solver === "highs" ? "highs" : "glpk", limitsOf(options));
    const listings: ExportedCase["listing"][] = [];
    for (const location of locations) {
      const { id } = location;
      const { verdict: was = "invalid", summary = "" } = before.get(id) ?? {};
      if (!isKnown(location.domain)) {
        fixes.push({ id, was, failed: `It was not copied. ${summary}` });
        continue;
      }
      const { layout, authoring } = domainNamed(location.domain);
      const home = layout.home(location);
      copyFolder(location.folder, staging, home.folder);
      const ref = { id, domain: location.domain, from: "folder", location } as const;
      const isUnreadable = was !== "unique" && new CaseReader().tryToRead(ref) instanceof InputError;
      const repair =
        was === "unique"
          ? undefined
          : was === "invalid" || isUnreadable
            ? { failed: summary }
            : authoring.repair(location, solving);
      const done = repair && !("failed" in repair) ? repair : undefined;
      if (repair) fixes.push({ id, was, ...("failed" in repair ? repair : { edits: repair.edits }) });
      for (const file of done?.files ?? []) writeInto(join(staging, home.folder), file);
      const listing = done?.listing ?? home.listing;
      if (listing) listings.push(listing);
    }
    const asJson = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;
    for (const [path, entries] of groupBy(listings, (listing) => listing.path)) {
      writeInto(staging, { path, content: asJson(entries.map(({ entry }) => entry)) });
    }
    writeInto(staging, { path: FIXES_FILE, content: asJson(fixes) });
  });
  return { ...(await verify({ ...options, path: out })), out, fixes };
}
