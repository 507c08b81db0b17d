import type { Failure } from "../../model/domain.js";
import { InputError, messageOf } from "../../model/errors.js";
import type { Limits, SolverName } from "../../model/ilp.js";
import type { OpenPack } from "../../model/pack.js";
import { markUnused } from "../../model/pack.js";
import { describePlugins } from "../../model/plugin.js";
import { loadSolving } from "../../solver/load.js";
import type { TaskRecord } from "../../store/record.js";
import { domainNamed } from "../domains.js";
import { unlessTimedOut } from "../limits.js";
import { pluginsOf } from "../plugins/load.js";
import { assembleTask, recordFor, type Series, seriesHash, streamsFor } from "../task.js";

/** Some tasks of one series. Plain data, so that any thread or machine can make them. */
export interface DrawJob {
  readonly domain: string;
  readonly packFolders: readonly string[];
  readonly series: Series;
  readonly group: string;
  readonly indexes: readonly number[];
  readonly solver: SolverName;
  readonly limits: Partial<Limits>;
}

/** A task that could not be made, with the seed and index that replay it. */
export interface Shortfall extends Failure {
  readonly group: string;
  readonly seed: string;
  readonly index: number;
}

export interface Drawn {
  readonly records: readonly TaskRecord[];
  readonly shortfalls: readonly Shortfall[];
}

const hashesOf = (credits: Series["packs"]): string => credits.map(({ hash }) => hash).join();
const lastOpened = new Map<string, OpenPack>();

/** Reads the packs afresh, and keeps them for this thread's jobs. */
export function openPack(domain: string, folders: readonly string[]): OpenPack {
  const pack = domainNamed(domain).packs.open(folders);
  lastOpened.set(domain, pack);
  return pack;
}

function packFor({ domain, packFolders, series }: DrawJob): OpenPack {
  const fits = (pack: OpenPack | undefined): pack is OpenPack =>
    !!pack && hashesOf(pack.credits) === hashesOf(series.packs);
  const kept = lastOpened.get(domain);
  const pack = fits(kept) ? kept : openPack(domain, packFolders);
  if (fits(pack)) return pack;
  throw new InputError({
    file: packFolders.join(", "),
    cause: "the pack changed during the run",
    fix: "Run the command again.",
  });
}

export async function draw(job: DrawJob): Promise<Drawn> {
  const { series, group } = job;
  const domain = domainNamed(job.domain);
  // Each thread reads a plug-in's file for itself.
  if (describePlugins(pluginsOf(job.domain)) !== describePlugins(series.plugins))
    throw new InputError({
      place: "--plugin",
      cause: "a plug-in changed during the run",
      fix: "Run the command again.",
    });
  const pack = packFor(job);
  const solving = await loadSolving(job.solver, job.limits);
  const hash = seriesHash(domain.name, series);
  const records: TaskRecord[] = [];
  const shortfalls: Shortfall[] = [];
  for (const index of job.indexes) {
    try {
      const order = { settings: series.settings, ...streamsFor(hash, index) };
      const draft = unlessTimedOut(solving, (watched) => domain.generation.draw(order, pack.data, watched));
      if ("failed" in draft) shortfalls.push({ group, seed: series.seed, index, ...draft });
      else if (draft.verification.verdict !== "unique") throw new Error(`the draft is ${draft.verification.verdict}`);
      else {
        const packs = markUnused(series.packs, pack, draft.problem);
        records.push(recordFor(assembleTask(domain, { ...series, packs, index }, draft)));
      }
    } catch (error) {
      if (error instanceof Error && !(error instanceof InputError)) {
        error.message = `Drawing ${domain.name} ${group}, seed ${series.seed}, index ${index}: ${messageOf(error)}`;
      }
      throw error;
    }
  }
  return { records, shortfalls };
}
