// The built command beside the released one, from a cold start. They take turns, since a machine's speed drifts.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tests/support/shared.js";
import { type Run, runCommand } from "./command.js";
import { inScratchFolder, type Measurement, median } from "./measure.js";

const RELEASE = "d5b17a4";
const ROUNDS = 3;
const COUNT = 120;
const PLANS = 30;
const SCORINGS_A_ROUND = 3;

/** Built once, with this checkout's dependencies, so that only the code differs. Faker is among them only for this. */
function builtRelease(): string {
  const root = join(ROOT, ".cache", RELEASE);
  if (existsSync(join(root, "built"))) return root;
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  const input = execFileSync("git", ["archive", RELEASE, "--", ".", ":!tests"], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: root, input });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"));
  execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: root, stdio: "inherit" });
  writeFileSync(join(root, "built"), "");
  return root;
}

/** A copy of the export's first English trips, with their references as the answers in either form. */
function copyPlans(cwd: string): void {
  const sandboxes = "travelplanning/database/database_en";
  for (const name of readdirSync(join(cwd, "out", sandboxes)).filter((name) => Number(name.slice(3)) < PLANS))
    for (const [from, to] of [
      [`${sandboxes}/${name}`, `few/${sandboxes}/${name}`],
      [`reference/en/${name}_converted.json`, `json/${name}_converted.json`],
      [`reference/en/${name}.txt`, `text/${name}.txt`],
    ])
      cpSync(join(cwd, "out", from), join(cwd, to), { recursive: true });
  const list = "travelplanning/data/travelplanning_query_en.json";
  mkdirSync(join(cwd, "few/travelplanning/data"));
  const questions = JSON.parse(readFileSync(join(cwd, "out", list), "utf8"));
  writeFileSync(join(cwd, "few", list), JSON.stringify(questions.slice(0, PLANS)));
}

type Step = "trips" | "carts" | "export" | "verify" | "json" | "text";
type Round = Record<Step, Run>;

/** Each build exports, verifies and scores its own tasks. */
function round(root: string, cwd: string): Round {
  const run = (...args: (string | number)[]): Run => runCommand(root, cwd, ...args);
  const steps = {
    trips: run("generate", "travel", "--count", COUNT),
    carts: run("generate", "shopping", "--count", COUNT),
    export: run("export", "--out", "out", "--include-unreviewed"),
    verify: run("verify", "out"),
  };
  copyPlans(cwd);
  const score = (answers: string): Run =>
    Array.from({ length: SCORINGS_A_ROUND }, () => run("score", "few", "--answers", answers)).sort(
      (left, right) => left.seconds - right.seconds,
    )[SCORINGS_A_ROUND >> 1];
  return { ...steps, json: score("json"), text: score("text") };
}

export default async function (): Promise<Measurement[]> {
  const release = builtRelease();
  const [before, now]: Round[][] = [[], []];
  while (now.length < ROUNDS) {
    before.push(await inScratchFolder((cwd) => round(release, cwd)));
    now.push(await inScratchFolder((cwd) => round(ROOT, cwd)));
  }
  const compare = (name: string, steps: Step[], atLeast?: number): Measurement => {
    const typical = (rounds: Round[], figure: keyof Run): number =>
      median(rounds.map((one) => steps.reduce((sum, step) => sum + one[step][figure], 0)));
    const both = (figure: keyof Run): string =>
      `${typical(now, figure).toFixed(2)} against ${typical(before, figure).toFixed(2)}`;
    return {
      name: `${name} (${both("seconds")} s; ${both("cpuSeconds")} CPU s)`,
      value: typical(before, "seconds") / typical(now, "seconds"),
      unit: `times as fast as ${RELEASE}`,
      atLeast,
    };
  };
  const peak = Math.max(...now.flatMap((one) => Object.values(one).map(({ megabytes }) => megabytes)));
  return [
    compare(`${COUNT} trips, ${COUNT} carts and their export`, ["trips", "carts", "export"], 1.8),
    compare("  the trips", ["trips"], 1),
    compare("  the carts", ["carts"], 1),
    compare("  the export", ["export"]),
    compare("verify of that export", ["verify"], 2),
    compare(`score on ${PLANS} plans in JSON`, ["json"], 1.3),
    compare(`score on ${PLANS} plans as text`, ["text"], 1.3),
    { name: "peak memory of any of these commands", value: peak, unit: "MB", atMost: 1000 },
  ];
}
