import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { serve } from "../../agents/serve.js";
import { domainNamed } from "../../pipeline/domains.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { generate } from "../../pipeline/generate.js";
import { withWorkspace } from "../../store/workspace.js";
import { callsFor, clientOf, planTextOf, taskSet } from "../agents/support.js";
import { CLI } from "../support/cli.js";
import { completion, mockModel, streamed, toolCalls } from "../support/mock-llm.js";
import { TRAINERS } from "../support/python.js";
import { ROOT } from "../support/shared.js";

const EXAMPLES = join(ROOT, "examples/trainers");
const { folder, workspace } = await taskSet({});
// The keys come from `generate`, so a reward of 1 also shows that the same task was made on demand.
await generate({ workspace, domain: "shopping", count: 3, seed: 0, workers: 1 });
await generate({ workspace, domain: "travel", count: 6, seed: 0, workers: 1 });
const server = await serve({ workspace, port: 0, diagnostics: true, token: "a-token-for-this-test" });
afterAll(server.close);

const tasks = await withWorkspace(workspace, {}, (store) => store.list().map(({ id }) => store.task(id)));
const solutions = tasks.flatMap((task) =>
  domainNamed(task.domain)
    .cases(task)
    .map(({ question, key, language }) => ({
      question,
      ...(task.domain === "shopping"
        ? { calls: [["get_user_info", {}], ...callsFor(key)], answer: "Done." }
        : { calls: ["a", "b"].map((city) => ["recommend_attractions", { city }]), answer: planTextOf(task, language) }),
    })),
);

/** One call a turn, and then the answer. To a question that it doesn't know, it only answers. */
function nextMove(messages) {
  const asked = messages.find(({ role }) => role === "user").content;
  const { calls = [], answer = "No idea." } = solutions.find(({ question }) => question === asked) ?? {};
  return (
    calls[messages.filter(({ role, type }) => role === "tool" || type === "function_call_output").length] ?? answer
  );
}

function inChat({ messages, stream }) {
  const move = nextMove(messages);
  const reply = typeof move === "string" ? completion(move) : toolCalls(move);
  if (!stream) return reply;
  const [{ message, finish_reason }] = reply.body.choices;
  const tool_calls = message.tool_calls?.map((call, index) => ({ ...call, index, id: `call_${messages.length}` }));
  return streamed([{ ...message, tool_calls }], finish_reason);
}

function inResponses({ input }) {
  const move = nextMove(input);
  const id = `item_${input.length}`;
  const item =
    typeof move === "string"
      ? { id, type: "message", role: "assistant", content: [{ type: "output_text", text: move, annotations: [] }] }
      : { type: "function_call", call_id: id, name: move[0], arguments: JSON.stringify(move[1]) };
  const settings = { parallel_tool_calls: false, tool_choice: "auto", tools: [] };
  return {
    status: 200,
    body: { id, object: "response", created_at: 0, model: "scripted", output: [item], ...settings },
  };
}

mkdirSync(join(folder, "bin"));
writeFileSync(join(folder, "bin/planforge"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });

async function runClient(program, args, { env = {}, input = "" } = {}) {
  const running = promisify(execFile)(join(TRAINERS, program), args, {
    cwd: folder,
    maxBuffer: 2 ** 26,
    timeout: 240_000,
    env: {
      ...process.env,
      PATH: [join(folder, "bin"), join(TRAINERS, "python/bin"), process.env.PATH].join(":"),
      // verifiers installs its agent loop there with uv, on its first run.
      HOME: join(TRAINERS, "home"),
      PYTHONPYCACHEPREFIX: join(TRAINERS, "home/pycache"),
      PYTHONDONTWRITEBYTECODE: "",
      UV_PYTHON_DOWNLOADS: "never",
      NEMO_GYM_OTEL_ENABLED: "0",
      HF_HUB_DISABLE_TELEMETRY: "1",
      GRADIO_ANALYTICS_ENABLED: "False",
      OPENAI_API_KEY: "none",
      ...env,
    },
  });
  running.child.stdin.end(input);
  return (await running).stdout;
}

const passed = { reward: 1, passed: true, failed_checks: [], gap: 0 };

