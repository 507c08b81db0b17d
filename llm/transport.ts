import { setTimeout as sleep } from "node:timers/promises";
import type OpenAI from "openai";
import { InputError, messageOf } from "../model/errors.js";
import type { Endpoint } from "./endpoint.js";
import { BadReply, ModelUnavailable } from "./errors.js";
import { explanationOf } from "./explanation.js";
import { isBadCall } from "./refusals.js";
import { joinStream } from "./stream.js";

export interface Patience {
  /** Seconds for one request, body included. Default: 120. */
  readonly timeout?: number | undefined;
  /** Further tries after an outage or a 429. Default: 4. */
  readonly retries?: number | undefined;
  /** Told of each wait before it starts. */
  readonly onWait?: ((reason: string, seconds: number) => void) | undefined;
  /** Replaces the timer, for tests. */
  readonly wait?: ((milliseconds: number, signal?: AbortSignal) => Promise<void>) | undefined;
}

export const DEFAULT_TIMEOUT = 120;
export const DEFAULT_RETRIES = 4;
const FIRST_WAIT = 500;
const LONGEST_BACK_OFF = 30_000;
/** A server that asks for a longer wait is better come back to later. */
const LONGEST_WAIT = 300_000;
const LONGEST_MESSAGE = 300;

interface Failure {
  readonly status?: number | undefined;
  readonly message: string;
  /** Milliseconds. */
  readonly retryAfter?: number | undefined;
}

