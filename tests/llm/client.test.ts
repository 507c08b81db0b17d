import { setTimeout as sleep } from "node:timers/promises";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { ModelClient } from "../../llm/client.js";
import { endpointOf } from "../../llm/endpoint.js";
import { jsonOf } from "../../llm/json.js";
import { completion, failure, mockModel, toolCalls } from "../support/mock-llm.js";

const KEY = "sk-made-up-0123456789";
const HELLO = { model: "m", messages: [{ role: "user", content: "Hello" }] };

async function connect(answer, options = {}) {
  const server = await mockModel(answer);
  const waits = [];
  const wait = async (time) => void waits.push(time);
  return { ...server, waits, client: new ModelClient({ baseUrl: server.baseUrl, apiKey: "", wait, ...options }) };
}

describe("the address and the key", () => {
  it("refuses to start with neither", () => {
    expect(() => endpointOf({}, {})).toThrow(/No model server is set/);
    expect(() => endpointOf({ baseUrl: "" }, { OPENAI_API_KEY: KEY })).toThrow(/No model server is set/);
  });

  it("reads the environment, and forgives a pasted path", () => {
    const env = { OPENAI_BASE_URL: " http://127.0.0.1:1/v1/chat/completions/ ", OPENAI_API_KEY: `${KEY}\n` };
    expect(endpointOf({}, env)).toMatchObject({ url: "http://127.0.0.1:1/v1", authorization: `Bearer ${KEY}` });
  });

  it("does not repeat a bad address or key", () => {
    expect(() => endpointOf({ baseUrl: "me:hunter2222@localhost" }, {})).toThrow(/^(?!.*hunter).*not an http/);
    expect(() => endpointOf({ baseUrl: "http://127.0.0.1:1", apiKey: "hunter 2" }, {})).toThrow(/^(?!.*hunter).*space/);
  });

  it("sends no key to a server that needs none", async () => {
    const { client, requests } = await connect(["Hi"]);
    await client.chat(HELLO);
    expect(requests[0].headers.authorization).toBeUndefined();
  });

  it("blots out a key that the server echoes", async () => {
    const { client, requests } = await connect([`Your key is ${KEY}`, failure(401, `Bad key ${KEY}`)], { apiKey: KEY });
    expect((await client.chat(HELLO)).text).toBe("Your key is [redacted]");
    await expect(client.chat(HELLO)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(/Bad key \[redacted\]/),
    });
    expect(requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${KEY}`, `Bearer ${KEY}`]);
  });

  it("uses credentials in the address, and never shows them", async () => {
    const { baseUrl, requests } = await mockModel([failure(403, "no entry for pass/word-1 or token-123456")]);
    const client = new ModelClient({ baseUrl: `${baseUrl.replace("//", "//me:pass%2Fword-1@")}?key=token-123456` });
    const error = await client.chat(HELLO).catch((thrown) => thrown);
    expect(`${client.url} ${error.message} ${error.stack}`).not.toMatch(/word-1|token-1/);
    expect(requests[0].headers.authorization).toBe(`Basic ${btoa("me:pass/word-1")}`);
    expect(requests[0].url).toBe("/v1/chat/completions?key=token-123456");
  });
});

describe("an unwilling server", () => {
  const empty = failure(429, "You exceeded your current quota", { code: "insufficient_quota" });

  it("is tried again, with longer waits", async () => {
    const { client, waits } = await connect([empty, empty, "hang up", failure(503, "busy"), "Hi"]);
    expect((await client.chat(HELLO)).text).toBe("Hi");
    expect(waits).toEqual([500, 1000, 2000, 4000]);
    expect(client.usage).toEqual({ calls: 1, inputTokens: 10, outputTokens: 5, uncounted: 0 });
  });

  it.each([
    ["quota", empty],
    ["throttled", failure(429, "Slow down")],
    ["outage", failure(500, "Oops")],
    ["outage", { status: 200, body: { error: { message: "Upstream is down" } } }],
    ["outage", "stall"],
  ])("is given up on: %s", async (reason, reply) => {
    const { client, waits } = await connect([reply], { retries: 1, ...(reply === "stall" && { timeout: 0.05 }) });
    await expect(client.chat(HELLO)).rejects.toMatchObject({ name: "ModelUnavailable", reason });
    expect(waits).toHaveLength(1);
  });

  it.each([
    [400, { object: "error", message: `No ${KEY}`, code: 400 }, "400: No [redacted]."],
    [200, { object: "error", message: "No", code: 400 }, "400: No."],
    [422, { detail: "No" }, "422: No."],
    [422, { detail: [{ loc: ["body", "n"], msg: "Too big", input: "long" }] }, "422: body.n: Too big."],
    [400, { error: "Bad Request", message: "No" }, "400: Bad Request: No."],
    [400, [{ error: { message: "No", code: "odd_request" } }], "400: odd_request: No."],
    [400, { error: { message: "Upstream", metadata: { raw: "No" } } }, "400: Upstream: No."],
    [500, { why: KEY }, '500: {"why":"[redacted]"}.'],
    [502, "Bad gateway", "502: Bad gateway."],
  ])("has its explanation shown: %i %j", async (status, body, shown) => {
    const { client } = await connect([{ status, body }], { apiKey: KEY, retries: 0 });
    await expect(client.chat(HELLO)).rejects.toThrow(`answered ${shown}`);
  });

  it("has its whole time-out, however soon Node's own fetch would give up", async () => {
    const usual = getGlobalDispatcher();
    onTestFinished(() => setGlobalDispatcher(usual));
    setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
    const { client } = await connect(() => sleep(1500, "Hi"), { retries: 0 });
    expect((await client.chat(HELLO)).text).toBe("Hi");
  });

  it("is waited for as long as it asks, within reason", async () => {
    const retryIn = (value) => failure(429, "Slow down", { headers: { "retry-after": value } });
    const { client, waits } = await connect([retryIn("7"), retryIn(new Date(0).toUTCString()), retryIn("3600")]);
    await expect(client.chat(HELLO)).rejects.toThrow(/a wait of 60 minutes/);
    expect(waits).toEqual([7000, 0]);
  });

  it("is not waited for after an abort", async () => {
    const stop = new AbortController();
    const slow = failure(429, "Slow down", { headers: { "retry-after": "200" } });
    const { client } = await connect([slow], { wait: undefined, onWait: () => stop.abort(new Error("Stopped")) });
    await expect(client.chat({ ...HELLO, signal: stop.signal })).rejects.toThrow("Stopped");
  });

  it("is asked for less until it agrees, and that is remembered", async () => {
    const { client, requests } = await connect((body) => {
      if (body.temperature !== undefined) return failure(400, "Unsupported value: 'temperature'");
      if (body.max_tokens) return failure(400, "Use 'max_completion_tokens' instead");
      return body.response_format ? failure(422, "Unknown field") : "{}";
    });
    const request = { ...HELLO, schema: { type: "object" }, temperature: 0, maxTokens: 9 };
    await client.chat(request);
    await client.chat(request);
    expect(requests.map(({ body }) => body.response_format?.type).slice(2)).toEqual([
      "json_schema",
      "json_object",
      undefined,
      undefined,
    ]);
    expect(requests.at(-1).body).toEqual({ ...HELLO, max_completion_tokens: 9 });
  });
});

describe("a reply", () => {
  it.each([
    ["empty", completion({ content: null, reasoning_content: "Let me think" })],
    ["empty", completion("<think>Only thoughts</think>\n")],
    ["cut-off", completion("<think>Still thinking", { finishReason: "length" })],
    ["malformed", { status: 200, body: { choices: [] } }],
    ["malformed", { status: 200, body: "{ not JSON" }],
    ["malformed", { status: 200, headers: { "content-type": "text/plain" }, body: "OK" }],
    ["refused", failure(400, "The context is too long")],
  ])("is bad, not an outage: %s", async (reason, reply) => {
    const { client, requests } = await connect([reply]);
    await expect(client.chat(HELLO)).rejects.toMatchObject({ name: "BadReply", reason });
    expect(requests).toHaveLength(1);
  });

  it.each(["<think>Hm {}</think>\n\nHi", "Hm.</think>Hi", [{ type: "text", text: "Hi" }]])(
    "is read from %j",
    async (content) => {
      const { client } = await connect([completion({ content })]);
      expect((await client.chat(HELLO)).text).toBe("Hi");
    },
  );

  it("carries parallel tool calls there and back", async () => {
    const { client, requests } = await connect([toolCalls(["a", { x: 1 }], ["b", "{oops"]), "Done"]);
    const tools = [{ name: "a", description: "A", parameters: { type: "object" } }];
    const reply = await client.chat({ ...HELLO, tools });
    expect(reply.toolCalls.map((call) => call.arguments)).toEqual(['{"x":1}', "{oops"]);
    const messages = [
      { role: "assistant", content: "", toolCalls: reply.toolCalls },
      { role: "tool", content: "1", toolCallId: "call_0" },
    ];
    await client.chat({ model: "m", messages, tools });
    expect(requests[1].body).toMatchObject({
      tools: [{ type: "function", function: tools[0] }],
      messages: [
        { tool_calls: [{ id: "call_0", function: { name: "a" } }, { id: "call_1" }] },
        { tool_call_id: "call_0" },
      ],
    });
  });

  it("gives JSON only if it is whole and of the right form", () => {
    const read = (text, cutOff = false) => jsonOf({ text, cutOff }, z.object({ a: z.number() }));
    expect(read('Sure:\n```json\n{"a": 1}\n```')).toEqual({ a: 1 });
    expect(() => read("It all looks fine.")).toThrow(/no JSON/);
    expect(() => read('{"b": 1}')).toThrow(/a: /);
    expect(() => read('{"a": 1} {"a": 2}')).toThrow(/not valid JSON/);
    expect(() => read('{"a": 1}', true)).toThrow(/cut off/);
  });
});

describe("reasoning and signatures", () => {
  const extra_content = { google: { thought_signature: "abc" } };
  const call = { id: "a", type: "function", function: { name: "f", arguments: "{}" } };
  const bare = { role: "assistant", content: "", tool_calls: [call] };
  const signed = { ...bare, tool_calls: [{ ...call, extra_content }] };
  const whole = { ...signed, reasoning_content: "Hm" };

  /** The assistant's message as it was sent, each time, over two further requests. */
  async function sentBack(...replies) {
    const { client, requests } = await connect([completion({ ...whole, reasoning: null, audio: 1 }), ...replies, "Hi"]);
    const { text, toolCalls: calls, echo } = await client.chat(HELLO);
    const request = { model: "m", messages: [{ role: "assistant", content: text, toolCalls: calls, echo }] };
    await Promise.allSettled([client.chat(request)]);
    await client.chat(request);
    return requests.slice(1).map(({ body }) => body.messages[0]);
  }

  it("go back with their tool calls", async () => {
    expect(await sentBack()).toEqual([whole, whole]);
  });

  it.each([
    ["property 'reasoning_content' is unsupported", [whole, signed, signed]],
    ["Extra inputs are not permitted", [whole, bare, bare]],
    ["The maximum context length is 8192", [whole, whole]],
  ])("are left out only as far as %j asks", async (complaint, expected) => {
    expect(await sentBack(failure(400, complaint))).toEqual(expected);
  });
});
