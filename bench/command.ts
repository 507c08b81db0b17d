import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const REPORT_USAGE = `data:text/javascript,import fs from "node:fs";import {isMainThread} from "node:worker_threads";
  if (isMainThread) process.on("exit", () => fs.writeFileSync("usage", JSON.stringify(process.resourceUsage())))`;

export interface Run {
  /** Wall-clock. */
  readonly seconds: number;
  /** Of all threads, like the memory. */
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Runs the planforge that is built in `root`. */
export function runCommand(root: string, cwd: string, ...args: (string | number)[]): Run {
  const start = performance.now();
  const command = ["--import", REPORT_USAGE, join(root, "dist/cli/main.js"), ...args.map(String)];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`planforge ${args.join(" ")} exited with ${status}:\n${stdout}${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(cwd, "usage"), "utf8"));
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}
