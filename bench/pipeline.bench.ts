// Whole commands, from a cold start, as a user runs them.
import { statSync } from "node:fs";
import { join } from "node:path";
import { hasShared, publishedTasks, ROOT, recordedResults } from "../tests/support/shared.js";
import { type Run, runCommand } from "./command.js";
import { inScratchFolder, type Measurement, median } from "./measure.js";

const OFFICIAL_SECONDS_A_PLAN = 0.44;

const run = (cwd: string, ...args: (string | number)[]): Run => runCommand(ROOT, cwd, ...args);

const generating = (...args: (string | number)[]): Promise<Run & { storedBytes: number }> =>
  inScratchFolder((cwd) => ({
    ...run(cwd, "generate", ...args),
    storedBytes: statSync(join(cwd, ".planforge/workspace.db")).size,
  }));

async function medianSeconds(times: number, work: (cwd: string) => number): Promise<number> {
  const seconds: number[] = [];
  for (let time = 0; time < times; time++) seconds.push(await inScratchFolder(work));
  return median(seconds);
}

const COMPARED_COUNT = 2000;
const COMPARED_PAIRS = 3;

/** The runs take turns, since a shared machine's speed drifts. */
async function twoWorkers(domain: string): Promise<Measurement[]> {
  const pairs: { one: number; two: number }[] = [];
  const secondsWith = async (workers: number): Promise<number> =>
    (await generating(domain, "--count", COMPARED_COUNT, "--workers", workers)).seconds;
  while (pairs.length < COMPARED_PAIRS) pairs.push({ one: await secondsWith(1), two: await secondsWith(2) });
  const rate = COMPARED_COUNT / median(pairs.map(({ one }) => one));
  const gains = pairs.map(({ one, two }) => one / two);
  const each = gains.map((gain) => gain.toFixed(2)).join(", ");
  return [
    { name: `${COMPARED_COUNT} ${domain} tasks, one worker`, value: rate, unit: "tasks/s" },
    { name: `  two workers against one (${each})`, value: median(gains), unit: "times as fast", atLeast: 1.7 },
  ];
}

async function scaling(domain: string, count: number): Promise<Measurement[]> {
  const few = await generating(domain, "--count", count / 10, "--workers", 2);
  const many = await generating(domain, "--count", count, "--workers", 2);
  return [
    { name: `${count} ${domain} tasks, two workers`, value: many.seconds, unit: "s" },
    { name: `  against ${count / 10} tasks`, value: many.seconds / few.seconds, unit: "times as long", atMost: 11 },
    { name: "  peak memory", value: many.megabytes, unit: "MB", atMost: 1000 },
    { name: "  the workspace, for each task", value: many.storedBytes / count / 1000, unit: "kB" },
  ];
}

async function scoring(): Promise<Measurement[]> {
  if (!hasShared) {
    console.log("  Scoring is not measured: the published data is not in ../shared.");
    return [];
  }
  const tasks = join(publishedTasks(), "travelplanning/database/database_zh");
  const args = ["score", tasks, "--answers", join(recordedResults(), "model-plans"), "--rules", "official"];
  const seconds = await medianSeconds(3, (cwd) => run(cwd, ...args).seconds);
  return [
    { name: "score on the 66 recorded plans", value: seconds, unit: "s" },
    {
      name: "  against the official 0.44 s a plan",
      value: (66 * OFFICIAL_SECONDS_A_PLAN) / seconds,
      unit: "times as fast",
      atLeast: 10,
    },
  ];
}

export default async function (): Promise<Measurement[]> {
  return [
    { name: "--help", value: await medianSeconds(5, (cwd) => run(cwd, "--help").seconds), unit: "s", atMost: 0.3 },
    ...(await scoring()),
    ...(await twoWorkers("shopping")),
    ...(await twoWorkers("travel")),
    ...(await scaling("shopping", 20_000)),
    ...(await scaling("travel", 2000)),
  ];
}
