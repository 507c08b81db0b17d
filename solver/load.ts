import { DEFAULT_LIMITS, type Limits, type Solver, type SolverName, type Solving } from "../model/ilp.js";

const LOADERS: Record<SolverName, () => Promise<Solver>> = {
  glpk: async () => (await import("./glpk.js")).glpkSolver(),
  highs: async () => (await import("./highs.js")).highsSolver(),
};

const loaded = new Map<SolverName, Promise<Solver>>();

/** One instance for each thread: an instance holds WebAssembly memory that is never given back. */
export function loadSolver(name: SolverName = "glpk"): Promise<Solver> {
  const solver = loaded.get(name) ?? LOADERS[name]();
  loaded.set(name, solver);
  return solver;
}

export async function loadSolving(name: SolverName = "glpk", limits: Partial<Limits> = {}): Promise<Solving> {
  return {
    solver: await loadSolver(name),
    limits: { seconds: limits.seconds ?? DEFAULT_LIMITS.seconds, rounds: limits.rounds ?? DEFAULT_LIMITS.rounds },
  };
}
