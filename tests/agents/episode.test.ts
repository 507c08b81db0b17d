import { describe, expect, test } from "vitest";
import { Episode, rewardOf } from "../../agents/episode.js";
import { Episodes } from "../../agents/serving/episodes.js";
import { domainNamed } from "../../pipeline/domains.js";
import { drawnTasks } from "../sandbox/drawn.js";
import { passesOf } from "./built-in.js";
import { callsFor } from "./support.js";

const carts = await drawnTasks("shopping", 3, { difficulty: "hard" });
const trips = await drawnTasks("travel", 3, { difficulty: "hard" });
const [cart] = carts[0].cases;

const scoreOf = (taskCase, json) => domainNamed(taskCase.domain).scoring.score(taskCase, { json }, "strict");
const shaped = (taskCase, json) => rewardOf(taskCase.domain, scoreOf(taskCase, json), "shaped");

describe.each([
  ["shopping", carts],
  ["travel", trips],
])("the built-in agents, in %s", (name, tasks) => {
  test("careful passes hard tasks, and greedy does not", async () => {
    expect((await passesOf("careful", tasks)).passed).toBe(3);
    expect((await passesOf("greedy", tasks)).passed).toBe(0);
  });

  test("are told nothing of the sandbox", () => {
    const told = JSON.stringify(tasks.map(({ task }) => domainNamed(name).playing.wishesOf(task.problem)));
    expect(told).not.toMatch(/sandbox|product_id|shopper|decidedBy|latitude/);
  });
});

describe("an episode", () => {
  test("refuses calls beyond its cap, and scores what was done before", () => {
    const calls = callsFor(cart.key);
    const episode = new Episode(cart, { maxCalls: calls.length });
    for (const [tool, args] of calls) episode.call(tool, args);
    expect(episode.hitCap).toBe(false);
    expect(episode.call(...calls[0])).toMatchObject({ misuse: true, text: expect.stringContaining("used up") });
    expect([episode.hitCap, episode.submit("").score.passed]).toEqual([true, true]);
  });

  test("can't be mended after its score is known", () => {
    const episode = new Episode(cart);
    expect(episode.submit("").score.passed).toBe(false);
    for (const [tool, args] of callsFor(cart.key)) expect(episode.call(tool, args).misuse).toBe(true);
    expect(episode.submit("").score.passed).toBe(false);
  });

  test("expires when it is left alone, and not while it is used", () => {
    let now = 0;
    const episodes = new Episodes({ reward: "strict", maxCalls: 9, maxEpisodes: 9, expireAfter: 10 }, () => now);
    const [used, idle] = [episodes.open(cart), episodes.open(cart)];
    now = 9000;
    episodes.get(used);
    now = 11_000;
    expect(() => episodes.get(idle)).toThrow(/expires after 10 s/);
    expect(episodes.get(used).task).toBe(cart.id);
  });

  test("gives its place to a new one only once it is over", () => {
    const episodes = new Episodes({ reward: "strict", maxCalls: 9, maxEpisodes: 2, expireAfter: 60 });
    const [first, second] = [episodes.open(cart), episodes.open(cart)];
    expect(() => episodes.open(cart)).toThrow(/--max-episodes/);
    episodes.get(second).submit("");
    episodes.open(cart);
    expect(episodes.get(first).isOver).toBe(false);
  });
});

describe.each(carts)("the reward for a cart of $task.facets.group", ({ task: { reference }, cases: [taskCase] }) => {
  const others = taskCase.problem.products
    .filter(({ product_id }) => !reference.items.some((item) => item.product_id === product_id))
    .map(({ product_id }) => ({ product_id, quantity: 1 }));
  const holding = (items) => ({ ...reference, items });
  const nearMiss = holding([others[0], ...reference.items.slice(1)]);

  test("is 1 for the key, and by default 0 for anything else", () => {
    expect(shaped(taskCase, reference)).toBe(1);
    expect(rewardOf("shopping", scoreOf(taskCase, nearMiss), "strict")).toBe(0);
  });

  test("when shaped, rises as a miss comes nearer", () => {
    const farMiss = holding([...others.slice(0, 2), ...reference.items.slice(2)]);
    expect(shaped(taskCase, farMiss)).toBeLessThan(shaped(taskCase, nearMiss));
    expect(shaped(taskCase, nearMiss)).toBeLessThan(0.5);
  });

  test.each([
    ["the whole catalog", [...reference.items, ...others]],
    ["one spare product", [...reference.items, others[0]]],
    ["too many of everything", reference.items.map((item) => ({ ...item, quantity: item.quantity + 1 }))],
  ])("is lower with %s than for a near miss, though the match score is 1", (_, items) => {
    expect(scoreOf(taskCase, holding(items)).score).toBe(1);
    expect(shaped(taskCase, holding(items))).toBeLessThan(shaped(taskCase, nearMiss));
  });
});

describe("the causes of a failure", () => {
  const causes = (taskCase, json, lookups) =>
    domainNamed(taskCase.domain).playing.causes(taskCase, {
      answer: { json },
      score: scoreOf(taskCase, json),
      lookups,
    });

  test("in a cart", () => {
    const { task, cases } = carts[2];
    const read = [
      { tool: "get_user_info", result: "" },
      { tool: "get_product_details", result: JSON.stringify(task.problem.products) },
    ];
    const { items } = task.reference;
    const doubled = items.map((item) => ({ ...item, quantity: item.quantity + 1 }));
    expect(causes(cases[0], { items }, read)).toEqual(["global-optimisation"]);
    expect(causes(cases[0], { items: doubled }, read)).toEqual(["personal-constraints"]);
    expect(causes(cases[0], { items: [] }, [])).toEqual(["incomplete-answer", "missed-information"]);
  });

  test("in a trip", () => {
    const { task, cases } = trips[1];
    const { sandbox } = task.problem;
    const read = [{ tool: "query_road_route_info", result: JSON.stringify(sandbox) }];
    const misquoted = structuredClone(task.reference);
    misquoted.daily_plans.flatMap((day) => day.activities).find(({ type }) => type === "meal").details.cost += 9;
    expect(causes(cases[0], misquoted, read)).toEqual(["misquoted-facts"]);
    const attractions = sandbox.attractions.map((row) => ({ ...row, opening_time: "01:00", closing_time: "02:00" }));
    const shut = { ...cases[0], problem: { ...task.problem, sandbox: { ...sandbox, attractions } } };
    expect(causes(shut, task.reference, read)).toEqual(["environment-constraints"]);
    expect(causes(cases[0], {}, [])).toEqual(["incomplete-answer", "missed-information"]);
  });
});
