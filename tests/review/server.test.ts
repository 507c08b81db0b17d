import { expect, onTestFinished, test } from "vitest";
import { serveReview } from "../../review/server.js";
import { sampleTasks, workspaceWith } from "./workspace.js";

async function served(options = {}) {
  const { cart, trip } = await sampleTasks();
  const workspace = workspaceWith(cart, trip);
  const { url, close } = await serveReview({ workspace: workspace.folder, port: 0, reviewer: "host", ...options });
  onTestFinished(close);
  const ask = async (path, body, headers) => {
    const response = await fetch(`${url}/api/${path}`, {
      headers,
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    return { status: response.status, ...(await response.json()) };
  };
  return { cart, trip, workspace, ask };
}

test("the second of two saves from one revision is refused as a conflict", async () => {
  const { cart, ask, workspace } = await served();
  const save = (reviewer) =>
    ask(`tasks/${cart.id}/wording`, { reviewer, revision: 1, texts: { en: `${reviewer}. ${cart.wording.en.text}` } });
  expect(await save("Hello")).toMatchObject({ status: 200, summary: { revision: 2 } });
  expect(await save("Hi")).toMatchObject({
    status: 409,
    error: { message: expect.stringMatching(/reworded by Hello/) },
  });
  expect(workspace.task(cart.id).wording.en.text).toMatch(/^Hello\./);
});

test("a filter that is misspelt or malformed is refused, rather than taken to mean every task", async () => {
  const { ask, trip, workspace } = await served();
  const bulk = { reviewer: "first", status: "approved", upTo: 9 };
  expect((await ask("decisions/matching", { ...bulk, filter: { domian: "travel" } })).status).toBe(400);
  for (const path of ["queue?status=done", "queue?after=x", "tasks/none"]) expect((await ask(path)).status).toBe(400);
  expect(await ask("decisions/matching", { ...bulk, filter: { domain: "travel" } })).toMatchObject({ changed: 1 });
  expect(workspace.list({ statuses: ["approved"] })).toMatchObject([{ id: trip.id, decided: "bulk" }]);
});

test("a shared server wants its token, and lends nobody the host's name", async () => {
  const token = "a-token-for-this-test";
  const { ask } = await served({ token });
  expect((await ask("queue")).status).toBe(401);
  expect(await ask("session", undefined, { authorization: `Bearer ${token}` })).toMatchObject({
    status: 200,
    reviewer: "",
  });
});
