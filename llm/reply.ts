import { z } from "zod";
import { type Echo, echoOf } from "./echo.js";
import { BadReply } from "./errors.js";

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  /** As the model wrote them, which need not be valid JSON. */
  readonly arguments: string;
}

export interface Tokens {
  readonly input: number;
  readonly output: number;
}

export interface Reply {
  /** Without the model's reasoning. Empty only when there are tool calls. */
  readonly text: string;
  readonly toolCalls: readonly ToolCall[];
  /** It stopped at the length limit. */
  readonly cutOff: boolean;
  readonly tokens: Tokens;
  /** To go back in the assistant's message, with its tool calls. */
  readonly echo?: Echo | undefined;
}

const count = z.number().nonnegative().catch(0);
const usageSchema = z.object({ usage: z.object({ prompt_tokens: count, completion_tokens: count }) });

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.looseObject({
    content: z.union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))]).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z
      .array(
        z.looseObject({
          id: z.string().nullish(),
          function: z.object({ name: z.string(), arguments: z.unknown().optional() }),
        }),
      )
      .nullish(),
  }),
});
const completionSchema = z.object({ choices: z.tuple([choiceSchema], z.unknown()) });

/** Undefined if the server does not count. */
export function tokensOf(body: unknown): Tokens | undefined {
  const usage = usageSchema.safeParse(body).data?.usage;
  return usage && { input: usage.prompt_tokens, output: usage.completion_tokens };
}

/** Some chat templates put the opening tag in the prompt, and a reply that is cut off lacks the closing one. */
export function withoutThinking(content: string): string {
  return (content.split(/<\/think(?:ing)?>/i).at(-1) ?? "").split(/<think(?:ing)?>/i)[0]?.trim() ?? "";
}

/** `serial` tells this reply from the client's others, for tool calls that come without an id. */
export function replyOf(body: unknown, serial: number, redact: (text: string) => string): Reply {
  const choice = completionSchema.safeParse(body).data?.choices[0];
  if (!choice) throw new BadReply("malformed", "The reply holds no choice with a message.");
  const { content, refusal, tool_calls } = choice.message;
  const parts = Array.isArray(content) ? content.map((part) => (part.type === "text" ? part.text : "")) : [content];
  const text = redact(withoutThinking(parts.join("")));
  const toolCalls = (tool_calls ?? []).map(({ id, function: call }, index) => ({
    id: id || `call_${serial}_${index}`,
    name: redact(call.name),
    arguments: redact(typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments ?? {})),
  }));
  const cutOff = choice.finish_reason === "length";
  if (choice.finish_reason === "content_filter")
    throw new BadReply("refused", "The server's content filter stopped the reply.");
  const echo = echoOf(choice.message, tool_calls ?? []);
  if (text !== "" || toolCalls.length > 0)
    return { text, toolCalls, cutOff, tokens: tokensOf(body) ?? { input: 0, output: 0 }, ...(echo && { echo }) };
  if (cutOff) throw new BadReply("cut-off", "The reply reached the length limit before it said anything.");
  throw new BadReply("empty", refusal ? `The model declined: ${redact(refusal)}` : "The reply is empty.");
}
