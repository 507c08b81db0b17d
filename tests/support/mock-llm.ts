import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A 200 reply. `message` is the text, or the fields of the assistant's message. */
export function completion(
  message,
  { finishReason = "stop", usage = { prompt_tokens: 10, completion_tokens: 5 } } = {},
) {
  const fields = typeof message === "string" ? { content: message } : message;
  const choice = { index: 0, finish_reason: finishReason, message: { role: "assistant", ...fields } };
  return { status: 200, body: { id: "mock", object: "chat.completion", choices: [choice], usage } };
}

/** A reply that calls tools, each given as [name, arguments]. */
export function toolCalls(...calls) {
  const tool_calls = calls.map(([name, args], index) => ({
    id: `call_${index}`,
    type: "function",
    function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
  }));
  return completion({ content: null, tool_calls }, { finishReason: "tool_calls" });
}

/** A streamed 200 reply, from its deltas. Without a reason to finish, it breaks off. */
export function streamed(deltas, finish_reason) {
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    { choices: [], usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 } },
  ].map((chunk) => ({ id: "mock", object: "chat.completion.chunk", created: 0, model: "mock", ...chunk }));
  const body = [...chunks.map((chunk) => JSON.stringify(chunk)), "[DONE]"].map((data) => `data: ${data}\n\n`).join("");
  return { status: 200, headers: { "content-type": "text/event-stream" }, body };
}

export function failure(status, message, { code, headers } = {}) {
  return { status, headers, body: { error: { message, code } } };
}

/**
 * A chat server on loopback, closed when the running test ends. `answer` is a list of replies, of which the last
 * repeats, or a function of the request's body and its number from 0. A reply is a text, one of the above, "hang up",
 * or "stall" (headers, and then nothing).
 */
export async function mockModel(answer) {
  const requests = [];
  const load = { now: 0, most: 0 };
  const server = createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const body = JSON.parse(Buffer.concat(chunks).toString());
    const index = requests.push({ url: request.url, headers: request.headers, body }) - 1;
    load.most = Math.max(load.most, ++load.now);
    const given = Array.isArray(answer) ? answer[Math.min(index, answer.length - 1)] : await answer(body, index);
    load.now--;
    if (given === "hang up") return request.socket.destroy();
    if (given === "stall") return response.writeHead(200, { "content-type": "application/json" }).write("{");
    const reply = typeof given === "string" ? completion(given) : given;
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { baseUrl: `http://127.0.0.1:${server.address().port}/v1`, requests, load };
}
