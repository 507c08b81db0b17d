// Whole commands, from a cold start, as a user runs them.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hasShared, publishedTasks, ROOT, recordedResults } from "../tests/support/shared.js";
import { inScratchFolder, type Measurement, median } from "./measure.js";

const OFFICIAL_SECONDS_A_PLAN = 0.44;
const REPORT_MEMORY = `data:text/javascript,import fs from "node:fs";import {isMainThread} from "node:worker_threads";
  if (isMainThread) process.on("exit", () => fs.writeFileSync("peak", String(process.resourceUsage().maxRSS)))`;

function run(cwd: string, ...args: (string | number)[]): { seconds: number; megabytes: number } {
  const start = performance.now();
  const command = ["--import", REPORT_MEMORY, join(ROOT, "dist/cli/main.js"), ...args.map(String)];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`planforge ${args.join(" ")} exited with ${status}:\n${stdout}${stderr}`);
  return { seconds, megabytes: Number(readFileSync(join(cwd, "peak"), "utf8")) / 1024 };
}

const generating = (...args: (string | number)[]): Promise<ReturnType<typeof run> & { storedBytes: number }> =>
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

function wholeBenchmark(cwd: string): number {
  const steps = [
    run(cwd, "generate", "travel", "--count", 120),
    run(cwd, "generate", "shopping", "--count", 120),
    run(cwd, "export", "--out", "out", "--include-unreviewed"),
  ];
  return steps.reduce((sum, { seconds }) => sum + seconds, 0);
}

export default async function (): Promise<Measurement[]> {
  return [
    { name: "--help", value: await medianSeconds(5, (cwd) => run(cwd, "--help").seconds), unit: "s", atMost: 0.3 },
    {
      name: "120 travel and 120 shopping tasks, proven and exported",
      value: await medianSeconds(3, wholeBenchmark),
      unit: "s",
      atMost: 20,
    },
    ...(await scoring()),
    ...(await twoWorkers("shopping")),
    ...(await twoWorkers("travel")),
    ...(await scaling("shopping", 20_000)),
    ...(await scaling("travel", 2000)),
  ];
}
