import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shared.js";

/** The plug-in that the guide tells its reader to save as crew.ts. */
export function crewSource() {
  return /```ts\n(.*?)\n```/s.exec(readFileSync(join(ROOT, "docs/plugins.md"), "utf8"))[1];
}
