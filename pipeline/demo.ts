import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { must } from "../model/errors.js";
import type { Watching } from "../model/progress.js";
import type { Task } from "../model/task.js";
import { withWorkspace } from "../store/workspace.js";
import { DOMAINS } from "./domains.js";
import { exportTasks } from "./export/index.js";
import { generate } from "./generate.js";
import { type VerifyResult, verify } from "./verify.js";

export const DEMO_FOLDER = "planforge-demo";
const TASKS_PER_DOMAIN = 3;

export interface DemoResult extends VerifyResult {
  readonly out: string;
  /** One task of each domain. */
  readonly examples: readonly Task[];
}

/** Generates a few tasks of every domain, exports them and verifies the export. It leaves your workspace alone. */
export async function demo({ out = DEMO_FOLDER, ...watching }: { out?: string } & Watching = {}): Promise<DemoResult> {
  const workspace = mkdtempSync(join(tmpdir(), "planforge-demo-"));
  try {
    for (const { name } of DOMAINS)
      await generate({ domain: name, count: TASKS_PER_DOMAIN, seed: "demo", workspace, ...watching });
    await exportTasks({ out, workspace, includeUnreviewed: true, ...watching });
    const examples = await withWorkspace(workspace, {}, (store) =>
      DOMAINS.map(({ name }) => store.task(must(store.list({ domains: [name] }).at(-1), `a ${name} task`).id)),
    );
    return { out, ...(await verify({ path: out, ...watching })), examples };
  } finally {
    rmSync(workspace, { recursive: true, force: true });
  }
}
