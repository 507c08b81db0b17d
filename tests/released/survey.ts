// Uses a built planforge as other programs do, and lists what they could rely on, one fact to a line.
import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FORMAT_1, storedWorkspace } from "../support/released.js";

const EXAMPLES = join(import.meta.dirname, "../../examples");

/** Objects whose keys are data, as the names of files are, and not fields. */
const DATA = /\.(glossaries\.\w+|aliases|days(\.\*)?|zones)$/;

/** Every field with its type, such as `verify .tasks[].verdict string`. */
function* fieldsOf(label, value) {
  if (Array.isArray(value)) for (const entry of value) yield* fieldsOf(`${label}[]`, entry);
  else if (value && typeof value === "object") {
    for (const [name, entry] of Object.entries(value))
      yield* fieldsOf(`${label}.${/[./ ]/.test(name) || DATA.test(label) ? "*" : name}`, entry);
  } else if (value !== null && value !== undefined) yield `${label} ${typeof value}`;
}

function* namesOf(library) {
  for (const [name, value] of Object.entries(library)) {
    yield `library ${name} ${typeof value}`;
    for (const member of Object.getOwnPropertyNames(value.prototype ?? {})) yield `library ${name}#${member}`;
  }
  for (const domain of library.DOMAINS)
    for (const { kind, parameters } of domain.statement.kinds)
      for (const name of ["", ...Object.keys(parameters)]) yield `kind ${domain.name} ${kind} ${name}`.trim();
}

async function* flagsOf(call, command = []) {
  const help = await call(...command, "--help");
  for (const [, flag] of help.matchAll(/^ {2}(?:-\w,| {3}) (--[\w-]+)/gm)) yield `flag ${[...command, flag].join(" ")}`;
  for (const [, name] of help.matchAll(new RegExp(`^ {2}${["planforge", ...command].join(" ")} ([a-z]+)`, "gm")))
    yield* flagsOf(call, [...command, name]);
}

async function* outputsOf(call, folder) {
  const json = async (...words) => JSON.parse(await call(...words, "--json"));
  const listed = await json("review", "list");
  const pending = listed.tasks.find(({ status }) => status === "pending").id;
  const reviewer = ["--reviewer", "first"];
  const commands = {
    list: ["review", "list"],
    show: ["review", "show", ...listed.tasks.map(({ id }) => id)],
    stats: ["stats"],
    kinds: ["kinds"],
    edit: ["review", "edit", pending, "--set", "people=2", "--dry-run"],
    approve: ["review", "approve", pending, ...reviewer],
    undo: ["review", "undo", ...reviewer],
    reject: ["review", "reject", pending, "--reason", "Too plain", ...reviewer],
    audit: ["review", "audit"],
    export: ["export", "--out", "set"],
    dataset: ["export", "--out", "dataset", "--format", "huggingface", "--split", "train=1,test=0"],
    verify: ["verify", "set"],
    run: ["run", "set", "--model", "careful", "--out", "run"],
    score: ["score", "set", "--answers", "run/answers/run-1"],
    import: ["pack", "import", join(EXAMPLES, "electronics/products.csv"), "--out", "catalog"],
    new: ["pack", "new", "--city", "Lyon", "--at", "45.76,4.84", "--out", "lyon"],
    check: ["pack", "check", join(FORMAT_1, "catalog-pack")],
    generate: ["generate", "shopping", "--count", "1", "--level", "1", "--workspace", "made"],
    author: ["author", join(EXAMPLES, "specs/hiking-cart.yaml"), "--workspace", "made"],
  };
  for (const [name, words] of Object.entries(commands)) {
    const output = await json(...words);
    if (output.error) throw new Error(`${name}: ${JSON.stringify(output)}`);
    // What a seed gives may change, so only the outline of new tasks is held.
    yield* [...fieldsOf(`${name} `, output)].filter((field) => name !== "author" || field.split(".").length < 4);
  }
  const read = (path) => readFileSync(join(folder, path), "utf8");
  for (const path of [
    "set/manifest.json",
    "dataset/manifest.json",
    "run/run.json",
    "run/report.json",
    "catalog/pack.json",
  ])
    yield* fieldsOf(`${path} `, JSON.parse(read(path)));
  const { files } = JSON.parse(read("dataset/manifest.json"));
  const rows = Object.keys(files).filter((path) => path.endsWith(".jsonl"));
  for (const path of ["run/results.jsonl", ...rows.map((name) => `dataset/${name}`)])
    for (const line of read(path).trim().split("\n")) yield* fieldsOf(`${path} `, JSON.parse(line));
}

