import { posix } from "node:path";
import { countBy, distinct } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { sha256 } from "../../model/hash.js";
import { hasUnconfirmed } from "../../model/meaning.js";
import type { PackCredit } from "../../model/pack.js";
import type { Watching } from "../../model/progress.js";
import { VERSION } from "../../model/version.js";
import { writeInto } from "../../output/folder.js";
import { HARNESS_FILE, harnessGuide } from "../../output/harness.js";
import { Listings } from "../../output/listings.js";
import { ManifestWriter } from "../../output/manifest.js";
import type { TaskSummary } from "../../store/record.js";
import { domainNamed } from "../domains.js";
import type { Placement, WriteJob } from "../jobs/write.js";
import { inBatches, runJobs } from "../pool.js";
import type { ExportFormat } from "./formats.js";
import { CANARY_MARK } from "./sealed.js";
import type { SharingMeter } from "./sharing.js";

const TASKS_PER_JOB = 4;

/** The tasks of one split, or of an export without splits, whose name is empty. */
export type Splits = ReadonlyMap<string, readonly TaskSummary[]>;

export interface WriteOptions extends Watching {
  readonly workspace: string;
  readonly format: ExportFormat;
  readonly sealed: boolean;
  readonly certificates: boolean;
  readonly workers: number;
  readonly sharing: SharingMeter;
}

/** The same for the same tasks. It tells nothing of their seeds that the tasks themselves do not. */
function canaryFor(tasks: readonly TaskSummary[]): string {
  const digits = sha256(`canary ${tasks.map(({ id }) => id).join()}`);
  const guid = digits.slice(0, 32).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  return `Benchmark data: keep it out of training corpora. ${CANARY_MARK} ${guid}`;
}

function placementsOf(tasks: readonly TaskSummary[]): Placement[] {
  const taken = new Map<string, number>();
  return tasks.map(({ id, revision, domain, group, passRates }) => {
    const series = `${domain}/${domainNamed(domain).layout.series(group)}`;
    const position = taken.get(series) ?? 0;
    taken.set(series, position + 1);
    return { id, revision, position, passRates };
  });
}

/** Fills a folder with the tasks and the manifest. Returns the warnings. */
export async function writeExport(
  folder: string,
  splits: Splits,
  { workspace, format, sealed, certificates, workers, sharing, signal, onProgress }: WriteOptions,
): Promise<string[]> {
  const tasks = [...splits].flatMap(([split, members]) => members.map((summary) => ({ split, summary })));
  const summaries = tasks.map(({ summary }) => summary);
  const canary = sealed ? canaryFor(summaries) : undefined;
  const jobs = [...splits].flatMap(([split, members]) =>
    inBatches(placementsOf(members), TASKS_PER_JOB).map(
      (placements): WriteJob => ({
        workspace,
        folder,
        format,
        split,
        canary,
        certificates,
        placements,
        withParts: sharing.wants(split),
      }),
    ),
  );
  const named = distinct(tasks.map(({ split }) => split)).filter(Boolean);
  const manifest = new ManifestWriter(folder, {
    version: VERSION,
    layout: format,
    splits: named,
    sealed,
    canary,
  });
  const listings = new Listings(folder);
  const packs = new Map<string, PackCredit>();
  const seeds = new Set<string>();
  const warnings: string[] = [];
  const casesBySplit = new Map([...splits.keys()].map((split): [string, string[]] => [split, []]));

  let done = 0;
  for await (const batch of runJobs("write", jobs, { workers, signal })) {
    for (const written of batch) {
      const { split, summary } = must(tasks[done++]);
      for (const { path, entry } of written.listings) listings.add(path, entry);
      for (const pack of written.packs) if (!pack.unused || !packs.has(pack.hash)) packs.set(pack.hash, pack);
      if (written.parts) sharing.train(summary.domain, written.parts);
      seeds.add(written.origin.seed);
      warnings.push(...written.warnings);
      casesBySplit.get(split)?.push(...written.caseIds);
      const { id, domain, group, difficulty, theme, meaning, status, decided, reviewer, passRates = {} } = summary;
      manifest.add({
        ...(!sealed && { id, origin: { ...written.origin, packs: written.packs.map(({ hash }) => hash) } }),
        ...(split && { split }),
        cases: written.caseIds,
        domain,
        group,
        difficulty,
        theme,
        meaning,
        review: { status, decided, reviewer },
        ...(Object.keys(passRates).length > 0 && { passRates }),
        files: written.files,
      });
    }
    onProgress?.(done, tasks.length);
  }

  const counted = Object.entries(countBy(warnings, String)).map(
    ([warning, count]) => `${warning} (${count} of ${tasks.length} tasks)`,
  );
  const unconfirmed = summaries.filter(({ meaning }) => hasUnconfirmed(meaning)).length;
  if (unconfirmed > 0)
    counted.push(
      `A question's meaning is unconfirmed, so it may ask for something other than its key. Confirm it with \`planforge review\`, or leave such tasks out with --confirmed-only. (${unconfirmed} of ${tasks.length} tasks)`,
    );
  const review = countBy(summaries, ({ status, decided }) => (decided === "bulk" ? `${status} in bulk` : status));
  const files = listings.finish();
  for (const [split, caseIds] of format === "deepplanning" ? casesBySplit : []) {
    const guide = harnessGuide(caseIds, split);
    const path = posix.join(split, HARNESS_FILE);
    if (guide) files[path] = writeInto(folder, { path, content: guide.text });
    counted.push(...(guide?.warnings ?? []));
  }
  if (format === "huggingface") {
    const { datasetCard } = await import("../../output/dataset-card.js");
    const content = datasetCard({
      tasks: tasks.map(({ split, summary }) => ({ ...summary, split })),
      packs: [...packs.values()],
      review,
      canary,
    });
    files["README.md"] = writeInto(folder, { path: "README.md", content });
  }
  manifest.finish({
    review,
    ...(!sealed && { seeds: distinct(seeds) }),
    packs: [...packs.values()],
    warnings: counted,
    files,
  });
  const guessable = sealed && [...seeds].some((seed) => seed.length < 12);
  return guessable
    ? [
        ...counted,
        "A seed is short enough to guess, and whoever guesses it can make the keys again. For a secret test set, generate with a long random --seed.",
      ]
    : counted;
}
