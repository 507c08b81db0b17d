import type { Message } from "../../llm/client.js";
import { sumOf } from "../../model/collections.js";
import { Random } from "../../model/random.js";
import type { Workspace } from "../../store/workspace.js";
import { houseRules, readingPrompt } from "../../wording/read-back.js";
import { promptFor } from "../../wording/reword.js";
import { subjectOf } from "../read-back/checker.js";
import type { Job } from "./select.js";

export interface Cost {
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

/** Neither counts the reader's trial, a model's reasoning, malformed readings, or what a server charges for the JSON schema. */
export interface Estimate {
  /** If every first draft is accepted. */
  readonly least: Cost;
  /** If every attempt is used, and each is read back. */
  readonly most: Cost;
}

const TASKS_SAMPLED = 100;
/** A colloquial question against the template's. */
const GROWTH = 1.3;

/** About four characters of English to a token, and one and a half of Chinese. */
function tokensIn(text: string): number {
  const chinese = text.match(/[\u3000-\u9fff\uff00-\uffef]/g)?.length ?? 0;
  return chinese / 1.5 + (text.length - chinese) / 4;
}
const tokensOf = (messages: readonly Message[]): number => sumOf(messages, ({ content }) => tokensIn(content));

export function estimate(workspace: Workspace, jobs: readonly Job[], attempts: number): Estimate {
  const questions = sumOf(jobs, ({ languages }) => languages.length);
  const samples = new Random("estimate").sample(jobs, TASKS_SAMPLED).flatMap(({ id, languages }) => {
    const task = workspace.task(id);
    return languages.map((language) => {
      const subject = subjectOf(task, language);
      const draft = GROWTH * tokensIn(task.wording[language]?.text ?? "");
      const reading = tokensOf(readingPrompt("", subject.vocabulary, houseRules(subject.wishes)));
      const input = tokensOf(promptFor(subject, new Random(id))) + reading + draft;
      return { input, output: draft + tokensIn(JSON.stringify(subject.request, null, 1)), draft };
    });
  });
  const total = (part: "input" | "output" | "draft"): number =>
    Math.round((sumOf(samples, (sample) => sample[part]) / Math.max(1, samples.length)) * questions);
  const cost = (rounds: number): Cost => ({
    calls: 2 * questions * rounds,
    // A retry also carries the draft before it.
    inputTokens: total("input") * rounds + total("draft") * (rounds - 1),
    outputTokens: total("output") * rounds,
  });
  return { least: cost(1), most: cost(attempts) };
}
