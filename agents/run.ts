import { basename, join, relative, resolve } from "node:path";
import { z } from "zod";
import { ModelClient } from "../llm/client.js";
import type { Patience } from "../llm/transport.js";
import { CALL_LIMIT } from "../model/environment.js";
import { InputError } from "../model/errors.js";
import { parseOptions } from "../model/options.js";
import { BUILT_IN_AGENTS, type BuiltInAgent } from "../model/player.js";
import type { Watching } from "../model/progress.js";
import { RULE_SETS } from "../model/score.js";
import { loadPlugins, type PluginOptions } from "../pipeline/plugins/load.js";
import { loadSolving } from "../solver/load.js";
import { DEFAULT_WORKSPACE } from "../store/connect.js";
import { reportPage } from "./report/page.js";
import { type Report, reportOf } from "./report/report.js";
import { chooseTasks, type RunFilter } from "./running/choose.js";
import { recordPassRates } from "./running/pass-rates.js";
import { builtInAgent, modelAgent } from "./running/play.js";
import { RunFolder } from "./running/run-folder.js";
import { playAll } from "./running/runner.js";

const optionsSchema = z.object({
  /** An export, or any part of a DeepPlanning folder. Default: the workspace. */
  path: z.string().optional(),
  workspace: z.string().default(DEFAULT_WORKSPACE),
  /** As its server knows it. `careful` and `greedy` are built in, unless `baseUrl` is given. */
  model: z.string("give a model's name, or careful or greedy").trim().min(1, "the name is empty"),
  baseUrl: z.string().optional(),
  apiKey: z.string().optional(),
  /** Default: runs/TASKS/MODEL. A run that is there already goes on. */
  out: z.string().min(1).optional(),
  /** For each task and language. Default: 4, or 1 for a built-in agent, which always does the same. */
  runs: z.int().min(1).max(1000).optional(),
  /** Only the first so many tasks. */
  limit: z.int().min(1).optional(),
  rules: z.enum(RULE_SETS).default("strict"),
  maxCalls: z.int().min(1).default(CALL_LIMIT),
  concurrency: z.int().min(1).max(1024).default(8),
  /** Seconds for one request. */
  timeout: z.number().positive().max(86_400).default(600),
  retries: z.int().min(0).max(100).optional(),
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().min(1).optional(),
  /** Ask for streamed replies. A server that insists gets them anyway. */
  stream: z.boolean().optional(),
  /** Further fields of each request, such as `reasoning_effort`. */
  extra: z.record(z.string(), z.unknown(), "expected a JSON object").optional(),
  /** Store each task's pass rate in the workspace. */
  record: z.boolean().default(true),
});

export interface RunOptions
  extends PluginOptions,
    z.input<typeof optionsSchema>,
    Watching,
    Pick<Patience, "onWait" | "wait"> {
  readonly filter?: RunFilter | undefined;
  /** Told, as it happens, of each way in which the run differs from what was asked. */
  readonly onChange?: ((change: string) => void) | undefined;
}

export interface RunResult extends Report {
  readonly out: string;
  /** Episodes that an earlier command had played. */
  readonly resumed: number;
  /** Tasks whose pass rate was stored in the workspace. */
  readonly recorded: number;
}

/** Servers often call their only model "local", so beside a server that name stays theirs. */
function builtInNamed({
  model,
  baseUrl = process.env.OPENAI_BASE_URL,
}: {
  model: string;
  baseUrl?: string;
}): BuiltInAgent | undefined {
  return model === "local" && baseUrl
    ? undefined
    : BUILT_IN_AGENTS.find((name) => [name, `built-in/${name}`].includes(model));
}

const asFolderName = (name: string): string => name.replace(/[^\p{L}\p{N}._-]+/gu, "-").replace(/^\.+/, "") || "run";

/**
 * Runs a model or a built-in agent on tasks, and writes its trajectories, answers and report to a folder. When the
 * server fails, the result says how many episodes are `left`, and the same call goes on from there.
 *
 * @example
 * const { summary } = await run({ path: "my-export", model: "qwen3", baseUrl: "http://localhost:11434/v1" });
 */
export async function run({
  onProgress,
  signal,
  onWait,
  onChange,
  wait,
  filter = {},
  ...given
}: RunOptions): Promise<RunResult> {
  await loadPlugins(given.plugins);
  const options = parseOptions(optionsSchema, given);
  const { path, workspace, model, rules, maxCalls, temperature, maxTokens, extra } = options;
  const builtIn = builtInNamed(options);
  const noteChange = (change: string): void => {
    if (folder.noteChange(change)) onChange?.(change);
  };
  const sampling = { model, temperature, maxTokens, stream: options.stream, extra, signal };
  const agent = builtIn
    ? builtInAgent(builtIn, await loadSolving())
    : modelAgent(new ModelClient({ ...options, onWait, wait, onChange: noteChange }), sampling, noteChange);
  const refs = await chooseTasks(options, filter);

  const source = resolve(path ?? workspace);
  const out = options.out ?? join("runs", asFolderName(basename(source)), asFolderName(model));
  const folder = new RunFolder(out, {
    tasks: relative(out, source),
    "--model": model,
    "--rules": rules,
    "--max-calls": maxCalls,
    "--temperature": temperature,
    "--max-tokens": maxTokens,
    "--extra": extra,
  });
  if (builtIn && options.baseUrl !== undefined)
    noteChange(`${builtIn} is a built-in agent, so --base-url was not used.`);
  if (!builtIn && model === "local")
    onChange?.("local was taken for the server's model. The built-in agent is built-in/local.");
  const runs = options.runs ?? (builtIn ? 1 : 4);
  const limit = options.limit ?? Number.POSITIVE_INFINITY;
  const tally = await playAll(agent, folder, { ...options, refs, filter, limit, runs, onProgress, signal });
  if (tally.attempts.length + tally.left + tally.invalid.length === 0) {
    throw new InputError({ file: path ?? workspace, cause: "no task here passes the filters", fix: "Leave some out." });
  }

  const report = reportOf({ model, rules, runs, maxCalls, changes: folder.changes }, tally);
  folder.write("report.json", `${JSON.stringify(report, null, 2)}\n`);
  folder.write("report.html", reportPage(report));
  const recorded = options.record ? await recordPassRates(tally, options) : 0;
  return { ...report, out, resumed: tally.resumed, recorded };
}
