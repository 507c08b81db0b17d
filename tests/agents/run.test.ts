import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { estimate } from "../../agents/report/interval.js";
import { reportPage } from "../../agents/report/page.js";
import { run } from "../../agents/run.js";
import { builtinTravelPack } from "../../packs/travel/builtin.js";
import { author } from "../../pipeline/author/index.js";
import { exportTasks } from "../../pipeline/export/index.js";
import { score } from "../../pipeline/score.js";
import { withWorkspace } from "../../store/workspace.js";
import { planforge } from "../support/cli.js";
import { completion, failure, mockModel, toolCalls } from "../support/mock-llm.js";
import { scratchFolder } from "../support/scratch.js";
import { callsFor, taskSet } from "./support.js";

const { workspace, carts, trips } = await taskSet({ shopping: 3, travel: 1 });
const rates = () =>
  withWorkspace(workspace, {}, (store) => store.list().map(({ runs, passes }) => `${passes}/${runs}`));

/** Fills the right cart with parallel calls, then says so. */
function solver({ messages }) {
  if (messages.length > 2) return "Done.";
  return toolCalls(...callsFor(carts.find(({ cases }) => cases[0].question === messages[1].content).task.key));
}

function runOn({ baseUrl }, options = {}) {
  const filter = { domains: ["shopping"] };
  return run({ workspace, model: "mock", baseUrl, apiKey: "", retries: 0, out: scratchFolder(), filter, ...options });
}

