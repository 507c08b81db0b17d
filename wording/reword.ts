import type { Message } from "../llm/client.js";
import { BadReply } from "../llm/errors.js";
import type { Random } from "../model/random.js";
import { checkWording, objections } from "./check.js";
import { draftPrompt, type Feedback, formFault, messageIn } from "./prompt.js";
import { type Reader, readBack, reasonsOf, type Subject, stopIfUnserved } from "./reader.js";
import { drawStyle, reordered } from "./style.js";

export interface Models extends Reader {
  readonly model: string;
  readonly attempts: number;
  readonly temperature?: number | undefined;
}

/** `no-draft`: the reply held no usable text. `unchecked`: it passed the rules, but no reading of it could be had. */
export const DRAFT_VERDICTS = ["accepted", "failed-rules", "failed-read-back", "unchecked", "no-draft"] as const;

export interface Draft {
  /** Absent with `no-draft`. */
  readonly text?: string;
  readonly verdict: (typeof DRAFT_VERDICTS)[number];
  readonly reasons: readonly string[];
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
  const reasons = await readBack(text, subject, models);
  if (reasons instanceof BadReply) return { draft: { text, verdict: "unchecked", reasons: reasonsOf(reasons) } };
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