function retryAfterOf(headers: Headers | undefined): number | undefined {
  const exact = Number.parseFloat(headers?.get("retry-after-ms") ?? "");
  const header = headers?.get("retry-after")?.trim() ?? "";
  const wait = exact >= 0 ? exact : /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

function rootCause(error: unknown): string {
  if (error instanceof Error && error.cause) return rootCause(error.cause);
  return messageOf(error) || String((error as { code?: unknown }).code);
}

const isEmptyAccount = ({ status, message }: Failure): boolean =>
  status === 402 || /insufficient[_ ](?:quota|balance|credit)|arrearage|credit balance/i.test(message);

/** Why the server gave up in the middle of a reply, if it did. What came before that is not the model's answer. */
function brokenOff(body: unknown): string | undefined {
  const { finish_reason, native_finish_reason, error } =
    (body as { choices?: Record<string, unknown>[] } | null)?.choices?.[0] ?? {};
  if (!["error", "insufficient_system_resource", "abort"].includes(String(finish_reason))) return undefined;
  return [`the reply broke off with "${finish_reason}"`, native_finish_reason, error && explanationOf(error)]
    .filter(Boolean)
    .join(": ");
}

async function connect({ url, query, authorization }: Endpoint, seconds: number): Promise<OpenAI> {
  const [{ default: Client }, { Agent, fetch }] = await Promise.all([import("openai"), import("undici")]);
  class Explaining extends Client {
    // The library reads only a body's `error`, and reports any other JSON as "no body".
    protected override makeStatusError(
      status: number,
      body: object | undefined,
      text: string | undefined,
      headers: Headers,
    ): InstanceType<typeof Client.APIError> {
      return super.makeStatusError(status, {}, body ? explanationOf(body) : text, headers);
    }
  }
  return new Explaining({
    baseURL: url,
    apiKey: "unused",
    defaultHeaders: { Authorization: authorization },
    defaultQuery: query,
    maxRetries: 0,
    timeout: Math.ceil(seconds * 1000) + 1000,
    logLevel: "off",
    // Node's own fetch gives up after five minutes, whatever the time-out, and a model may think for longer.
    fetch: fetch as unknown as typeof globalThis.fetch,
    fetchOptions: { dispatcher: new Agent({ headersTimeout: 0, bodyTimeout: 0 }) as never },
  });
}

/** Sends requests, and tries again while the fault is the server's. */
export class Transport {
  readonly #endpoint: Endpoint;
  readonly #patience: Patience;
  #openai: Promise<OpenAI> | undefined;
  /** A `Retry-After` holds back every request, not only the one that got it. */
  #pause: Promise<unknown> = Promise.resolve();

  constructor(endpoint: Endpoint, patience: Patience) {
    this.#endpoint = endpoint;
    this.#patience = patience;
  }

  /** The body of a 200 reply, not yet validated. */
  async send(request: object, signal?: AbortSignal): Promise<unknown> {
    const { retries = DEFAULT_RETRIES, onWait, wait = (time) => sleep(time, undefined, { signal }) } = this.#patience;
    for (let retry = 0; ; retry++) {
      await this.#pause;
      const outcome = await this.#once(request, signal);
      if ("body" in outcome) return outcome.body;
      const problem = this.#unavailable(outcome, request);
      const time = outcome.retryAfter ?? Math.min(LONGEST_BACK_OFF, FIRST_WAIT * 2 ** retry);
      if (time > LONGEST_WAIT) {
        throw new ModelUnavailable(
          "throttled",
          `${problem.message} It asks for a wait of ${Math.ceil(time / 60_000)} minutes.`,
        );
      }
      if (retry >= retries) throw problem;
      onWait?.(problem.message, time / 1000);
      // An aborted wait ends early, and the next try then throws the signal's reason.
      const waiting = Promise.allSettled([wait(time, signal)]);
      if (outcome.retryAfter !== undefined) this.#pause = Promise.all([this.#pause, waiting]);
      await waiting;
    }
  }

  async #once(request: object, signal: AbortSignal | undefined): Promise<{ body: unknown } | Failure> {
    const { redact } = this.#endpoint;
    const seconds = this.#patience.timeout ?? DEFAULT_TIMEOUT;
    this.#openai ??= connect(this.#endpoint, seconds);
    const openai = await this.#openai;
    signal?.throwIfAborted();
    // The client's own time-out ends with the headers, and a body can stall too.
    const timeout = AbortSignal.timeout(Math.ceil(seconds * 1000));
    const brief = (text: string): string => redact(text).replace(/\s+/g, " ").slice(0, LONGEST_MESSAGE);
    try {
      const sent: unknown = await openai.chat.completions.create(
        request as OpenAI.ChatCompletionCreateParamsNonStreaming,
        {
          signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
        },
      );
      const body = "stream" in request && request.stream ? await joinStream(sent as AsyncIterable<unknown>) : sent;
      if (typeof body === "string" && body.trimStart().startsWith("<")) {
        return { message: "it sent a web page. Check the base URL, which usually ends in /v1" };
      }
      // Some gateways report a failure upstream with status 200.
      const { error, object, code } = (body ?? {}) as { error?: { code?: unknown }; object?: unknown; code?: unknown };
      if (!error && object !== "error") {
        const cause = brokenOff(body);
        return cause === undefined ? { body } : { message: brief(cause) };
      }
      return { status: Number(error?.code ?? code) || 502, message: brief(explanationOf(body)) };
    } catch (error) {
      signal?.throwIfAborted();
      if (timeout.aborted) return { message: `no answer within ${seconds} s (see --timeout)` };
      if (error instanceof SyntaxError) throw new BadReply("malformed", "The reply's body is not JSON.");
      const { status, headers } = error as { status?: number; headers?: Headers };
      const said = status ? messageOf(error).replace(/^\d+ /, "") : rootCause(error);
      return { status, message: brief(said), retryAfter: retryAfterOf(headers) };
    }
  }

  /** Throws where trying again cannot help. */
  #unavailable(failure: Failure, request: object): ModelUnavailable {
    const { status, message } = failure;
    const { url, authorization } = this.#endpoint;
    const said = `${status ? `${url} answered ${status}` : `No reply from ${url}`}: ${message.replace(/\.$/, "")}.`;
    // Some servers answer these with 500. Asking again would give a weak model tries that others don't get.
    if (isBadCall(message)) throw new BadReply("refused", said);
    if (isEmptyAccount(failure)) return new ModelUnavailable("quota", `The account is out of credit. ${said}`);
    if (status === 429) return new ModelUnavailable("throttled", said);
    if (status === 401 || status === 403) {
      throw new InputError({ cause: said, fix: `${authorization ? "Check" : "Set"} OPENAI_API_KEY.` });
    }
    if (
      status === 404 ||
      status === 405 ||
      /model_not_found|invalid model|model.{0,60}(?:not exist|not found)/i.test(message)
    ) {
      throw new InputError({
        cause: said,
        fix: "Check the model's name, and the base URL, which usually ends in /v1.",
      });
    }
    const isAboutFormat =
      "response_format" in request && (status === 501 || /response_format|schema|grammar/i.test(message));
    if (status !== undefined && (isAboutFormat || (status < 500 && status !== 408 && status !== 409)))
      throw new BadReply("refused", said);
    return new ModelUnavailable("outage", said);
  }
}
