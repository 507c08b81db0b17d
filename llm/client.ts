import { type Body, CONCESSIONS, type Concession, STREAMED } from "./concessions.js";
import type { Echo } from "./echo.js";
import { type EndpointOptions, endpointOf } from "./endpoint.js";
import { BadReply } from "./errors.js";
import { type Reply, replyOf, type ToolCall, tokensOf } from "./reply.js";
import { type Patience, Transport } from "./transport.js";

export type JsonSchema = Readonly<Record<string, unknown>>;

export type Message =
  | { readonly role: "system" | "user"; readonly content: string }
  | {
      readonly role: "assistant";
      readonly content: string;
      readonly toolCalls?: readonly ToolCall[];
      readonly echo?: Echo | undefined;
    }
  | { readonly role: "tool"; readonly content: string; readonly toolCallId: string };

export interface ChatRequest {
  readonly model: string;
  readonly messages: readonly Message[];
  readonly tools?:
    | readonly { readonly name: string; readonly description: string; readonly parameters: object }[]
    | undefined;
  /** Asked of the server where it can do it. Say in the prompt what is wanted too, and validate the reply. */
  readonly schema?: JsonSchema | undefined;
  readonly temperature?: number | undefined;
  readonly seed?: number | undefined;
  readonly maxTokens?: number | undefined;
  /** Ask for the reply in pieces. It is still returned whole. */
  readonly stream?: boolean | undefined;
  /** Further fields of the request's body, such as `reasoning_effort`. */
  readonly extra?: Readonly<Record<string, unknown>> | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface ClientOptions extends EndpointOptions, Patience {
  /** Told of each way in which requests had to differ from what was asked. It may be told the same twice. */
  readonly onChange?: ((change: string) => void) | undefined;
}

export interface Usage {
  /** Requests that were answered, usably or not. */
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Calls for which the server gave no counts. */
  readonly uncounted: number;
}

function wireMessage(message: Message): Body {
  const { role, content } = message;
  if (message.role === "tool") return { role, content, tool_call_id: message.toolCallId };
  if (message.role !== "assistant" || !message.toolCalls?.length) return { role, content };
  return {
    role,
    content,
    ...message.echo?.message,
    tool_calls: message.toolCalls.map(({ id, ...call }, index) => ({
      id,
      type: "function",
      function: call,
      ...message.echo?.calls[index],
    })),
  };
}

function bodyOf({ model, messages, tools, schema, temperature, seed, maxTokens, stream, extra }: ChatRequest): Body {
  return {
    model,
    messages: messages.map(wireMessage),
    ...(tools?.length && {
      tools: tools.map(({ name, description, parameters }) => ({
        type: "function",
        function: { name, description, parameters },
      })),
      parallel_tool_calls: true,
    }),
    ...(schema && { response_format: { type: "json_schema", json_schema: { name: "reply", strict: true, schema } } }),
    temperature,
    seed,
    max_tokens: maxTokens,
    ...(stream && STREAMED),
    ...extra,
  };
}

/**
 * Any OpenAI-compatible chat server. One client serves any number of requests at once.
 *
 * @example
 * const client = new ModelClient({ baseUrl: "http://localhost:11434/v1" });
 * const { text } = await client.chat({ model: "qwen3", messages: [{ role: "user", content: "Hello" }] });
 */
export class ModelClient {
  /** The server's address, without credentials. */
  readonly url: string;
  readonly #redact: (text: string) => string;
  readonly #transport: Transport;
  readonly #onChange: ClientOptions["onChange"];
  /** By model, the concessions that have worked. */
  readonly #conceded = new Map<string, readonly Concession[]>();
  readonly #usage = { calls: 0, inputTokens: 0, outputTokens: 0, uncounted: 0 };

  /** Throws `InputError` if no server is set. It sends nothing yet. */
  constructor(options: ClientOptions = {}) {
    const endpoint = endpointOf(options);
    this.url = endpoint.url;
    this.#redact = endpoint.redact;
    this.#onChange = options.onChange;
    this.#transport = new Transport(endpoint, options);
  }

  get usage(): Usage {
    return { ...this.#usage };
  }

  /**
   * Throws `BadReply` for an answer with nothing in it, `ModelUnavailable` when there is no answer after retries,
   * and `InputError` for a wrong key, model or address.
   */
  async chat(request: ChatRequest): Promise<Reply> {
    const body = await this.#send(request, this.#conceded.get(request.model) ?? []);
    const tokens = tokensOf(body);
    this.#usage.calls++;
    this.#usage.inputTokens += tokens?.input ?? 0;
    this.#usage.outputTokens += tokens?.output ?? 0;
    if (!tokens) this.#usage.uncounted++;
    return replyOf(body, this.#usage.calls, this.#redact);
  }

  async #send(request: ChatRequest, conceded: readonly Concession[]): Promise<unknown> {
    const body = conceded.reduce((sofar, { apply }) => apply(sofar), bodyOf(request));
    try {
      const reply = await this.#transport.send(body, request.signal);
      const known = this.#conceded.get(request.model) ?? [];
      const added = conceded.filter((concession) => !known.includes(concession));
      if (added.length > 0) this.#conceded.set(request.model, [...known, ...added]);
      for (const { change } of added) if (change) this.#onChange?.(change);
      return reply;
    } catch (error) {
      const complaint = error instanceof BadReply && error.reason === "refused" ? error.message : undefined;
      const next = CONCESSIONS.find((it) => complaint && !conceded.includes(it) && it.answers(body, complaint));
      if (!next) throw error;
      return this.#send(request, [...conceded.filter((it) => it !== next.replaces), next]);
    }
  }
}
