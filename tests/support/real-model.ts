import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const CACHE = process.env.PLANFORGE_CACHE ?? join(homedir(), ".cache/planforge");
const WEIGHTS = process.env.PLANFORGE_TEST_MODEL ?? join(CACHE, "SmolLM2-135M-Instruct.gguf");
const INSTALLED_SERVER = join(CACHE, "llama.cpp/bin/llama-server");

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/**
 * Serves a small chat model on loopback with llama.cpp, with tool calling and a context of 16,384 tokens.
 * Resolves to { baseUrl, model, stop }. No reply is longer than `maxTokens`, since a tiny model may never stop.
 */
export async function startRealModel({ maxTokens = 400 } = {}) {
  if (!existsSync(WEIGHTS)) throw new Error(`There is no model at ${WEIGHTS}. Run: . .ci/setup/model.sh`);
  const port = await freePort();
  const options = {
    "--model": WEIGHTS,
    "--host": "127.0.0.1",
    "--port": port,
    "--ctx-size": 16_384,
    "--parallel": 1,
    "--threads": 1,
    "--n-predict": maxTokens,
    "--chat-template-file": join(import.meta.dirname, "chat-template.jinja"),
  };
  const command = existsSync(INSTALLED_SERVER) ? INSTALLED_SERVER : "llama-server";
  const server = spawn(command, ["--jinja", ...Object.entries(options).flat().map(String)], {
    stdio: ["ignore", "ignore", "pipe"],
    env: { ...process.env, OMP_NUM_THREADS: "1", MKL_NUM_THREADS: "1" },
  });
  let log = "";
  server.stderr.on("data", (text) => {
    log = (log + text).slice(-3000);
  });
  await once(server, "spawn");
  const closed = once(server, "close");
  const stop = async () => {
    server.kill("SIGKILL");
    await closed;
  };
  for (let tries = 0; tries < 600 && server.exitCode === null && server.signalCode === null; tries++) {
    // Connections are refused until it listens.
    const [health] = await Promise.allSettled([fetch(`http://127.0.0.1:${port}/health`)]);
    if (health.value?.ok) return { baseUrl: `http://127.0.0.1:${port}/v1`, model: basename(WEIGHTS, ".gguf"), stop };
    await sleep(200);
  }
  await stop();
  throw new Error(`llama-server did not start:\n${log}`);
}