test("NeMo Gym's SimpleAgent plays rows, and our aggregate is its own", async () => {
  const out = join(folder, "dataset");
  await exportTasks({ workspace, out, format: "huggingface", includeUnreviewed: true, workers: 1 });
  const firstRow = (domain) =>
    JSON.parse(readFileSync(join(out, "data", domain, "train.jsonl"), "utf8").split("\n")[0]);
  const ask = clientOf(server.url, { authorization: `Bearer ${server.token}` });
  const onDemand = [await ask("row?domain=shopping&seed=0"), await ask("row?domain=shopping&seed=unknown")];
  const { port } = new URL((await mockModel(inResponses)).baseUrl);
  const args = [join(import.meta.dirname, "nemo-gym-script.py"), EXAMPLES, out, port];
  const input = JSON.stringify([firstRow("shopping"), firstRow("travel"), ...onDemand]);
  const printed = await runClient("nemo-gym/bin/python", args, { input });

  const { rollouts, ours, theirs } = JSON.parse(printed.trim().split("\n").at(-1));
  expect(rollouts).toMatchObject([passed, { ...passed, calls: 2 }, passed, { reward: 0, gap: null }]);
  expect(rollouts[0].calls).toBeGreaterThan(2);
  expect(ours.key_metrics["mean/reward"]).toBe(0.75);
  const near = (figures) =>
    Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, expect.closeTo(figure, 9)]));
  expect(theirs.agent_metrics).toMatchObject(near(ours.agent_metrics));
  expect(theirs.group_level_metrics).toMatchObject(ours.group_level_metrics.map(near));
});

test.each(["shopping", "travel"])("OpenEnv's client plays the example on %s", async (domain) => {
  const env = { OPENAI_BASE_URL: (await mockModel(inChat)).baseUrl, PLANFORGE_TOKEN: server.token };
  const args = [join(EXAMPLES, "openenv_rollout.py"), "--model", "m", "--server", server.url, "--domain", domain];
  const outcome = JSON.parse(await runClient("openenv/bin/python", args, { env }));
  expect(outcome).toMatchObject(passed);
  expect(outcome.calls).toBeGreaterThan(1);
});

const MCP_CLIENT = `
import json, sys
from openenv.core.mcp_client import MCPToolClient
url, token, id, calls = json.load(sys.stdin)
with MCPToolClient(url, headers={"Authorization": f"Bearer {token}"}).sync() as env:
    question = env.reset(id=id).observation.question
    tools = [tool.name for tool in env.list_tools()]
    for name, arguments in calls:
        env.call_tool(name, **arguments)
    print(json.dumps({"question": question, "tools": tools, **env.call_tool("submit_answer")}))`;

test("OpenEnv's MCP client plays a stored task", async () => {
  const [{ question, calls }] = solutions;
  const input = JSON.stringify([server.url, server.token, tasks[0].id, calls]);
  expect(JSON.parse(await runClient("openenv/bin/python", ["-c", MCP_CLIENT], { input }))).toEqual({
    question,
    tools: expect.arrayContaining(["search_products", "submit_answer"]),
    reward: 1,
    passed: true,
    calls: calls.length,
  });
});

test("verifiers plays the example's taskset", async () => {
  const options = {
    model: "scripted",
    "client.base-url": (await mockModel(inChat)).baseUrl,
    "client.api-key-var": "OPENAI_API_KEY",
    "env.agent.harness.id": "null",
    "env.agent.runtime.type": "subprocess",
    "env.taskset.task.resources-url": server.url,
    "env.taskset.task.headers": JSON.stringify({ Authorization: `Bearer ${server.token}` }),
    "select.limit": "1",
    "run.dir": "run",
  };
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  const env = { PYTHONPATH: EXAMPLES };
  await runClient("verifiers/bin/vf-eval", ["planforge-tasks", ...flags, "--no-push", "--no-rich"], { env });
  const { traces } = JSON.parse(readFileSync(join(folder, "outputs/run/traces.jsonl"), "utf8"));
  expect(traces[0].errors).toEqual([]);
  expect(traces).toMatchObject([{ rewards: { nemo_gym: { score: 1 } }, info: { nemo_gym: { failed_checks: [] } } }]);
  expect(traces[0].metrics.calls).toBeGreaterThan(2);
});
