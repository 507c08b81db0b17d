import type { Message, ModelClient } from "../llm/client.js";
import { BadReply, ModelUnavailable } from "../llm/errors.js";
import { jsonOf } from "../llm/json.js";
import { isFiltered } from "../llm/refusals.js";
import type { Language } from "../model/language.js";
import type { Random } from "../model/random.js";
import type { Request } from "../model/request.js";
import type { Secret, Wish } from "../model/wish.js";
import { checkWording, objections } from "./check.js";
import { differences, unconfirmed } from "./compare.js";
import { draftPrompt, type Feedback, formFault, messageIn } from "./prompt.js";
import { houseRules, type Reading, readingParser, readingPrompt, readingSchema, type Vocabulary } from "./read-back.js";
import { drawStyle, reordered } from "./style.js";

/** One task's question in one language, as data. */
export interface Subject {
  readonly language: Language;
  readonly wishes: readonly Wish[];
  readonly secrets: readonly Secret[];
  readonly request: Request;
  readonly vocabulary: Vocabulary;
}

export interface Models {
  readonly client: ModelClient;
  readonly model: string;
  readonly checkModel: string;
  readonly attempts: number;
  readonly temperature?: number | undefined;
  readonly maxTokens?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** `no-draft`: the reply held no usable text. `unchecked`: it passed the rules, but no reading of it could be had. */
export const DRAFT_VERDICTS = ["accepted", "failed-rules", "failed-read-back", "unchecked", "no-draft"] as const;

export interface Draft {
  /** Absent with `no-draft`. */
  readonly text?: string;
  readonly verdict: (typeof DRAFT_VERDICTS)[number];
  readonly reasons: readonly string[];
}

/** Tries for a well-formed reading of one draft. */
export const READINGS = 3;

/**
 * A server that will not take a request as we first write it, with nothing to object to in its content, would refuse
 * every task's. That is no fault of this task, which must not be flagged for it.
 */
function stopIfUnserved(error: BadReply): void {
  if (error.reason === "refused" && !isFiltered(error.message)) throw new ModelUnavailable("outage", error.message);
}

async function readBack(
  text: string,
  { vocabulary, wishes }: Subject,
  unsure: readonly string[],
  models: Models,
): Promise<Reading | BadReply> {
  const { client, checkModel: model, maxTokens, signal } = models;
  const prompt = readingPrompt(text, vocabulary, houseRules(wishes), unsure);
  let correction: Message[] = [];
  for (let tries = 1; ; tries++) {
    let answer: string | undefined;
    try {
      const messages = [...prompt, ...correction];
      const reply = await client.chat({
        model,
        messages,
        schema: readingSchema(vocabulary, unsure),
        temperature: 0,
        maxTokens,
        signal,
      });
      answer = reply.text;
      return jsonOf(reply, readingParser(vocabulary));
    } catch (error) {
      if (!(error instanceof BadReply)) throw error;
      if (tries === 1) stopIfUnserved(error);
      if (tries === READINGS || error.reason === "refused") return error;
      correction = [
        { role: "assistant", content: answer || "…" },
        { role: "user", content: `${error.message} Reply with the JSON object alone.` },
      ];
    }
  }
}

/** Both checks of a text: by rules, and if it passes them, by reading it back. */
async function judge(text: string, subject: Subject, models: Models): Promise<{ draft: Draft; feedback?: Feedback }> {
  const check = checkWording({ text, ...subject });
  const form = formFault(text, subject.wishes);
  const faults = [...(form ? [form] : []), ...objections(check).map(({ message }) => message)];
  if (faults.length > 0) {
    const draft = { text, verdict: "failed-rules", reasons: faults } as const;
    // To say what leaked would tell the model that it had guessed right, so it starts afresh.
    return check.problems.some(({ code }) => code === "leak") ? { draft } : { draft, feedback: draft };
  }
  const unsure = houseRules(subject.wishes.filter((_, index) => check.doubts.some(({ wish }) => wish === index)));
  const reading = await readBack(text, subject, unsure, models);
  if (reading instanceof BadReply)
    return { draft: { text, verdict: "unchecked", reasons: [`It could not be read back. ${reading.message}`] } };
  const reasons = [
    ...differences(reading, subject.request, subject.wishes, subject.vocabulary),
    ...unconfirmed(reading, unsure),
  ];
  return {
    draft: { text, verdict: reasons.length > 0 ? "failed-read-back" : "accepted", reasons },
    feedback: { text, reasons },
  };
}

export function promptFor({ wishes, language }: Subject, random: Random, feedback?: Feedback): Message[] {
  return draftPrompt(
    reordered(wishes, random.fork("order")),
    language,
    drawStyle(language, random.fork("style")),
    feedback,
  );
}

/** Drafts with their verdicts, until one is accepted or the attempts are used up. */
export async function* draftsFor(subject: Subject, models: Models, random: Random): AsyncGenerator<Draft> {
  const { client, model, attempts, temperature, maxTokens, signal } = models;
  let feedback: Feedback | undefined;
  for (let attempt = 0; attempt < attempts; attempt++) {
    let text: string;
    try {
      const seed = random.fork("seed", attempt).integer(0, 2 ** 31 - 1);
      const reply = await client.chat({
        model,
        messages: promptFor(subject, random, feedback),
        seed,
        temperature,
        maxTokens,
        signal,
      });
      if (reply.cutOff) throw new BadReply("cut-off", "The reply was cut off at the length limit.");
      text = messageIn(reply.text);
    } catch (error) {
      if (!(error instanceof BadReply)) throw error;
      if (!feedback) stopIfUnserved(error);
      yield { verdict: "no-draft", reasons: [error.message] };
      continue;
    }
    const judged = await judge(text, subject, models);
    yield judged.draft;
    // Another draft would meet the same reader.
    if (judged.draft.verdict === "accepted" || judged.draft.verdict === "unchecked") return;
    feedback = judged.feedback;
  }
}
