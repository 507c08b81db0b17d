import { travelGeneration } from "../generator/travel/generation.js";
import { range } from "../model/collections.js";
import { Random } from "../model/random.js";
import type { Difficulty } from "../model/task.js";
import { builtinTravelPack } from "../packs/travel/builtin.js";
import { loadSolving } from "../solver/load.js";
import type { Measurement } from "./measure.js";

const TASKS_OF_EACH_LENGTH = 20;

/** Counts processor time, on every thread, so that a busy machine changes the figure little. */
async function provenPerSecond(difficulty: Difficulty): Promise<number> {
  const [pack, solving] = [builtinTravelPack(), await loadSolving()];
  const start = process.cpuUsage();
  const drafts = travelGeneration.variants({ difficulty, flags: {} }, pack).flatMap(({ group, settings }) => {
    const series = new Random("bench", difficulty, group);
    return range(TASKS_OF_EACH_LENGTH).map((index) =>
      travelGeneration.draw({ settings, index, series, random: series.fork("task", index) }, pack, solving),
    );
  });
  const { user, system } = process.cpuUsage(start);
  const proven = drafts.filter((draft) => "verification" in draft && draft.verification.verdict === "unique");
  return proven.length / ((user + system) / 1e6);
}

export default async function (): Promise<Measurement[]> {
  const unit = "tasks a CPU second";
  return [
    { name: "Generate and prove trips, standard", value: await provenPerSecond("standard"), unit, atLeast: 5 },
    { name: "Generate and prove trips, hard", value: await provenPerSecond("hard"), unit, atLeast: 5 },
    { name: "Generate and prove trips, expert", value: await provenPerSecond("expert"), unit, atLeast: 1 },
  ];
}
