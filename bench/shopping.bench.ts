import { shoppingGeneration } from "../generator/shopping/generation.js";
import type { Solving } from "../model/ilp.js";
import { Random } from "../model/random.js";
import { OFFICIAL_SHOP } from "../model/shopping/shop.js";
import type { Difficulty } from "../model/task.js";
import { loadSolving } from "../solver/load.js";
import type { Measurement } from "./measure.js";

const CATALOG = { shop: OFFICIAL_SHOP };

/** Proven tasks for each second of processor time, evenly over the three levels. */
function rate(
  perLevel: number,
  flags: Record<string, string>,
  seed: string,
  solving: Solving,
  difficulty: Difficulty = "standard",
): number {
  const variants = shoppingGeneration.variants({ difficulty, flags }, CATALOG);
  const start = process.cpuUsage();
  for (const { group, settings } of variants) {
    const series = new Random(seed, group);
    for (let index = 0; index < perLevel; index++) {
      const outcome = shoppingGeneration.draw(
        { settings, index, series, random: series.fork(index) },
        CATALOG,
        solving,
      );
      if ("failed" in outcome) throw new Error(`Task ${index} of ${group} failed: ${outcome.failed}`);
    }
  }
  const { user, system } = process.cpuUsage(start);
  return (perLevel * variants.length) / ((user + system) / 1e6);
}

export default async function (): Promise<Measurement[]> {
  const solving = await loadSolving();
  rate(30, {}, "warm-up", solving);
  return [
    {
      name: "shopping: proven tasks, by default",
      value: rate(100, {}, "bench", solving),
      unit: "a CPU second",
      atLeast: 25,
    },
    {
      name: "shopping: proven expert tasks",
      value: rate(10, {}, "bench", solving, "expert"),
      unit: "a CPU second",
      atLeast: 1,
    },
    {
      name: "shopping: proven tasks of 12 items and 2,000 products",
      value: rate(6, { items: "12", products: "2000" }, "bench", solving),
      unit: "a CPU second",
    },
  ];
}
