import { tour } from "../domains/tour/index.js";
import { must } from "../model/errors.js";
import { Random } from "../model/random.js";
import type { Difficulty } from "../model/task.js";
import { loadSolving } from "../solver/load.js";
import type { Measurement } from "./measure.js";

/** The mean, with the proof and every attempt that was given up. A busy machine changes processor time little. */
async function cpuSecondsEach(difficulty: Difficulty, count: number, cities?: string): Promise<number> {
  const [pack, solving] = [tour.packs.open([]).data, await loadSolving()];
  const { settings } = must(tour.generation.variants({ difficulty, flags: { cities } }, pack)[0]);
  const series = new Random("bench", difficulty);
  const start = process.cpuUsage();
  for (let index = 0; index < count; index++) {
    const draft = tour.generation.draw({ settings, index, series, random: series.fork("task", index) }, pack, solving);
    if ("failed" in draft) throw new Error(`${difficulty} tour ${index}: ${draft.failed}`);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6 / count;
}

export default async function (): Promise<Measurement[]> {
  const unit = "CPU seconds a task";
  return [
    { name: "Generate and prove a tour, standard", value: await cpuSecondsEach("standard", 20), unit, atMost: 3 },
    { name: "Generate and prove a tour, expert", value: await cpuSecondsEach("expert", 8), unit, atMost: 20 },
    { name: "Generate and prove a tour, expert, 6 cities", value: await cpuSecondsEach("expert", 4, "6"), unit },
  ];
}
