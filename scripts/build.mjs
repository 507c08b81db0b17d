// Compiles the source into dist/. Plain JavaScript, because it runs before anything is compiled.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

function runTool(packageName, command, ...args) {
  const manifest = require.resolve(`${packageName}/package.json`);
  const entry = join(dirname(manifest), require(manifest).bin[command]);
  execFileSync(process.execPath, [entry, ...args], { stdio: "inherit" });
}

rmSync("dist", { recursive: true, force: true });
runTool("typescript", "tsc", "--emitDeclarationOnly");
runTool("vite", "vite", "build", "--config", "scripts/vite.config.ts");
runTool("vite", "vite", "build", "review/page");
chmodSync("dist/cli/main.js", 0o755);
