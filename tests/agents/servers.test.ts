// What real servers say when a model or they themselves fail, and whom a run then blames.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../agents/run.js";
import { jsonIn } from "../support/folders.js";
import { completion, failure, mockModel, streamed, toolCalls } from "../support/mock-llm.js";
import { storedWorkspace } from "../support/released.js";
import { scratchFolder } from "../support/scratch.js";

async function played(answer, options = {}) {
  const { baseUrl, requests } = await mockModel(answer);
  const [out, told] = [scratchFolder(), []];
  const settings = { model: "mock", baseUrl, apiKey: "", runs: 1, retries: 1, wait: async () => {}, ...options };
  const again = () =>
    run({ workspace, out, filter: { domains: ["shopping"] }, onChange: (text) => told.push(text), ...settings });
  const workspace = storedWorkspace(scratchFolder());
  return { ...(await again()), requests, told, again };
}

test.each([
  failure(500, `error parsing tool call: raw='{"query": "model not found', err=unexpected end of JSON input`),
  failure(500, "Failed to parse tool call arguments as JSON: [json.exception.parse_error.101] parse error at line 1"),
  failure(500, "Failed to parse input at pos 12: <tool_call>"),
])("a malformed call that the server answers with 500 is scored, and not asked for again: %#", async (reply) => {
  const { left, summary, requests, domains } = await played([reply, "Done."]);
  expect(domains[0]).toMatchObject({ endings: { "bad-call": 1 }, causes: { "tool-misuse": 1 } });
  expect({ left, episodes: summary.episodes, requests: requests.length }).toEqual({
    left: 0,
    episodes: 1,
    requests: 1,
  });
});

test("a model may mend a malformed call, although the server refuses to be sent it", async () => {
  const { domains, requests, changes } = await played(({ messages }) => {
    const sent = messages[2]?.tool_calls[0].function.arguments;
    if (sent === undefined) return toolCalls(["search_products", '{"query": "co']);
    return sent.endsWith("}") ? "Done." : failure(400, "Unterminated string starting at: line 1 column 11 (char 10)");
  });
  expect(domains[0].endings).toEqual({ answered: 1 });
  expect(requests.at(-1).body.messages[3].content).toContain("not valid JSON");
  expect(changes).toEqual([expect.stringContaining("malformed")]);
});

test.each([
  completion("I will", { finishReason: "error" }),
  completion("", { finishReason: "insufficient_system_resource" }),
])("a reply that the server broke off is an outage: %#", async (reply) => {
  const unavailable = expect.stringMatching(/^No reply from .*broke off/);
  expect(await played([reply])).toMatchObject({ left: 1, summary: { episodes: 0 }, unavailable });
  expect(await played([reply, "Done."])).toMatchObject({ left: 0, domains: [{ endings: { answered: 1 } }] });
});

test("a model that thinks only when streamed is streamed, with its reasoning and calls made whole", async () => {
  const { requests, domains } = await played(({ stream, messages }) => {
    if (!stream) return failure(400, "parameter.enable_thinking must be set to false for non-streaming calls");
    if (messages.length > 2) return streamed([{ content: "Do" }, { content: "ne." }], "stop");
    const call = (index, fields, id = "") => ({ tool_calls: [{ index, id, function: fields }] });
    const first = [
      call(0, { name: "search_products", arguments: '{"query":' }, "a"),
      call(0, { arguments: '"belt"}' }),
    ];
    const thoughts = [{ reasoning_content: "Look " }, { reasoning_content: "first." }];
    return streamed([...thoughts, ...first, call(1, { name: "get_cart_info", arguments: "{}" }, "b")], "tool_calls");
  });
  const { enable_thinking, messages } = requests.at(-1).body;
  expect(enable_thinking).toBeUndefined();
  expect(messages[2]).toMatchObject({
    reasoning_content: "Look first.",
    tool_calls: [
      { id: "a", function: { arguments: '{"query":"belt"}' } },
      { id: "b", function: { name: "get_cart_info" } },
    ],
  });
  expect(domains[0].effort.inputTokens.mean).toBe(20);
  expect(await played([streamed([{ content: "Do" }], null)], { stream: true })).toMatchObject({ left: 1 });
});

test("a refused temperature is told in the terminal, run.json and the report, also after going on", async () => {
  const refusal = failure(400, "Unsupported value: 'temperature'");
  const { out, told, again } = await played((body) => ("temperature" in body ? refusal : "Done."), {
    temperature: 0.2,
  });
  expect(told).toEqual([expect.stringContaining("refused temperature")]);
  expect(await again()).toMatchObject({ resumed: 1, changes: told });
  expect(jsonIn(out, "run.json").changes).toEqual(told);
  expect(readFileSync(join(out, "report.html"), "utf8")).toContain("refused temperature");
});

test.each([
  [4096, 1],
  [4200, 0],
])("a prompt of 4096 tokens and then %i gives %i warnings of a cut context", async (second, count) => {
  const counted = (reply, prompt_tokens) => ({
    ...reply,
    body: { ...reply.body, usage: { prompt_tokens, completion_tokens: 5 } },
  });
  const { changes } = await played([
    counted(toolCalls(["get_cart_info", {}]), 4096),
    counted(completion("Done."), second),
  ]);
  expect(changes).toHaveLength(count);
});

test("beside --base-url, greedy stays built-in and local stays the server's", async () => {
  expect(await played(["Done."], { model: "greedy" })).toMatchObject({
    requests: [],
    told: [expect.stringContaining("built-in")],
  });
  expect((await played(["Done."], { model: "local" })).requests).toHaveLength(1);
});
