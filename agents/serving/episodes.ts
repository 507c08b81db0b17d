import { randomUUID } from "node:crypto";
import { Refusal } from "../../http/refusal.js";
import { distinct } from "../../model/collections.js";
import type { ToolDefinition, ToolResult } from "../../model/environment.js";
import type { Case } from "../../model/task.js";
import { domainNamed } from "../../pipeline/domains.js";
import { type Briefing, EPISODE_OVER, Episode, type Reward, rewardOf, type Submission } from "../episode.js";

export interface Terms {
  readonly reward: Reward;
  readonly maxCalls: number;
  readonly diagnostics?: boolean;
}

/** All that an agent learns of its answer. */
export interface Outcome {
  readonly reward: number;
  readonly passed: boolean;
  readonly calls: number;
}

/** Why an answer failed, for the trainer alone. */
export interface Diagnostics {
  readonly failed_checks: readonly string[];
  /** How much more it costs than the key, as a share of the key's total. Null unless it is valid and has a total. */
  readonly gap: number | null;
}

function diagnose(taskCase: Case, { answer, score }: Submission): Diagnostics {
  const failed = Object.keys(score.checks).filter((check) => !score.checks[check]);
  const gap = score.passed ? 0 : (domainNamed(taskCase.domain).playing.gap?.(taskCase, answer) ?? score.metrics.gap);
  return { failed_checks: distinct([...failed, ...score.failures.map(({ check }) => check)]), gap: gap ?? null };
}

/** An episode as a client may see it. Once it is over, it lets go of its task. */
export class ServedEpisode {
  readonly task: string;
  readonly tools: readonly ToolDefinition[];
  readonly #terms: Terms;
  #state: { readonly episode: Episode; readonly taskCase: Case } | { outcome: Outcome; diagnostics?: Diagnostics };

  constructor(taskCase: Case, terms: Terms) {
    const episode = new Episode(taskCase, { maxCalls: terms.maxCalls });
    this.task = taskCase.id;
    this.tools = episode.tools;
    this.#terms = terms;
    this.#state = { episode, taskCase };
  }

  get isOver(): boolean {
    return "outcome" in this.#state;
  }

  /** Once it is over, and only if the server was started with `diagnostics`. */
  get diagnostics(): Diagnostics | undefined {
    return "outcome" in this.#state ? this.#state.diagnostics : undefined;
  }

  /** Undefined once it is over. */
  briefing(): Briefing | undefined {
    return "episode" in this.#state ? this.#state.episode.briefing() : undefined;
  }

  call(tool: string, args: unknown): ToolResult {
    return "episode" in this.#state ? this.#state.episode.call(tool, args) : { text: EPISODE_OVER, misuse: true };
  }

  submit(finalMessage: string): Outcome {
    if ("outcome" in this.#state) return this.#state.outcome;
    const { episode, taskCase } = this.#state;
    const submission = episode.submit(finalMessage);
    const { score } = submission;
    const reward = rewardOf(taskCase.domain, score, this.#terms.reward);
    const outcome = { reward, passed: score.passed, calls: episode.calls };
    this.#state = { outcome, ...(this.#terms.diagnostics && { diagnostics: diagnose(taskCase, submission) }) };
    return outcome;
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

  /** An `id` that is given takes the place of its earlier episode. */
  open(taskCase: Case, id: string = randomUUID()): string {
    this.close(id);
    this.#expire();
    if (this.#entries.size >= this.#options.maxEpisodes) this.#makeRoom();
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
