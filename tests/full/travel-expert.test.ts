import { expect, it } from "vitest";
import { travel } from "../../pipeline/travel/domain.js";
import { passesOf } from "../agents/built-in.js";
import { scratchFolder } from "../support/scratch.js";
import { expectExpert, isFoundBySolver } from "../travel/expert.js";
import { expectSoundExport, generate, lazily } from "../travel/tasks.js";

/** `PLANFORGE_EXPERT_TRIPS=20` gives as many tasks as the figures in docs/travel.md rest on. */
const EACH_LENGTH = Number(process.env.PLANFORGE_EXPERT_TRIPS ?? 4);
const LONG = 3_600_000;

const experts = lazily(() => generate({ each: EACH_LENGTH, difficulty: "expert" }));
const playable = (tasks) => tasks.map((task) => ({ cases: travel.cases(task) }));

it(
  "gives expert trips of every length that are unique in both languages",
  () => {
    for (const task of experts()) expectExpert(task);
    expectSoundExport(scratchFolder(), experts());
  },
  LONG,
);

it(
  "lets the solver find an expert trip's rival journeys",
  () => {
    const pruned = experts().flatMap(({ edits }) => edits.filter(({ stage }) => stage === "prune"));
    const journeys = pruned.filter(({ table }) => table === "trains" || table === "flights");
    const found = pruned.filter(isFoundBySolver);
    console.info("prune edits", { all: pruned.length, journeys: journeys.length, foundBySolver: found.length });
    expect(found.length).toBeGreaterThan(0.95 * journeys.length);
    expect(found.length).toBeGreaterThan(pruned.length / 3);
  },
  LONG,
);

it(
  "has expert trips that the careful agent solves and the local agent does not",
  async () => {
    const careful = await passesOf("careful", playable(experts()));
    const local = await passesOf("local", playable(experts()));
    console.info("expert", { careful, local });
    expect(careful.passed).toBeGreaterThanOrEqual(0.9 * experts().length);
    expect(careful.mostCalls).toBeLessThanOrEqual(400);
    expect(local.passed).toBeLessThanOrEqual(0.1 * experts().length);
  },
  LONG,
);

it.each(["easy", "standard", "hard"])(
  "has %s trips that the local agent solves",
  async (difficulty) => {
    const tasks = generate({ each: Math.ceil(EACH_LENGTH / 2), difficulty });
    const local = await passesOf("local", playable(tasks));
    const pruned = tasks.flatMap(({ edits }) => edits.filter(({ stage }) => stage === "prune"));
    console.info(difficulty, {
      tasks: tasks.length,
      local,
      pruned: pruned.length,
      foundBySolver: pruned.filter(isFoundBySolver).length,
    });
    expect(local.passed).toBeGreaterThanOrEqual(0.75 * tasks.length);
    expect(tasks.every(({ hardness }) => hardness.validSpreads > 0)).toBe(true);
  },
  LONG,
);
