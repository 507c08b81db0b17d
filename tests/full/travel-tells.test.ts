import { describe, expect, it } from "vitest";
import { DIFFICULTIES } from "../../model/task.js";
import { recordsOf } from "../../model/travel/records.js";
import { choicesIn, findingsOn, PRICE_SORTS, SORTS } from "../travel/cheater.js";
import { generate, lazily } from "../travel/tasks.js";

const MOST_OVER_CHANCE = 1.5;

/** A count this small varies by about its square root from seed to seed, so one standard error and a half is allowed. */
const isTell = ({ found, byChance }) => found > MOST_OVER_CHANCE * byChance + 1.5 * Math.sqrt(Math.max(byChance, 1));
const tellsIn = (tasks, sort) => findingsOn(tasks, sort).filter(isTell);

const isReported = ({ sign }) =>
  /^(?:closed during|closed on two|open for five|dinner|three seats|a classifier)/.test(sign);
const lineOf = ({ sign, found, byChance }) => `${sign}: ${found.toFixed(0)} for ${byChance.toFixed(0)} by chance`;

/** An expert task has many more keys, and takes longer to make. */
const tasksAt = Object.fromEntries(
  DIFFICULTIES.map((difficulty) => [
    difficulty,
    lazily(() => generate({ each: difficulty === "expert" ? 6 : 24, difficulty })),
  ]),
);

describe.each(DIFFICULTIES)("%s trips", (difficulty) => {
  it.each(SORTS)("show no sign, alone or with others, that marks the key's %s", (sort) => {
    const tasks = tasksAt[difficulty]();
    expect(tasks.flatMap((task) => choicesIn(task, sort)).length).toBeGreaterThan(15);
    const findings = findingsOn(tasks, sort);
    console.info(difficulty, sort, findings.filter(isReported).map(lineOf));
    expect(findings.filter(isTell)).toEqual([]);
  });

  it("close no street or square, and no sight on more than two days a week", () => {
    const sights = tasksAt[difficulty]().flatMap(({ problem }) => recordsOf(problem).attractions);
    const isOdd = ({ hours, closedOn }) => closedOn.length > (hours.closes - hours.opens >= 24 * 60 ? 0 : 2);
    expect(sights.filter(isOdd).map(({ row }) => row)).toEqual([]);
  });
});

it("often lets the cheapest hotel lose, where the whole trip decides the hotel", () => {
  const choices = tasksAt.hard().flatMap((task) => choicesIn(task, "plan-decided hotel"));
  const { found } = findingsOn(tasksAt.hard(), "plan-decided hotel").find(
    ({ sign }) => sign === "the cheapest candidate",
  );
  console.info("the cheapest hotel wins", found, "of", choices.length);
  expect(found / choices.length).toBeLessThan(0.7);
});

describe("the price of an expert trip's key", () => {
  const findings = (sort) => findingsOn(tasksAt.expert(), sort);
  const shareOf = (sort, name) =>
    findings(sort).find(({ sign }) => sign === name).found /
    tasksAt.expert().flatMap((task) =>
      choicesIn(task, sort)
        .flat()
        .filter(({ isKey }) => isKey),
    ).length;

  // A key that a search from the cheapest records misses can't be blind to price, so these signs do beat chance.
  it("follows no rule that holds for most journeys", () => {
    for (const sort of PRICE_SORTS) console.info(sort, findings(sort).map(lineOf));
    expect(shareOf("plan-decided journey", "the cheapest candidate")).toBeLessThan(0.55);
    expect(shareOf("plan-decided journey", "the dearest candidate")).toBeLessThan(0.35);
  });

  it("is an ordinary fare both ways in some tasks, and not in others", () => {
    const isOrdinary = (task) =>
      keyedLegs(task).every(({ taken }) => /^(?:Economy|Second)/.test(taken.segments[0].row.seat_class));
    const share = tasksAt.expert().filter(isOrdinary).length / tasksAt.expert().length;
    expect(share).toBeGreaterThan(0);
    expect(share).toBeLessThan(1);
  });
});

/** Each leg that a key decides: the journey taken, and those of its mode. */
function keyedLegs({ problem, key }) {
  return Object.entries(key).flatMap(([kind, part]) =>
    Object.entries(recordsOf(problem).journeys).flatMap(([direction, journeys]) => {
      const taken = journeys.find(({ number }) => number === part[direction]);
      const offered = journeys.filter(({ mode }) => mode === taken?.mode);
      return taken ? { kind, taken, bookable: offered.filter(({ seats }) => seats >= problem.trip.people) } : [];
    }),
  );
}

describe("the key's journey", () => {
  const legs = lazily(() => [...tasksAt.standard(), ...tasksAt.hard()].flatMap(keyedLegs));

  it("is sometimes a connection", () => {
    expect(legs().filter(({ taken }) => taken.segments.length > 1).length / legs().length).toBeGreaterThan(0.015);
  });

  it("is seldom the only one with seats, unless the kind is about seats", () => {
    const others = legs().filter(({ kind }) => !kind.endsWith("seat_status"));
    expect(others.filter(({ bookable }) => bookable.length === 1).length / others.length).toBeLessThan(0.03);
  });
});

describe("the cheater", () => {
  it("finds a tell that is planted", () => {
    const marked = tasksAt.standard().map(({ problem, key }) => {
      const [first] = Object.values(key).flatMap((part) => part.attractions ?? []);
      const attractions = problem.sandbox.attractions.map((row) =>
        row.attraction_name === first ? { ...row, closing_dates: "Thursday" } : row,
      );
      return { key, problem: { ...problem, sandbox: { ...problem.sandbox, attractions } } };
    });
    expect(tellsIn(marked, "attraction").map(({ sign }) => sign)).toEqual(
      expect.arrayContaining(["closed from Wednesday to Saturday", "a classifier"]),
    );
  });
});
