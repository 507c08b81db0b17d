import { homedir } from "node:os";
import { join } from "node:path";

const CACHE = process.env.PLANFORGE_CACHE ?? join(homedir(), ".cache/planforge");

/** Where .ci/setup/python.sh installs the outside clients. */
export const PYTHON_BIN = join(CACHE, "python/bin");

/** Where .ci/setup/trainers.sh installs each trainer's, in a folder of its name. */
export const TRAINERS = join(CACHE, "trainers");
