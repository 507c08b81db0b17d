import { CALL_LIMIT, type Session, type ToolDefinition, type ToolResult } from "../model/environment.js";
import type { Briefing } from "../model/requests.js";
import type { Answer, RuleSet, Score } from "../model/score.js";
import type { Case } from "../model/task.js";
import { domainNamed } from "../pipeline/domains.js";

export const REWARDS = ["strict", "shaped"] as const;
export type Reward = (typeof REWARDS)[number];

/** The most that a failed answer earns under the shaped reward, so that passing is always worth far more. */
const NEAR_MISS_CEILING = 0.5;

/** Of a score under the strict rules. */
export function rewardOf(domain: string, score: Score, reward: Reward): number {
  if (score.passed) return 1;
  return reward === "shaped" ? NEAR_MISS_CEILING * domainNamed(domain).playing.nearness(score) : 0;
}

export const EPISODE_OVER = "The answer has been given, and this episode is over.";

export interface EpisodeOptions {
  readonly rules?: RuleSet;
  readonly maxCalls?: number;
}

export type { Briefing };

/** The score's messages may name the key, so this is never shown to the agent. */
export interface Submission {
  readonly answer: Answer;
  readonly score: Score;
}

const toolLists = new Map<string, readonly ToolDefinition[]>();

function toolsFor({ domain, language }: Case, rules: RuleSet): readonly ToolDefinition[] {
  const sort = `${domain} ${language} ${rules}`;
  const tools = toolLists.get(sort) ?? domainNamed(domain).environment.tools(language, rules);
  toolLists.set(sort, tools);
  return tools;
}

/** One agent's go at one case: a counted number of tool calls, then one answer. */
export class Episode {
  readonly tools: readonly ToolDefinition[];
  readonly #case: Case;
  readonly #rules: RuleSet;
  readonly #maxCalls: number;
  readonly #session: Session;
  #calls = 0;
  #hitCap = false;
  #submission: Submission | undefined;

  constructor(taskCase: Case, { rules = "strict", maxCalls = CALL_LIMIT }: EpisodeOptions = {}) {
    const { domain, language, problem } = taskCase;
    this.tools = toolsFor(taskCase, rules);
    this.#case = taskCase;
    this.#rules = rules;
    this.#maxCalls = maxCalls;
    this.#session = domainNamed(domain).environment.open({ language, problem }, rules);
  }

  /** Calls that were carried out, or refused for their own fault. */
  get calls(): number {
    return this.#calls;
  }

  /** The agent asked for a call beyond its last. */
  get hitCap(): boolean {
    return this.#hitCap;
  }

  briefing(): Briefing {
    const { domain, language, problem, question } = this.#case;
    const system = domainNamed(domain).environment.systemPrompt({ language, problem }, this.#rules);
    return { system, question, tools: this.tools };
  }

  call(tool: string, args: unknown): ToolResult {
    if (this.#submission) return { text: EPISODE_OVER, misuse: true };
    if (this.#calls >= this.#maxCalls) {
      this.#hitCap = true;
      return { text: `All ${this.#maxCalls} tool calls are used up. Give your final answer now.`, misuse: true };
    }
    this.#calls++;
    return this.#session.call(tool, args);
  }

  /** Ends the episode. Only the first answer counts, so asking again tells nothing new. */
  submit(finalMessage: string): Submission {
    if (!this.#submission) {
      const answer = this.#session.answer(finalMessage);
      this.#submission = {
        answer,
        score: domainNamed(this.#case.domain).scoring.score(this.#case, answer, this.#rules),
      };
    }
    return this.#submission;
  }
}