function clientOf(url, facts) {
  return async (method, route, { id = "", body, headers } = {}) => {
    const response = await fetch(url + route.replace(":id", id), {
      method,
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
      body: body && JSON.stringify(body),
    });
    const json = response.headers.get("content-type")?.includes("json") ? await response.json() : undefined;
    facts.push(`${method} ${route} ${response.status}`, ...fieldsOf(`${method} ${route} `, json));
    return json;
  };
}

async function reviewRoutes(library, workspace) {
  const facts = [];
  const { url, close } = await library.serveReview({ workspace, port: 0, reviewer: "first" });
  const ask = clientOf(`${url}/api`, facts);
  const tasks = await library.withWorkspace(workspace, {}, (store) => store.list());
  const { id } = tasks.find(({ status }) => status === "pending");
  const task = await library.withWorkspace(workspace, {}, (store) => store.task(id));
  const seen = () => library.withWorkspace(workspace, {}, (store) => ({ id, revision: store.summary(id).revision }));
  const post = async (route, body) =>
    ask("POST", route, { id, body: { reviewer: "first", ...(await seen()), ...body } });
  const request = library.domainNamed(task.domain).statement.request(task.problem, "en");
  try {
    for (const route of ["/session", "/queue", "/tasks/:id", "/tasks/:id/table"]) await ask("GET", route, { id });
    await post("/tasks/:id/check", { language: "en", text: task.wording.en.text });
    await post("/tasks/:id/wording", { texts: { en: `Hello. ${task.wording.en.text}` } });
    await post("/tasks/:id/preview", { request, prune: false });
    await post("/tasks/:id/logic", { request, prune: true });
    await post("/tasks/:id/flag", { note: "Look again" });
    const { number } = await post("/tasks/:id/decision", { status: "approved" });
    await post("/undo", { number });
    await post("/audits", { size: 2, filter: {} });
    await post("/decisions/matching", { status: "approved", filter: { domain: "travel" }, upTo: 99 });
    await post("/decisions/chosen", { status: "rejected", reason: "Too plain", tasks: [await seen()] });
  } finally {
    await close();
  }
  return facts;
}

async function episodeRoutes(library, path) {
  const facts = [];
  const { url, close } = await library.serve({ path, port: 0 });
  const ask = clientOf(url, facts);
  try {
    for (const route of ["/", "/health", "/tasks"]) await ask("GET", route);
    const { episode } = await ask("POST", "/seed_session", { body: { id: "shopping/level3/1" } });
    const headers = { "episode-id": episode };
    await ask("POST", "/get_cart_info", { body: {}, headers });
    await ask("POST", "/verify", { body: { response: { output: [{ content: "Done." }] } }, headers });
    const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    await ask("POST", "/mcp?task=shopping/level3/1", { body: { jsonrpc: "2.0", id: 1, method: "initialize", params } });
  } finally {
    await close();
  }
  return facts;
}

/** `root` holds a built planforge, and `folder` is empty. */
export async function survey(root, folder) {
  const library = await import(pathToFileURL(join(root, "dist/index.js")).href);
  const call = (...words) =>
    new Promise((resolve) => {
      execFile(
        process.execPath,
        [join(root, "dist/cli/main.js"), ...words],
        { cwd: folder, maxBuffer: 1e8 },
        (_, out) => resolve(out),
      );
    });
  const facts = [...namesOf(library)];
  cpSync(join(storedWorkspace(folder), "workspace.db"), join(folder, ".planforge/workspace.db"));
  for (const source of [flagsOf(call), outputsOf(call, folder)]) for await (const fact of source) facts.push(fact);
  facts.push(...(await reviewRoutes(library, folder)), ...(await episodeRoutes(library, join(folder, "set"))));
  return [...new Set(facts)].sort();
}
