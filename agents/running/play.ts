import type { ChatRequest, Message, ModelClient } from "../../llm/client.js";
import { BadReply, ModelUnavailable } from "../../llm/errors.js";
import { isAboutJson, isModelsDoing } from "../../llm/refusals.js";
import type { Reply, Tokens, ToolCall } from "../../llm/reply.js";
import type { ToolResult } from "../../model/environment.js";
import { InputError, must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import type { BuiltInAgent } from "../../model/player.js";
import type { Case } from "../../model/task.js";
import { domainNamed } from "../../pipeline/domains.js";
import type { Episode } from "../episode.js";

/**
 * Why the agent stopped. `bad-call`: the server could not read the model's tool call. `refused`: it would not take
 * the conversation, as when that outgrew the context.
 */
export const ENDINGS = ["answered", "call-cap", "cut-off", "empty", "bad-call", "refused"] as const;
export type Ending = (typeof ENDINGS)[number];

/** A conversation as it grows. */
export class Transcript {
  readonly messages: Message[];
  readonly calls: (ToolResult & { readonly tool: string })[] = [];
  readonly #episode: Episode;
  turns = 0;
  tokens: Tokens = { input: 0, output: 0 };
  finalMessage = "";

  constructor(episode: Episode) {
    const { system, question } = episode.briefing();
    this.#episode = episode;
    this.messages = [
      { role: "system", content: system },
      { role: "user", content: question },
    ];
  }

  /** Adds the agent's turn, and carries out its calls in the order given. */
  add({ text, toolCalls, tokens, echo }: Pick<Reply, "text" | "toolCalls"> & Partial<Reply>): ToolResult[] {
    this.turns++;
    this.tokens = {
      input: this.tokens.input + (tokens?.input ?? 0),
      output: this.tokens.output + (tokens?.output ?? 0),
    };
    this.finalMessage = text;
    this.messages.push({ role: "assistant", content: text, ...(toolCalls.length > 0 && { toolCalls, echo }) });
    return toolCalls.map(({ id, name, arguments: args }) => {
      const result = this.#episode.call(name, args);
      this.calls.push({ tool: name, ...result });
      this.messages.push({ role: "tool", content: result.text, toolCallId: id });
      return result;
    });
  }

  /** The messages without what is only for the server. */
  get record(): Message[] {
    return this.messages.map((message) => (message.role === "assistant" ? { ...message, echo: undefined } : message));
  }
}

export interface Played {
  readonly transcript: Transcript;
  readonly ending: Ending;
  /** What the server said, if that ended it. */
  readonly note?: string;
}

/** Throws `ModelUnavailable` when the fault is the server's, and then nothing may be scored. */
export type Agent = (taskCase: Case, episode: Episode) => Promise<Played>;

export function builtInAgent(name: BuiltInAgent, solving: Solving): Agent {
  return async ({ domain, problem }, episode) => {
    const { wishesOf, agents } = domainNamed(domain).playing;
    const player = agents[name];
    if (!player)
      throw new InputError({
        cause: `The domain ${domain} has no agent called ${name}.`,
        fix: "Run another agent, or leave its tasks out with --domain.",
      });
    const transcript = new Transcript(episode);
    const call = (tool: string, args: unknown): ToolResult => {
      const toolCall: ToolCall = { id: `call_${transcript.turns}`, name: tool, arguments: JSON.stringify(args) };
      return must(transcript.add({ text: "", toolCalls: [toolCall] })[0]);
    };
    transcript.add({ text: player(wishesOf(problem), { call }, solving), toolCalls: [] });
    return { transcript, ending: episode.hitCap ? "call-cap" : "answered" };
  };
}

const TRIES_FOR_A_REPLY = 3;

async function replyTo(client: ModelClient, request: ChatRequest): Promise<Reply | BadReply> {
  for (let tries = 1; ; tries++) {
    try {
      return await client.chat(request);
    } catch (error) {
      if (!(error instanceof BadReply)) throw error;
      if (tries === TRIES_FOR_A_REPLY || error.reason === "refused" || error.reason === "cut-off") return error;
    }
  }
}

export type Sampling = Pick<ChatRequest, "model" | "temperature" | "maxTokens" | "stream" | "extra" | "signal">;

/** Less than the tools' definitions alone, so a lower count is not one of the whole prompt. */
const FEWEST_PROMPT_TOKENS = 500;
const CUT_CONTEXT =
  "The server's token count stopped growing while a conversation grew, so it seems to drop what does not fit in its context, and the scores are then too low. For Ollama, start it with OLLAMA_CONTEXT_LENGTH=131072.";

export function modelAgent(client: ModelClient, sampling: Sampling, onChange?: (change: string) => void): Agent {
  return async (_, episode) => {
    const transcript = new Transcript(episode);
    for (let promptTokens = 0; ; ) {
      const isLastChance = episode.hitCap;
      const reply = await replyTo(client, { ...sampling, messages: transcript.messages, tools: episode.tools });
      if (reply instanceof BadReply) {
        if (
          reply.reason === "malformed" ||
          (reply.reason === "refused" && !isModelsDoing(reply.message, transcript.turns))
        ) {
          throw new ModelUnavailable("outage", reply.message);
        }
        const isBadCall = reply.reason === "refused" && isAboutJson(reply.message);
        return { transcript, ending: isBadCall ? "bad-call" : reply.reason, note: reply.message };
      }
      if (reply.tokens.input >= FEWEST_PROMPT_TOKENS && reply.tokens.input <= promptTokens) onChange?.(CUT_CONTEXT);
      promptTokens = reply.tokens.input;
      transcript.add(reply);
      if (isLastChance) return { transcript, ending: "call-cap" };
      if (reply.toolCalls.length === 0) return { transcript, ending: reply.cutOff ? "cut-off" : "answered" };
    }
  };
}
