import { ECHOED_FIELDS, echoes, withoutEchoes } from "./echo.js";
import { isAboutJson } from "./refusals.js";

export type Body = Record<string, unknown>;

export interface Concession {
  /** Whether it may answer the server's complaint about this body. */
  answers(body: Body, complaint: string): boolean;
  apply(body: Body): Body;
  /** What the user is told, unless the model answers just as it would have. */
  readonly change?: string;
  /** An earlier answer to the same complaint, which did not help. */
  readonly replaces?: Concession;
}

const without = (field: string): Concession => ({
  answers: (body, complaint) => body[field] !== undefined && complaint.includes(field),
  apply: ({ [field]: _dropped, ...body }) => body,
});
const withoutEchoed = (fields: readonly string[], about: RegExp): Concession => ({
  answers: (body, complaint) => about.test(complaint) && echoes(body.messages as Body[], fields),
  apply: (body) => ({ ...body, messages: withoutEchoes(body.messages as Body[], fields) }),
  change: "The server refused the model's own reasoning, so it was not sent back with tool results.",
});
const UNKNOWN_FIELD = /(unknown|unrecogni[sz]ed|unexpected|unsupported|extra|additional) ?(field|propert|input|key)/i;
const formatOf = (body: Body): unknown => (body.response_format as { type: string } | undefined)?.type;

export const STREAMED = { stream: true, stream_options: { include_usage: true } };

interface SentMessage {
  readonly tool_calls?: readonly { readonly function: { readonly arguments: string } }[];
}

function isJsonObject(text: string): boolean {
  try {
    return JSON.parse(text)?.constructor === Object;
  } catch {
    return false;
  }
}

/** The model has been told of its slip, and may mend it if the server will only take the conversation. */
const quoteMalformedCalls: Concession = {
  answers: (body, complaint) =>
    isAboutJson(complaint) &&
    (body.messages as SentMessage[]).some(({ tool_calls }) =>
      tool_calls?.some((call) => !isJsonObject(call.function.arguments)),
    ),
  apply: (body) => ({
    ...body,
    messages: (body.messages as SentMessage[]).map((message) => ({
      ...message,
      tool_calls: message.tool_calls?.map((call) => {
        const quoted = JSON.stringify({ malformed_arguments: call.function.arguments });
        return isJsonObject(call.function.arguments)
          ? call
          : { ...call, function: { ...call.function, arguments: quoted } };
      }),
    })),
  }),
  change: "The server refused the model's own malformed tool calls, so they were sent back quoted inside valid JSON.",
};

const stream: Concession = {
  answers: (body, complaint) => body.stream === undefined && /\bstream|enable_thinking/i.test(complaint),
  apply: (body) => ({ ...body, ...STREAMED }),
  change: "The server would not answer in one piece, so its replies were streamed.",
};

/** What servers and models are known to refuse, and what to send instead. */
export const CONCESSIONS: readonly Concession[] = [
  ...ECHOED_FIELDS.map((field) => withoutEchoed([field], new RegExp(`\\b${field}\\b`))),
  ...["temperature", "seed", "parallel_tool_calls"].map((field) => ({
    ...without(field),
    change: `The server refused ${field}, so it was not sent, and the server's default applied.`,
  })),
  without("stream_options"),
  {
    answers: (body, complaint) => body.max_tokens !== undefined && complaint.includes("max_completion_tokens"),
    apply: ({ max_tokens, ...body }) => ({ ...body, max_completion_tokens: max_tokens }),
  },
  // Some models think only when they are streamed, so this comes before turning their thinking off.
  stream,
  {
    answers: (body, complaint) => body.enable_thinking === undefined && complaint.includes("enable_thinking"),
    apply: (body) => ({ ...body, enable_thinking: false }),
    change: "The server demanded enable_thinking: false, so the model answered without thinking.",
    replaces: stream,
  },
  {
    answers: (body) => formatOf(body) === "json_schema",
    apply: (body) => (formatOf(body) ? { ...body, response_format: { type: "json_object" } } : body),
  },
  { ...without("response_format"), answers: (body) => formatOf(body) === "json_object" },
  quoteMalformedCalls,
  // Not on any refusal: a full context would then cost every later request its reasoning.
  withoutEchoed(ECHOED_FIELDS, UNKNOWN_FIELD),
];
