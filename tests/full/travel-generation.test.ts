import { describe, expect, it } from "vitest";
import { minBy, sumOf } from "../../model/collections.js";
import { toCents } from "../../model/money.js";
import { recordsOf } from "../../model/travel/records.js";
import { selectJourneys } from "../../model/travel/select.js";
import { scheduleTrip } from "../../solver/travel/schedule.js";
import { meaningsOf } from "../../templates/travel/kinds.js";
import { scratchFolder } from "../support/scratch.js";
import { describeWithShared } from "../support/shared.js";
import { expectSoundExport, generate, lazily, publishedPack, trapsIn } from "../travel/tasks.js";

const kindsIn = (tasks) => new Set(tasks.flatMap((task) => task.facets.kinds));
const shareOf = (tasks, test) => tasks.filter(test).length / tasks.length;
const budgetOf = ({ problem }) => problem.constraints.find(({ kind }) => kind === "budget_constraint");

/** Whether taking the best, and then the cheapest, journey that fits, without a look at the seats, finds the key's. */
function greedyFindsJourneys({ problem, key }) {
  return meaningsOf(problem).every(({ kind, requirements }) =>
    requirements
      .filter(({ type }) => type === "journey")
      .every(
        (it) =>
          minBy(selectJourneys(recordsOf(problem), it, 0).chosen, ({ price }) => price).number ===
          key[kind][it.direction],
      ),
  );
}

describe("the built-in pack", () => {
  const standardTasks = lazily(() => generate({ each: 20 }));
  const hardTasks = lazily(() => generate({ each: 10, difficulty: "hard" }));

  it("gives 120 standard and 60 hard tasks that are unique in both languages, over all 38 kinds", () => {
    expectSoundExport(scratchFolder(), [...standardTasks(), ...hardTasks()]);
    expect(kindsIn(standardTasks()).size).toBe(38);
    expect(standardTasks().every((task) => trapsIn(task).length > 0)).toBe(true);
    expect(hardTasks().every((task) => trapsIn(task).includes("whole_trip"))).toBe(true);
  });

  it("gives unique tasks with the kinds that DeepPlanning lacks", () => {
    const tasks = ["easy", "hard"].flatMap((difficulty) => generate({ each: 6, kinds: ["all"], difficulty }));
    expectSoundExport(scratchFolder(), tasks);
    expect(kindsIn(tasks)).toContain("trip_cheapest_together");
  });

  it("misleads a greedy choice of journeys in nine hard tasks of ten", () => {
    expect(shareOf(hardTasks(), greedyFindsJourneys)).toBeLessThanOrEqual(0.1);
  });

  it("sets a budget in a third, which a plan made without it usually misses", () => {
    const budgeted = standardTasks().filter(budgetOf);
    expect(budgeted.length / standardTasks().length).toBeCloseTo(1 / 3, 1);
    const careless = shareOf(budgeted, (task) => {
      const constraints = task.problem.constraints.filter((it) => it !== budgetOf(task));
      return scheduleTrip({ ...task.problem, constraints }, task.key).total > toCents(budgetOf(task).params.max_budget);
    });
    expect(careless).toBeGreaterThan(0.6);
  });

  it.each(["outbound", "hotel", "restaurant", "attractions"])("puts the key's %s anywhere in its table", (slot) => {
    const positions = [...standardTasks(), ...hardTasks()].flatMap(({ problem, key }) => {
      const { journeys, hotels, restaurants, attractions } = recordsOf(problem);
      const names = Object.values(key).flatMap((part) => part[slot] ?? []);
      const isKey = (record) => names.includes(record.name ?? record.number);
      const table = { outbound: journeys.outbound, hotel: hotels, restaurant: restaurants, attractions }[slot];
      const rows = table.filter(({ mode }) => mode === table.find(isKey)?.mode);
      return rows.flatMap((record, at) => (isKey(record) ? (at + 0.5) / rows.length : []));
    });
    // Three standard errors of a uniform position.
    const tolerance = 3 / Math.sqrt(12 * positions.length);
    expect(Math.abs(sumOf(positions, Number) / positions.length - 0.5)).toBeLessThan(tolerance);
  });
});

describeWithShared("the pack of published cities", () => {
  it("gives 120 standard and 60 hard tasks that are unique in both languages", () => {
    const pack = publishedPack(scratchFolder());
    const tasks = [...generate({ each: 20, pack }), ...generate({ each: 10, difficulty: "hard", pack })];
    expectSoundExport(scratchFolder(), tasks);
    expect(kindsIn(tasks).size).toBe(38);
  });
});