describe("a model", () => {
  test("plays each task four times at once, and its trajectories and pass rates are kept", async () => {
    const [mock, out] = [await mockModel(solver), scratchFolder()];
    const result = await runOn(mock, { out, concurrency: 3, extra: { reasoning_effort: "low" } });
    expect(result.summary).toEqual({ tasks: 3, episodes: 12, passed: 12, accuracy: 1 });
    expect(result.domains[0].effort).toMatchObject({ turns: { mean: 2 }, inputTokens: { mean: 20 } });
    expect(mock.requests[0].body).toMatchObject({ parallel_tool_calls: true, reasoning_effort: "low" });
    expect(await rates()).toEqual(["4/4", "4/4", "4/4", "0/0"]);
    const [{ id, key }] = carts[0].cases;
    const { messages } = JSON.parse(readFileSync(join(out, "trajectories", id, "run-4.json"), "utf8"));
    const results = callsFor(key).map(() => "tool");
    expect(messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", ...results, "assistant"]);
  });

  test("is not blamed for an outage, and goes on where it stopped", async () => {
    let isDown = true;
    const mock = await mockModel((body, index) => (isDown && index >= 5 ? failure(503, "overloaded") : solver(body)));
    const options = { out: scratchFolder(), concurrency: 1 };
    const first = await runOn(mock, options);
    expect(first).toMatchObject({ left: 10, summary: { episodes: 2, passed: 2 } });
    expect(first.unavailable).toContain("503");
    expect(mock.requests).toHaveLength(8);

    isDown = false;
    appendFileSync(join(options.out, "results.jsonl"), '{"id":"shopping/le');
    expect(await runOn(mock, options)).toMatchObject({ left: 0, resumed: 2, summary: { episodes: 12, passed: 12 } });
    expect(await runOn(mock, options)).toMatchObject({ resumed: 12 });
    expect(mock.requests).toHaveLength(8 + 20);
  });

  const looking = toolCalls(["get_cart_info", {}], ["get_cart_info", {}]);
  test.each([
    ["never stops", [looking], { endings: { "call-cap": 1 }, hitCap: 1, effort: { calls: { most: 5 } } }],
    ["says nothing", [completion({ content: null })], { endings: { empty: 1 } }],
    ["outgrows its context", [looking, failure(400, "maximum context length")], { endings: { refused: 1 } }],
    ["calls a tool badly", [toolCalls(["search_products", "{oops"]), "Sorry."], { causes: { "tool-misuse": 1 } }],
  ])("that %s fails its episode", async (_, replies, expected) => {
    const { domains, left } = await runOn(await mockModel(replies), { runs: 1, limit: 1, maxCalls: 5 });
    expect([left, domains[0]]).toMatchObject([0, { failed: 1, ...expected }]);
  });

  test.each([
    ["This model's maximum context length is 8192 tokens", 0],
    ["the request exceeds the available context size, try increasing it", 0],
    ["prompt is too long: 210000 tokens > 200000 maximum", 0],
    ["The input token count (9) exceeds the maximum number of tokens allowed (8)", 0],
    ["Output data may contain inappropriate content.", 0],
    ['The "function.arguments" parameter of the code model must be in JSON format.', 0],
    ["tool_use_failed: Failed to call a function.", 0],
    ["Model unloaded.", 1],
    ["context deadline exceeded", 1],
    ["Request too large on tokens per minute (TPM)", 1],
    ["messages.2.content: Input should be a valid string", 1],
    ["Function call is missing a thought_signature", 1],
  ])("that is refused part way with %j has %i episodes left", async (message, left) => {
    const result = await runOn(await mockModel([looking, failure(400, message)]), { runs: 1, limit: 1, record: false });
    expect([result.left, result.summary.episodes]).toEqual([left, 1 - left]);
  });

  test("keeps its pass rate until the episodes that a server's fault left are played", async () => {
    let isUnloaded = true;
    const unloaded = { status: 400, body: { error: "Model unloaded." } };
    const mock = await mockModel((body, index) => (isUnloaded && index === 3 ? unloaded : solver(body)));
    await withWorkspace(workspace, {}, (store) => store.setRuns(carts[0].task.id, { runs: 8, passes: 3 }));
    const options = { out: scratchFolder(), concurrency: 1, runs: 2, limit: 1 };
    const first = await runOn(mock, options);
    expect(first).toMatchObject({ left: 1, recorded: 0, unavailable: expect.stringContaining("400: Model unloaded.") });
    expect((await rates())[0]).toBe("3/8");

    isUnloaded = false;
    expect(await runOn(mock, options)).toMatchObject({ left: 0, resumed: 1, recorded: 1 });
    expect((await rates())[0]).toBe("2/2");
  });

  test("gets its reasoning back within an episode, and the trajectory does not keep it", async () => {
    const tool_calls = [{ id: "a", function: { name: "get_cart_info", arguments: "{}" } }];
    const [mock, out] = [
      await mockModel([completion({ tool_calls, reasoning_content: "Musing" }), "Done."]),
      scratchFolder(),
    ];
    await runOn(mock, { out, runs: 1, limit: 1, record: false });
    expect(mock.requests[1].body.messages[2].reasoning_content).toBe("Musing");
    expect(readFileSync(join(out, "trajectories", carts[0].cases[0].id, "run-1.json"), "utf8")).not.toContain("Musing");
  });

  test("whose server takes no tools is not scored, and the command exits with 1", async () => {
    const { baseUrl } = await mockModel([failure(400, "tools are not supported")]);
    const args = ["run", "--workspace", workspace, "--model", "m", "--base-url", baseUrl, "--json"];
    const { code, json } = await planforge(args, { cwd: scratchFolder(), env: { OPENAI_API_KEY: "" } });
    expect([code, json.left, json.summary.accuracy]).toEqual([1, 20, null]);
  });
});

describe("a run's folder", () => {
  test("is refused if it is another run's, or someone else's", async () => {
    const [out, foreign] = [scratchFolder(), scratchFolder()];
    await run({ workspace, model: "greedy", out, limit: 1 });
    await expect(run({ workspace, model: "careful", out })).rejects.toThrow(/--model "greedy", not "careful"/);
    writeFileSync(join(foreign, "report.html"), "mine");
    await expect(run({ workspace, model: "greedy", out: foreign })).rejects.toThrow(/not an earlier run/);
  });

  test("holds answers that `score` reads", async () => {
    const out = scratchFolder();
    expect((await run({ workspace, model: "careful", out })).summary).toMatchObject({ tasks: 4, passed: 5 });
    expect((await score({ workspace, answers: join(out, "answers/run-1") })).summary.passed).toBe(5);
  });

  test("holds a page on which a task's text stays text", async () => {
    const report = await runOn(await mockModel(["No."]), { runs: 1, model: "<script>a</script>" });
    const example = { ...report.tasks[0].example, question: '<img src=x onerror="b">' };
    const page = reportPage({ ...report, tasks: [{ ...report.tasks[0], example }] });
    expect(page).not.toMatch(/<script|<img/);
    expect(page).toContain("&lt;img src=x");
  });
});

test.each(["deepplanning", "huggingface"])("a %s export's pass rates go to the unchanged tasks", async (format) => {
  const [path, out] = [join(scratchFolder(), "export"), scratchFolder()];
  await exportTasks({ workspace, out: path, format, includeUnreviewed: true, workers: 1 });
  await withWorkspace(workspace, {}, (store) => {
    for (const { task } of [...carts, ...trips]) store.setRuns(task.id, { runs: 0, passes: 0 });
    store.setWording(carts[1].task.id, { en: { text: `Reworded after the ${format} export.`, source: "person" } });
  });
  expect((await run({ path, workspace, model: "careful", out })).recorded).toBe(3);
  expect(await rates()).toEqual(["1/1", "0/0", "1/1", "2/2"]);
});

test("a trip's pass rate is stored although its export names the sights in another order", async () => {
  const folder = scratchFolder();
  const [own, path] = [join(folder, "workspace"), join(folder, "export")];
  const names = builtinTravelPack()
    .cities[0].places()
    .attractions.slice(0, 2)
    .map(({ name }) => name.en);
  const specOf = (attraction_names) => ({
    domain: "travel",
    skeleton: { days: 4, destination: "Beijing" },
    constraints: { attraction_must_visit_named: { attraction_names } },
  });
  // The key follows the table, so it differs from one of the two.
  const specs = [names, names.toReversed()].map((order, at) => {
    const file = join(folder, `${at}.yaml`);
    writeFileSync(file, JSON.stringify(specOf(order)));
    return file;
  });
  await author({ specs, workspace: own });
  await exportTasks({ workspace: own, out: path, includeUnreviewed: true, workers: 1 });
  expect((await run({ path, workspace: own, model: "careful", out: scratchFolder() })).recorded).toBe(2);
});

describe("an interval", () => {
  const outOf = (passed, tasks) => Array.from({ length: tasks }, (_, index) => Number(index < passed));

  // The roots of (p - x)² = z² x (1 - x) / n, for the share p that passed.
  test.each([
    [81, 263, 0.2553, 0.3662],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("for %i of %i is Wilson's", (passed, tasks, low, high) => {
    const found = estimate(passed / tasks, outOf(passed, tasks));
    expect([found.low, found.high]).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
  });

  test("does not narrow when the same runs are repeated", async () => {
    const intervalAt = async (runs) =>
      (await run({ workspace, model: "greedy", runs, limit: 3, out: scratchFolder() })).domains[0].metrics;
    expect(await intervalAt(3)).toEqual(await intervalAt(1));
  });
});
