import { homedir } from "node:os";
import { join } from "node:path";

/** Where .ci/setup/python.sh installs the outside clients. */
export const PYTHON_BIN = join(process.env.PLANFORGE_CACHE ?? join(homedir(), ".cache/planforge"), "python/bin");
