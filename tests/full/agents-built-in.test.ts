import { expect, test } from "vitest";
import { passesOf } from "../agents/built-in.js";
import { drawnTasks } from "../sandbox/drawn.js";

const TASKS = 60;

test.each(["shopping", "travel"])(
  "%s tasks can be solved through the tools, and their traps bite",
  async (domain) => {
    const greedy = [];
    // Expert tasks have tests of their own.
    for (const difficulty of ["easy", "standard", "hard"]) {
      const tasks = await drawnTasks(domain, TASKS, { difficulty });
      const careful = await passesOf("careful", tasks);
      greedy.push((await passesOf("greedy", tasks)).passed);
      const local = await passesOf("local", tasks);
      console.info(domain, difficulty, { careful, local: local.passed, greedy: greedy.at(-1) });
      expect(local.passed).toBeGreaterThanOrEqual(greedy.at(-1) * 0.95);
      expect(careful.passed).toBeGreaterThanOrEqual(TASKS * 0.95);
    }
    const [easy, standard, hard] = greedy;
    // An agent that fails everything would show nothing. Two thirds of easy carts turn on a budget or on coupons.
    expect(easy).toBeGreaterThanOrEqual(domain === "travel" ? TASKS * 0.75 : TASKS / 3);
    expect(standard).toBeLessThanOrEqual(easy);
    expect(hard).toBeLessThanOrEqual(Math.min(standard, TASKS * 0.1));
  },
  1_200_000,
);

test.each(["shopping", "travel"])(
  "the careful agent solves %s tasks of every kind",
  async (domain) => {
    const careful = await passesOf("careful", await drawnTasks(domain, TASKS, { difficulty: "hard", kinds: ["all"] }));
    console.info(domain, "every kind", careful);
    expect(careful.passed).toBeGreaterThanOrEqual(TASKS * 0.95);
  },
  1_200_000,
);
