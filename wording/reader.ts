import type { Message, ModelClient } from "../llm/client.js";
import { BadReply, ModelUnavailable } from "../llm/errors.js";
import { jsonOf } from "../llm/json.js";
import { isFiltered } from "../llm/refusals.js";
import { InputError } from "../model/errors.js";
import type { Language } from "../model/language.js";
import type { Request } from "../model/request.js";
import type { Secret, Wish } from "../model/wish.js";
import { differences, unconfirmed } from "./compare.js";
import { houseRules, readingParser, readingPrompt, readingSchema, type Vocabulary } from "./read-back.js";

/** One task's question in one language, as data. */
export interface Subject {
  readonly language: Language;
  readonly wishes: readonly Wish[];
  readonly secrets: readonly Secret[];
  readonly request: Request;
  readonly vocabulary: Vocabulary;
}

/** The model that reads questions back. */
export interface Reader {
  readonly client: ModelClient;
  readonly checkModel: string;
  readonly maxTokens?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Tries for a well-formed reading of one text. */
const READINGS = 3;

/**
 * A server that will not take a request as we first write it, with nothing to object to in its content, would refuse
 * every task's. That is no fault of this task, which must not be flagged for it.
 */
export function stopIfUnserved(error: BadReply): void {
  if (error.reason === "refused" && !isFiltered(error.message)) throw new ModelUnavailable("outage", error.message);
}

/**
 * How what a model reads in a text differs from what its task asks, a sentence for each difference. Other people's
 * questions need not state our house rules, so `needsHouseRules` can be turned off.
 */
export async function readBack(
  text: string,
  { vocabulary, wishes, request }: Subject,
  { client, checkModel: model, maxTokens, signal }: Reader,
  { needsHouseRules = true } = {},
): Promise<string[] | BadReply> {
  const usual = houseRules(wishes);
  const asks = needsHouseRules && usual.length > 0;
  const [prompt, schema] = [readingPrompt(text, vocabulary, usual, asks), readingSchema(vocabulary, asks)];
  let correction: Message[] = [];
  for (let tries = 1; ; tries++) {
    let answer: string | undefined;
    try {
      const messages = [...prompt, ...correction];
      const reply = await client.chat({ model, messages, schema, temperature: 0, maxTokens, signal });
      answer = reply.text;
      const reading = jsonOf(reply, readingParser(vocabulary));
      const whole = wishes.flatMap(({ constraint, sentence }) => (asks && constraint === undefined ? [sentence] : []));
      return [...differences(reading, request, wishes, vocabulary), ...unconfirmed(reading, whole)];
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

/** Why a read-back did not establish a text's meaning. None if it did. */
export const reasonsOf = (outcome: string[] | BadReply): string[] =>
  outcome instanceof BadReply ? [`It could not be read back. ${outcome.message}`] : outcome;

/** A question whose meaning is known. */
export interface Trial extends Subject {
  readonly text: string;
}

/** Throws `InputError` unless the reader gets most of these right. It stops as soon as that is settled. */
export async function tryReader(trials: readonly Trial[], reader: Reader): Promise<void> {
  const misread: string[] = [];
  for (const [done, trial] of trials.entries()) {
    if (done - misread.length > trials.length / 2) return;
    const [reason] = reasonsOf(await readBack(trial.text, trial, reader));
    if (reason) misread.push(reason);
    if (misread.length >= trials.length / 2) {
      throw new InputError({
        cause: `The model "${reader.checkModel}" misread ${misread.length} of ${done + 1} template questions, whose meaning is known, so it cannot check others. The first mistake: ${misread[0]}`,
        fix: "Name a stronger model with --check-model.",
      });
    }
  }
}
