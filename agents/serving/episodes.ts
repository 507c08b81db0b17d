import { randomUUID } from "node:crypto";
import { Refusal } from "../../http/refusal.js";
import type { ToolDefinition, ToolResult } from "../../model/environment.js";
import type { Case } from "../../model/task.js";
import { type Briefing, EPISODE_OVER, Episode, type Reward, rewardOf } from "../episode.js";

export interface Terms {
  readonly reward: Reward;
  readonly maxCalls: number;
}

/** All that a client learns of its answer. */
export interface Outcome {
  readonly reward: number;
  readonly passed: boolean;
  readonly calls: number;
}

/** An episode as a client may see it. Once it is over, it lets go of its task. */
export class ServedEpisode {
  readonly task: string;
  readonly tools: readonly ToolDefinition[];
  readonly #domain: string;
  readonly #reward: Reward;
  #state: Episode | Outcome;

  constructor(taskCase: Case, { reward, maxCalls }: Terms) {
    const episode = new Episode(taskCase, { maxCalls });
    this.task = taskCase.id;
    this.tools = episode.tools;
    this.#domain = taskCase.domain;
    this.#reward = reward;
    this.#state = episode;
  }

  get isOver(): boolean {
    return !(this.#state instanceof Episode);
  }

  /** Undefined once it is over. */
  briefing(): Briefing | undefined {
    return this.#state instanceof Episode ? this.#state.briefing() : undefined;
  }

  call(tool: string, args: unknown): ToolResult {
    return this.#state instanceof Episode ? this.#state.call(tool, args) : { text: EPISODE_OVER, misuse: true };
  }

  submit(finalMessage: string): Outcome {
    if (this.#state instanceof Episode) {
      const { score } = this.#state.submit(finalMessage);
      this.#state = {
        reward: rewardOf(this.#domain, score, this.#reward),
        passed: score.passed,
        calls: this.#state.calls,
      };
    }
    return this.#state;
  }
}

export interface Capacity {
  readonly maxEpisodes: number;
  /** Seconds without a request, after which an episode is forgotten. */
  readonly expireAfter: number;
}

/** A server's episodes, by ids that can't be guessed. */
export class Episodes {
  /** The least recently used first. */
  readonly #entries = new Map<string, { readonly episode: ServedEpisode; readonly usedAt: number }>();
  readonly #options: Terms & Capacity;
  readonly #now: () => number;

  constructor(options: Terms & Capacity, now = (): number => performance.now()) {
    this.#options = options;
    this.#now = now;
  }

  get openCount(): number {
    this.#expire();
    return [...this.#entries.values()].filter(({ episode }) => !episode.isOver).length;
  }

  open(taskCase: Case): string {
    this.#expire();
    if (this.#entries.size >= this.#options.maxEpisodes) this.#makeRoom();
    const id = randomUUID();
    this.#entries.set(id, { episode: new ServedEpisode(taskCase, this.#options), usedAt: this.#now() });
    return id;
  }

  get(id: string): ServedEpisode {
    this.#expire();
    const episode = this.#entries.get(id)?.episode;
    if (!episode) {
      const { expireAfter } = this.#options;
      throw new Refusal(404, `There is no such episode. One expires after ${expireAfter} s without a request.`);
    }
    this.#entries.delete(id);
    this.#entries.set(id, { episode, usedAt: this.#now() });
    return episode;
  }

  close(id: string): void {
    this.#entries.delete(id);
  }

  #expire(): void {
    const oldest = this.#now() - this.#options.expireAfter * 1000;
    for (const [id, { usedAt }] of this.#entries) {
      if (usedAt > oldest) return;
      this.close(id);
    }
  }

  /** A finished episode is kept only so that a repeated request gets the same reward. */
  #makeRoom(): void {
    for (const [id, { episode }] of this.#entries) {
      if (!episode.isOver) continue;
      this.close(id);
      return;
    }
    const { maxEpisodes } = this.#options;
    throw new Refusal(
      429,
      `${maxEpisodes} episodes are open. Finish some, or start the server with more --max-episodes.`,
    );
  }
}
