import { ECHOED_FIELDS, type Echo, echoes, withoutEchoes } from "./echo.js";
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
  /** Further fields of the request's body, such as `reasoning_effort`. */
  readonly extra?: Readonly<Record<string, unknown>> | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Usage {
  /** Requests that were answered, usably or not. */
  readonly calls: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Calls for which the server gave no counts. */
  readonly uncounted: number;
}

type Body = Record<string, unknown>;

interface Concession {
  /** Whether it may answer the server's complaint about this body. */
  answers(body: Body, complaint: string): boolean;
  apply(body: Body): Body;
}

const without = (field: string): Concession => ({
  answers: (body, complaint) => body[field] !== undefined && complaint.includes(field),
  apply: ({ [field]: _dropped, ...body }) => body,
});
const withoutEchoed = (fields: readonly string[], about: RegExp): Concession => ({
  answers: (body, complaint) => about.test(complaint) && echoes(body.messages as Body[], fields),
  apply: (body) => ({ ...body, messages: withoutEchoes(body.messages as Body[], fields) }),
});
const UNKNOWN_FIELD = /(unknown|unrecogni[sz]ed|unexpected|unsupported|extra|additional) ?(field|propert|input|key)/i;
const formatOf = (body: Body): unknown => (body.response_format as { type: string } | undefined)?.type;

/** What servers and models are known to refuse, and what to send instead. */
const CONCESSIONS: readonly Concession[] = [
  ...ECHOED_FIELDS.map((field) => withoutEchoed([field], new RegExp(`\\b${field}\\b`))),
  ...["temperature", "seed", "parallel_tool_calls"].map(without),
  {
    answers: (body, complaint) => body.max_tokens !== undefined && complaint.includes("max_completion_tokens"),
    apply: ({ max_tokens, ...body }) => ({ ...body, max_completion_tokens: max_tokens }),
  },
  {
    answers: (body, complaint) => body.enable_thinking === undefined && complaint.includes("enable_thinking"),
    apply: (body) => ({ ...body, enable_thinking: false }),
  },
  {
    answers: (body) => formatOf(body) === "json_schema",
    apply: (body) => (formatOf(body) ? { ...body, response_format: { type: "json_object" } } : body),
  },
  { ...without("response_format"), answers: (body) => formatOf(body) === "json_object" },
  // Not on any refusal: a full context would then cost every later request its reasoning.
  withoutEchoed(ECHOED_FIELDS, UNKNOWN_FIELD),
];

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

function bodyOf({ model, messages, tools, schema, temperature, seed, maxTokens, extra }: ChatRequest): Body {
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
  /** By model, the concessions that have worked. */
  readonly #conceded = new Map<string, readonly Concession[]>();
  readonly #usage = { calls: 0, inputTokens: 0, outputTokens: 0, uncounted: 0 };

  /** Throws `InputError` if no server is set. It sends nothing yet. */
  constructor(options: EndpointOptions & Patience = {}) {
    const endpoint = endpointOf(options);
    this.url = endpoint.url;
    this.#redact = endpoint.redact;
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
      if (conceded.length > (this.#conceded.get(request.model)?.length ?? 0))
        this.#conceded.set(request.model, conceded);
      return reply;
    } catch (error) {
      const complaint = error instanceof BadReply && error.reason === "refused" ? error.message : undefined;
      const next = CONCESSIONS.find((it) => complaint && !conceded.includes(it) && it.answers(body, complaint));
      if (!next) throw error;
      return this.#send(request, [...conceded, next]);
    }
  }
}
