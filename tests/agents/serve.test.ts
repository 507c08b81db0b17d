import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { serve } from "../../agents/serve.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { CLI, planforge } from "../support/cli.js";
import { callsFor, planTextOf, taskSet } from "./support.js";

const { folder, workspace, carts, trips } = await taskSet({ shopping: 3, travel: 1 });
const path = join(folder, "dataset");
await exportTasks({ workspace, out: path, format: "huggingface", includeUnreviewed: true, workers: 1 });
const server = await serve({ path, port: 0 });
afterAll(server.close);
const [cart] = carts[2].cases;
const [trip] = trips[0].cases;

function rowOf({ id, domain }) {
  const lines = readFileSync(join(path, "data", domain, "train.jsonl"), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line)).find((row) => row.id === id);
}

async function connected(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

const overHttp = (query) => new StreamableHTTPClientTransport(new URL(`${server.url}/mcp?${query}`));
const post = (route, body, headers = {}, url = server.url) =>
  fetch(`${url}/${route}`, { method: "POST", headers, body: typeof body === "string" ? body : JSON.stringify(body) });
const saying = (text) => ({
  output: [{ type: "message", role: "assistant", content: [{ type: "output_text", text }] }],
});

async function seed(row, url = server.url) {
  const response = await post("seed_session", row, {}, url);
  const cookie = response.headers.getSetCookie()[0].split(";")[0];
  return { ...(await response.json()), send: (route, body) => post(route, body, { cookie }, url) };
}

describe("MCP", () => {
  const args = [CLI, "serve", "--workspace", workspace, "--stdio", "--task", carts[2].task.id];
  test.each([
    ["stdio", () => new StdioClientTransport({ command: process.execPath, args })],
    ["streamable HTTP", () => overHttp(`task=${cart.id}`)],
  ])("the official client solves a task over %s", async (_, transport) => {
    const client = await connected(transport());
    expect(client.getInstructions()).toContain(cart.question);
    expect((await client.getPrompt({ name: "task" })).messages[0].content.text).toContain(cart.question);
    expect((await client.listTools()).tools).toHaveLength(16);
    expect((await client.callTool({ name: "add_product_to_cart", arguments: {} })).isError).toBe(true);
    const calls = callsFor(cart.key);
    for (const [name, args] of calls) expect((await client.callTool({ name, arguments: args })).isError).toBe(false);
    const { structuredContent } = await client.callTool({ name: "submit_answer" });
    expect(structuredContent).toEqual({ reward: 1, passed: true, calls: calls.length + 1 });
  });

  test("a plan is handed in once, and a wrong one is not told why", async () => {
    const [right, wrong] = [await connected(overHttp(`task=${trip.id}`)), await connected(overHttp(`task=${trip.id}`))];
    const submit = (client, answer) => client.callTool({ name: "submit_answer", arguments: { answer } });
    const plan = planTextOf(trips[0].task, trip.language);
    expect((await submit(wrong, "Stay at home.")).content).toEqual([
      { type: "text", text: '{"reward":0,"passed":false,"calls":0}' },
    ]);
    expect((await submit(wrong, plan)).structuredContent.reward).toBe(0);
    expect((await submit(right, plan)).structuredContent.reward).toBe(1);
  });

  test("a client of a seeded episode shares its cart, and can't ask for the reward", async () => {
    const { episode, send } = await seed({ id: cart.id });
    const client = await connected(overHttp(`episode=${episode}`));
    expect((await client.callTool({ name: "submit_answer" })).isError).toBe(true);
    for (const [name, args] of callsFor(cart.key)) await client.callTool({ name, arguments: args });
    expect(await (await send("verify", { response: saying("Done.") })).json()).toMatchObject({ reward: 1 });
  });

  test("ending a session forgets its episode", async () => {
    const transport = overHttp(`task=${cart.id}`);
    await connected(transport);
    const headers = { "episode-id": transport.sessionId };
    expect((await post("get_cart_info", {}, headers)).status).toBe(200);
    await transport.terminateSession();
    expect((await post("get_cart_info", {}, headers)).status).toBe(404);
  });

  test("stdio with no task named says so, and writes nothing to standard output", async () => {
    expect(await planforge(["serve", path, "--stdio"])).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("--task shopping/level1/"),
    });
  });
});

describe("NeMo Gym's routes", () => {
  test("take a row of the export, keep carts apart, and echo nothing but the request and response", async () => {
    const row = rowOf(cart);
    const [busy, idle] = [await seed(row), await seed(row)];
    expect([busy.system, busy.question]).toEqual(row.responses_create_params.input.map(({ content }) => content));
    for (const [tool, args] of callsFor(cart.key)) await busy.send(tool, args);
    expect((await (await idle.send("get_cart_info", "")).json()).items).toEqual([]);
    const response = saying("Done.");
    const verify = async ({ send }) => (await send("verify", { ...row, response })).json();
    const { id, responses_create_params } = row;
    expect(await verify(idle)).toEqual({ id, responses_create_params, response, reward: 0, passed: false, calls: 1 });
    expect((await verify(busy)).reward).toBe(1);
    expect((await verify(busy)).reward).toBe(1);
  });

  test("score the last message of a trip", async () => {
    const row = rowOf(trip);
    const output = [
      ...saying("Let me look.").output,
      { type: "function_call", name: "query_hotel_info", arguments: "{}" },
      ...saying(planTextOf(trips[0].task, trip.language)).output,
      { type: "reasoning", summary: [] },
    ];
    const verified = await (await seed(row)).send("verify", { ...row, response: { output } });
    expect((await verified.json()).reward).toBe(1);
  });

  test("pay for a near miss with --reward shaped, on a workspace", async () => {
    const shaped = await serve({ workspace, port: 0, reward: "shaped" });
    onTestFinished(shaped.close);
    const { send } = await seed({ id: cart.id }, shaped.url);
    await send(...callsFor(cart.key)[0]);
    const { reward } = await (await send("verify", { response: saying("") })).json();
    expect(reward).toBeCloseTo(0.5 / callsFor(cart.key).length);
  });

  test("answer an agent's bad call with 200, and a trainer's mistake with its cause", async () => {
    const { send } = await seed({ id: cart.id });
    const said = async (request) => {
      const response = await request;
      return `${response.status} ${await response.text()}`;
    };
    expect(await said(send("get_cart", {}))).toMatch(/^200 .*get_cart_info/);
    expect(await said(send("search_products", "{oops"))).toMatch(/^200 .*not valid JSON/);
    expect(await said(send("verify", {}))).toMatch(/^400 .*response/);
    expect(await said(send("verify", { id: trip.id, response: saying("") }))).toMatch(/^409 /);
    expect(await said(post("get_cart_info", {}))).toMatch(/^400 .*seed_session/);
    expect(await said(post("seed_session", { id: "shopping/level9/1" }))).toMatch(/^404 .*look like/);
    expect(await said(post("seed_session", {}))).toMatch(/^400 .*Name a task/);
  });

  test("are guarded", async () => {
    const token = "a-token-for-this-test";
    const guarded = await serve({ path, port: 0, token });
    onTestFinished(guarded.close);
    const status = async (headers) => (await post("seed_session", { id: cart.id }, headers, guarded.url)).status;
    expect(await status({})).toBe(401);
    expect(await status({ authorization: `Bearer ${token}` })).toBe(200);
    expect(await status({ authorization: `Bearer ${token}`, origin: "https://example.test" })).toBe(403);
  });
});
