import { setFlagsFromString } from "node:v8";

const SHARED = [
  "--max-inlined-bytecode-size-cumulative=200",
  "--no-parallel-scavenge",
  // A pack's records live long, and V8 would conclude that a task's, made by the same code, do too.
  "--no-allocation-site-pretenuring",
  // Most programs are solved in a millisecond, and optimising the back end's code would cost more than it saves.
  "--wasm-tiering-budget=50000000",
].join(" ");

/** By V8's major version, since it complains of a flag that it lacks. */
const FLAGS: Readonly<Record<string, string>> = {
  11: `${SHARED} --interrupt-budget=500000`,
  12: `${SHARED} --invocation-count-for-turbofan=12000`,
};

/**
 * V8 optimises code and collects garbage on helper threads, as if cores were idle. Here workers need them all, and few
 * functions are hot, so it pays to optimise less. The flags hold for the whole process, so the library never sets them.
 */
export function tuneEngine(): void {
  const flags = FLAGS[Number.parseInt(process.versions.v8, 10)];
  if (flags) setFlagsFromString(flags);
}
