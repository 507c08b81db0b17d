import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./scratch.js";

export async function startRedis(port, ...flags) {
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", String(port), "--save", "", ...flags], {
    cwd: scratchFolder(),
  });
  onTestFinished(() => server.kill("SIGKILL"));
  await new Promise((resolve, reject) => {
    server.on("error", reject).stdout.on("data", (text) => String(text).includes("Ready to accept") && resolve());
  });
  return server;
}

export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return { port, url: `redis://127.0.0.1:${port}` };
}
