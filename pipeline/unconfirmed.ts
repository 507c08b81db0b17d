import { dirname, relative, resolve, sep } from "node:path";
import { z } from "zod";
import type { Finding } from "../model/verdict.js";
import { readManifest } from "../output/manifest.js";
import { DEFAULT_WORKSPACE } from "../store/connect.js";
import { Workspace } from "../store/workspace.js";
import type { TaskSource } from "./sources.js";

/** The languages of each task's unconfirmed questions, by the id that `verify` gives it. */
type Unconfirmed = Map<string, string[]>;

/** Version 0.1 wrote no `meaning`. */
const entrySchema = z.object({
  split: z.string().optional(),
  cases: z.array(z.string()),
  meaning: z.record(z.string(), z.string()),
});

const languagesIn = (meanings: Readonly<Record<string, string | undefined>>): string[] =>
  Object.keys(meanings).filter((language) => meanings[language] === "unconfirmed");

function inWorkspace(folder: string): Unconfirmed {
  const workspace = new Workspace(folder);
  try {
    return new Map(workspace.list({ unconfirmed: true }).map(({ id, meaning }) => [id, languagesIn(meaning)]));
  } finally {
    workspace.close();
  }
}

/** `path` may be a part of an export, whose manifest is then in a folder above it. */
function inExport(path: string, root = resolve(path)): Unconfirmed {
  const manifest = readManifest(root)?.manifest;
  if (!manifest) return dirname(root) === root ? new Map() : inExport(path, dirname(root));
  const [within] = relative(root, path).split(sep);
  const found: Unconfirmed = new Map();
  for (const entry of manifest.tasks) {
    const { split, cases = [], meaning = {} } = entrySchema.safeParse(entry).data ?? {};
    // Each split of the DeepPlanning layout numbers its tasks anew.
    const folder = manifest.layout === "deepplanning" ? split : undefined;
    if (folder && within && within !== folder) continue;
    for (const id of cases) {
      const languages = languagesIn(meaning).filter((each) => cases.length === 1 || id.split("/").includes(each));
      found.set(folder && !within ? `${folder}/${id}` : id, languages);
    }
  }
  return found;
}

/** Gives a task a finding for each question that its workspace or export records as unconfirmed. */
export function unconfirmedFindings({ path, workspace = DEFAULT_WORKSPACE }: TaskSource): (id: string) => Finding[] {
  const unconfirmed = path === undefined ? inWorkspace(workspace) : inExport(path);
  return (id) =>
    (unconfirmed.get(id) ?? []).map((language) => ({
      code: "unconfirmed",
      message: `Nobody has confirmed the question in ${language}, so it may ask for something other than its key. Confirm it with \`planforge review\`, or read it back with --check-model.`,
    }));
}
