import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { accessFor } from "../../http/access.js";
import { guardedApp } from "../../http/guards.js";
import { listen } from "../../http/listen.js";
import { readBody } from "../../http/refusal.js";

const TOKEN = "a-token-for-this-test";

/** `fetch` will not send a Host header of our choosing. */
async function echoServer(options = {}, guards = {}) {
  const access = accessFor(options);
  const app = guardedApp(access, { largestBody: 100, ...guards });
  app.get("/", (context) => context.text("hello"));
  app.post("/", async (context) => context.json(await readBody(context, z.object({ word: z.string() }))));
  const server = await listen(app, access, 0);
  onTestFinished(server.close);
  const send = ({ path = "/", headers = {}, body } = {}) =>
    new Promise((resolve, reject) => {
      const sent = request(server.url + path, { method: body ? "POST" : "GET", headers }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, text: (await response.toArray()).join("") }),
      );
      sent.on("error", reject).end(body);
    });
  return { ...server, app, access, send, status: async (given) => (await send(given)).status };
}

test("only a server that others can reach gets a token, and each gets its own", () => {
  for (const host of [undefined, "localhost", "::1", "127.0.0.2"]) expect(accessFor({ host }).token).toBeUndefined();
  const shared = [{ host: "0.0.0.0" }, { host: "::" }, { host: "127.example" }, { allowHosts: ["team.example"] }];
  const tokens = shared.map((options) => accessFor(options).token);
  expect(new Set(tokens.filter((token) => token.length >= 32)).size).toBe(shared.length);
  expect(() => accessFor({ token: "short" })).toThrow(/--token/);
  for (const host of ["", "http://localhost", "localhost:80"]) expect(() => accessFor({ host })).toThrow(/--host/);
});

test("other Host and Origin values are refused", async () => {
  const { status, url, port } = await echoServer();
  expect(url).toBe(`http://127.0.0.1:${port}`);
  const passing = [{}, { host: "LOCALHOST:9" }, { origin: url }];
  const link = { "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" };
  for (const headers of [...passing, link]) expect(await status({ headers })).toBe(200);
  const refused = [
    { host: "other.example" },
    { host: "localhost.other.example" },
    { origin: "http://other.example" },
    { origin: "http://127.0.0.1:9" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site", "sec-fetch-mode": "no-cors" },
  ];
  for (const headers of refused) expect(await status({ headers }), JSON.stringify(headers)).toBe(403);
});

test("an allowed name works as a Host, and as the Origin behind a proxy", async () => {
  const { status } = await echoServer({ token: TOKEN, allowHosts: ["team.example"] });
  const authorization = `Bearer ${TOKEN}`;
  expect(await status({ headers: { authorization, host: "team.example" } })).toBe(200);
  expect(await status({ headers: { authorization, origin: "https://team.example" } })).toBe(200);
});

test("an API client must send the token as a bearer", async () => {
  const { status } = await echoServer({ token: TOKEN });
  expect(await status()).toBe(401);
  expect(await status({ path: `/?token=${TOKEN}` })).toBe(401);
  expect(await status({ headers: { authorization: `Bearer ${TOKEN}x` } })).toBe(401);
  expect(await status({ headers: { authorization: `Bearer ${TOKEN}` } })).toBe(200);
});

test("a browser trades the printed link for a cookie", async () => {
  const { send, status } = await echoServer({ token: TOKEN }, { browser: true });
  expect(await status({ path: "/?token=wrong" })).toBe(401);
  const { headers } = await send({ path: `/?token=${TOKEN}` });
  expect(headers.location).toBe("/");
  expect(headers["set-cookie"][0]).toMatch(/HttpOnly/);
  expect(await status({ headers: { cookie: headers["set-cookie"][0].split(";")[0] } })).toBe(200);
});

test("bodies are limited in size, and validated", async () => {
  const { send, status } = await echoServer();
  const long = JSON.stringify({ word: "a".repeat(200) });
  expect(await status({ body: long })).toBe(413);
  expect(await status({ body: long, headers: { "transfer-encoding": "chunked" } })).toBe(413);
  expect(await status({ body: "{" })).toBe(400);
  expect((await send({ body: '{"word":1}' })).text).toMatch(/word: .*expected string/);
  expect((await send({ body: '{"word":"a"}', headers: { "transfer-encoding": "chunked" } })).text).toBe('{"word":"a"}');
});

test("a port that is taken is explained", async () => {
  const { app, access, port } = await echoServer();
  await expect(listen(app, access, port)).rejects.toThrow(`port ${port} is in use`);
});
