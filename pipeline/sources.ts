import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { type DatasetLocation, findDatasetCases, readDatasetCase } from "../input/dataset.js";
import { groupBy } from "../model/collections.js";
import type { CaseLocation } from "../model/domain.js";
import { InputError, must } from "../model/errors.js";
import { pluginCreditSchema } from "../model/plugin.js";
import type { Case } from "../model/task.js";
import { splitsOfExport } from "../output/manifest.js";
import { entryOf, findCoreCases } from "../plugin/domain/layout.js";
import { DEFAULT_WORKSPACE } from "../store/connect.js";
import { Workspace } from "../store/workspace.js";
import { DOMAINS, domainNamed } from "./domains.js";
import { domainOfTask, isKnown, MissingPlugin, missingAmong, notesOn } from "./plugins/missing.js";

/** Where tasks come from: an export, a folder in the DeepPlanning layout or any part of one, or else the workspace. */
export interface TaskSource {
  readonly path?: string | undefined;
  readonly workspace?: string | undefined;
}

/** Points at one task. Plain data, so that another thread can read it. */
export type TaskRef = { readonly id: string; readonly domain: string } & (
  | { readonly from: "folder"; readonly location: CaseLocation }
  | { readonly from: "dataset"; readonly location: DatasetLocation }
  | { readonly from: "workspace"; readonly workspace: string }
);

function findInFolder(path: string): TaskRef[] {
  if (!existsSync(path))
    throw new InputError({ file: path, cause: "there is no such file or folder", fix: "Check the path." });
  const rows = findDatasetCases(path);
  if (rows.length > 0)
    return rows.map((location) => ({ id: location.id, domain: location.domain, from: "dataset", location }));
  const splits = splitsOfExport(path);
  if (splits.length > 0) {
    const fix = `Name one of them, such as ${join(path, must(splits[0]))}.`;
    throw new InputError({ file: path, cause: `this export has the splits ${splits.join(", ")}`, fix });
  }
  const locations = [
    ...DOMAINS.flatMap((domain) => domain.layout.find(path)),
    ...findCoreCases(path).filter(({ domain }) => !isKnown(domain)),
  ];
  if (locations.length === 0) {
    const fix =
      "Name an export, a folder in the DeepPlanning layout, or a part of one. For a workspace, use --workspace.";
    throw new InputError({ file: path, cause: "there are no tasks here", fix });
  }
  const [first, second] = [...groupBy(locations, ({ id }) => id).values()].find((same) => same.length > 1) ?? [];
  if (first && second) {
    const cause = `${first.id} is there twice, in ${first.folder} and ${second.folder}`;
    throw new InputError({ file: path, cause, fix: "Name a folder that holds one set of tasks." });
  }
  return locations.map((location) => ({ id: location.id, domain: location.domain, from: "folder", location }));
}

/** Like `findTasks`, but takes an export with splits too, whose ids then start with the split's name. */
export function findTasksInAnySplit(source: TaskSource): TaskRef[] {
  const { path } = source;
  const splits = path === undefined ? [] : splitsOfExport(path);
  if (path === undefined || splits.length === 0) return findTasks(source);
  return splits.flatMap((split) =>
    findInFolder(join(path, split)).map((ref) => ({ ...ref, id: `${split}/${ref.id}` })),
  );
}

/** The tasks of a source, in order. Rejected tasks of a workspace are left out. */
export function findTasks({ path, workspace = DEFAULT_WORKSPACE }: TaskSource): TaskRef[] {
  if (path !== undefined) return findInFolder(path);
  const store = new Workspace(workspace);
  try {
    return store
      .list({ statuses: ["pending", "approved"] })
      .map(({ id, domain }) => ({ id, domain, from: "workspace", workspace }));
  } finally {
    store.close();
  }
}

const entrySchema = z.object({ plugins: z.array(pluginCreditSchema) });

/** A case that can't be read may only lack a plug-in, which its entry in the list of questions then names. */
function readInFolder(location: CaseLocation): Case {
  try {
    return domainNamed(location.domain).layout.read(location);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { domain } = location;
    const entry = isKnown(domain) ? domainNamed(domain).layout.home(location).listing?.entry : entryOf(location);
    throw missingAmong(entrySchema.safeParse(entry).data?.plugins) ?? error;
  }
}

/** Reads tasks by their refs, keeping a workspace open between them. */
export class CaseReader {
  readonly #workspaces = new Map<string, Workspace>();

  /** One case for each language of the task; a task in a folder has one. Throws `InputError` if it can't be read. */
  read(ref: TaskRef): Case[] {
    if (ref.from === "folder") return [readInFolder(ref.location)];
    if (ref.from === "dataset") return [readDatasetCase(domainOfTask, ref.location)];
    const task = this.#open(ref.workspace).task(ref.id);
    return domainOfTask(task).cases(task);
  }

  /** For callers that report an unreadable task and go on. */
  tryToRead(ref: TaskRef): Case[] | InputError {
    try {
      return this.read(ref);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  /** Leaves out the tasks that need a plug-in, as far as that shows without reading every task. */
  withoutMissing(refs: readonly TaskRef[]): { tasks: TaskRef[]; notes: string[] } {
    const missing: MissingPlugin[] = [];
    const tasks = refs.filter((ref) => {
      const kinds = ref.from === "workspace" ? this.#open(ref.workspace).summary(ref.id).kinds : [];
      const read = isKnown(ref.domain, kinds) ? undefined : this.tryToRead(ref);
      if (read instanceof MissingPlugin) missing.push(read);
      return !(read instanceof MissingPlugin);
    });
    return { tasks, notes: notesOn(missing) };
  }

  #open(folder: string): Workspace {
    const workspace = this.#workspaces.get(folder) ?? new Workspace(folder);
    this.#workspaces.set(folder, workspace);
    return workspace;
  }

  close(): void {
    for (const workspace of this.#workspaces.values()) workspace.close();
    this.#workspaces.clear();
  }
}
