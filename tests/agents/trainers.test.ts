import { once } from "node:events";
import { request } from "node:http";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { serve } from "../../agents/serve.js";
import { keyOf, payableOf } from "../../model/shopping/cart.js";
import { loadSolving } from "../../solver/load.js";
import { choicesOf, rankCarts } from "../../solver/shopping/choices.js";
import { callsFor, clientOf, planTextOf, taskSet } from "./support.js";

const { workspace, carts, trips } = await taskSet({ shopping: 1, travel: 1 });
const token = "a-token-for-this-test";
const server = await serve({ workspace, port: 0, diagnostics: true, token });
afterAll(server.close);
const [[cart], [trip]] = [carts[0].cases, trips[0].cases];
const authorization = `Bearer ${token}`;
const client = () => clientOf(server.url, { authorization });

async function seeded(id) {
  const post = client();
  await post("seed_session", { id });
  return post;
}

test("a misspelt field of /row is refused, and does not give a task of the default sort", async () => {
  const reply = await fetch(`${server.url}/row?domain=shopping&seed=1&dificulty=hard`, { headers: { authorization } });
  expect([reply.status, (await reply.json()).error.message]).toEqual([400, expect.stringContaining('"difficulty"')]);
});

describe("/verify", () => {
  const plan = planTextOf(trips[0].task, trip.language);
  const [said, asked] = [(content) => ({ role: "assistant", content }), (content) => ({ role: "user", content })];
  test.each([
    ["an answer", { answer: plan }, 1],
    ["a chat", { messages: [said("Wait."), said([{ type: "text", text: plan }]), asked("Thanks.")] }, 1],
    ["a chat in which only the user has the plan", { messages: [asked(plan), said(null)] }, 0],
    ["a response, beside a row's own answer", { answer: plan, response: { output: [] } }, 0],
  ])("scores %s", async (_, body, reward) => {
    expect(await (await seeded(trip.id))("verify", body)).toMatchObject({ reward });
  });

  test("refuses an answer beside a chat, and the episode goes on", async () => {
    const post = await seeded(trip.id);
    expect(await post("verify", { answer: plan, messages: [] })).toMatchObject({ status: 400 });
    expect(await post("verify", { answer: plan })).toMatchObject({ reward: 1 });
  });

  test("gives the gap of the second-best cart, and none for a cart that breaks a rule", async () => {
    const [best, second] = rankCarts(choicesOf(cart.problem), await loadSolving(), 2).answers.map((it) => it.answer);
    const verify = async (calls) => {
      const post = await seeded(cart.id);
      for (const call of calls) await post(...call);
      return post("verify", { id: cart.id, answer: "" });
    };
    expect(await verify(callsFor(cart.key))).toMatchObject({ reward: 1, failed_checks: [], gap: 0 });
    expect(await verify(callsFor(cart.key).slice(1))).toMatchObject({ failed_checks: ["key_products"], gap: null });
    const gap = expect.closeTo(payableOf(second) / payableOf(best) - 1, 9);
    expect(await verify(callsFor(keyOf(second)))).toMatchObject({ reward: 0, gap });
  });

  test("tells nothing more to a model that calls it as a tool", async () => {
    const told = await (await seeded(cart.id))("verify", { answer: "" });
    expect(told).toEqual({ status: 200, id: cart.id, reward: 0, passed: false, calls: 0 });
  });
});

test("a client that offers HTTP/2, as Java's does, is answered in HTTP/1.1", async () => {
  const headers = { authorization, connection: "Upgrade", upgrade: "h2c" };
  const sent = request(`${server.url}/seed_session`, { method: "POST", headers }).end(JSON.stringify({ id: cart.id }));
  const [response] = await once(sent, "response");
  expect(JSON.parse((await response.toArray()).join("")).id).toBe(cart.id);
});

describe("OpenEnv's socket", () => {
  async function connected(headers = { authorization }) {
    const socket = new WebSocket(`${server.url}/ws`, { headers });
    await once(socket, "open");
    onTestFinished(() => socket.terminate());
    const send = async (text) => {
      socket.send(text);
      return JSON.parse((await once(socket, "message"))[0]).data;
    };
    const ask = (type, data) => send(JSON.stringify({ type, data }));
    return { socket, send, ask, call: (tool_name, args) => ask("step", { tool_name, arguments: args }) };
  }
  const openEpisodes = async () => (await client()("health")).openEpisodes;

  test("pays once, and keeps the diagnostics out of the observation", async () => {
    const { ask, call } = await connected();
    await ask("reset", { id: cart.id });
    expect(await call("submit_answer")).toEqual({
      observation: { tool_name: "submit_answer", result: '{"reward":0,"passed":false,"calls":0}' },
      reward: 0,
      done: true,
      metadata: { reward: 0, passed: false, calls: 0, failed_checks: ["key_products"], gap: null },
    });
    await ask("reset", { id: cart.id });
    for (const args of callsFor(cart.key)) expect(await call(...args)).toMatchObject({ reward: 0, done: false });
    expect([(await call("submit_answer")).reward, (await call("submit_answer")).reward]).toEqual([1, 0]);
  });

  test("holds one episode, until it closes", async () => {
    const before = await openEpisodes();
    const { ask, socket } = await connected();
    for (const { id } of [cart, trip]) await ask("reset", { id });
    expect(await openEpisodes()).toBe(before + 1);
    socket.terminate();
    await expect.poll(openEpisodes).toBe(before);
  });

  test("says what is wrong with a message, and stays open", async () => {
    const { send, ask, call } = await connected();
    expect((await send("{oops")).code).toBe("INVALID_JSON");
    expect((await ask("jump")).code).toBe("VALIDATION_ERROR");
    expect((await call("get_cart_info")).message).toMatch(/reset/);
    expect((await ask("reset", {})).message).toMatch(/Name a task/);
    expect((await ask("reset", { domain: "shoping", seed: 1 })).message).toMatch(/shopping/);
    expect((await ask("reset", { domain: "shopping", seed: 1, days: 2 })).message).toMatch(/not an option/);
    expect((await ask("reset", { id: cart.id })).observation.question).toBe(cart.question);
  });

  test("is guarded", async () => {
    await expect(connected({})).rejects.toThrow(/401/);
    await expect(connected({ authorization, origin: "https://example.test" })).rejects.toThrow(/403/);
  });
});
