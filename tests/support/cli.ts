import { spawn } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./shared.js";

/** The built command: run `npm run build` first, as `npm test` does. */
export const CLI = join(ROOT, "dist/cli/main.js");

export function startPlanforge(args, { cwd, env, cli = CLI } = {}) {
  const child = spawn(process.execPath, [cli, ...args.map(String)], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = new Promise((resolve) => {
    child.on("close", (code, signal) => resolve({ code, signal, ...output }));
  });
  return { child, output, ended };
}

/** Resolves to { code, stdout, stderr }, and `json` when the arguments hold --json. */
export async function planforge(args, options) {
  const result = await startPlanforge(args, options).ended;
  return args.includes("--json") ? { ...result, json: JSON.parse(result.stdout) } : result;
}
