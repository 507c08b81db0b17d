import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describe } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
/** Data that may not be redistributed, so it lies outside the repository. */
export const SHARED = resolve(process.env.PLANFORGE_SHARED ?? join(ROOT, "../shared"));
export const hasShared = existsSync(join(SHARED, "published/tasks.tar.xz"));

/** `describe` for tests that read that data. Without it they skip, and their title says why. */
export function describeWithShared(title, body) {
  if (hasShared) describe(title, body);
  else describe.skip(`${title} (skipped: no published data in ../shared; set PLANFORGE_SHARED)`, body);
}

function unpacked(archive) {
  const file = join(SHARED, "published", archive);
  const cache = join(tmpdir(), "planforge-test-data");
  const folder = join(cache, `${archive}-${statSync(file).size}`);
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const staging = mkdtempSync(`${folder}-`);
  execFileSync("tar", ["-xJf", file, "-C", staging]);
  try {
    renameSync(staging, folder);
  } catch (error) {
    // Another test process may have unpacked it meanwhile.
    rmSync(staging, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** Call these inside a test or hook: a skipped `describe` still runs its body. */
export const publishedTasks = () => join(unpacked("tasks.tar.xz"), "deepplanning");
export const recordedResults = () => join(unpacked("recorded.tar.xz"), "recorded");
