import { distinct } from "../../model/collections.js";
import type { FailureCause, Player, Playing } from "../../model/player.js";
import { Explorer } from "../../sandbox/explorer.js";
import type { Agent } from "../types/agents.js";
import type { Problem } from "../types/problem.js";
import { sessionOf } from "./environment.js";
import { RULES_CHECK } from "./judge.js";
import type { AnyAnswer, Parts } from "./parts.js";
import { browserOf, explored, type Question } from "./reach.js";
import { BEST_CHECK, FORM_CHECK, nearness } from "./scoring.js";
import { solverFor } from "./solve.js";
import { idsIn } from "./statement.js";

const CAUSES: Readonly<Record<string, FailureCause>> = {
  [FORM_CHECK]: "incomplete-answer",
  [RULES_CHECK]: "environment-constraints",
  [BEST_CHECK]: "global-optimisation",
};

export function playingOf(parts: Parts): Playing<Problem, AnyAnswer, Question> {
  const playerOf =
    (agent: Agent): Player<Question> =>
    (question, tools, solving) => {
      const browser = browserOf(parts, new Explorer(tools));
      const answer = agent({ ...question, browser, solve: solverFor(parts, solving) });
      if (answer) sessionOf(parts).enter(answer, tools);
      return answer ? "I have given my answer." : "I found no answer.";
    };
  const defaults: Record<"careful" | "greedy", Agent> = {
    careful: ({ browser, solve, ...question }) => solve(explored(parts, question, browser))?.answer,
    greedy: ({ browser, solve, ...question }) =>
      solve({ ...explored(parts, question, browser), constraints: [] })?.answer,
  };
  const { careful, greedy, local } = { ...defaults, ...parts.agents };
  return {
    wishesOf: ({ skeleton, constraints }) => ({ skeleton, constraints }),
    agents: { careful: playerOf(careful), greedy: playerOf(greedy), ...(local && { local: playerOf(local) }) },
    nearness,
    causes({ problem, key }, { score, lookups }) {
      const ids = idsIn(key);
      const missed = Object.values(problem.tables)
        .flat()
        .some(({ id }) => ids.has(id) && !lookups.some(({ result }) => result.includes(JSON.stringify(id))));
      const causes = score.failures.map(({ check }) => CAUSES[check] ?? "personal-constraints");
      return distinct<FailureCause>(missed ? ["missed-information", ...causes] : causes);
    },
  };
}
