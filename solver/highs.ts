import { createRequire } from "node:module";
import type { Highs, ModelData } from "highs";
import type { Claim, Program, Solver } from "../model/ilp.js";

const OPTIONS = {
  output_flag: false,
  // With its default gaps, HiGHS reports dearer answers as optimal.
  mip_rel_gap: 0,
  mip_abs_gap: 0,
  // On programs this small, these cost more time than they save.
  presolve: "off",
  mip_heuristic_effort: 0,
  mip_heuristic_run_feasibility_jump: false,
  mip_heuristic_run_rins: false,
  mip_heuristic_run_rens: false,
  mip_heuristic_run_root_reduced_cost: false,
  mip_pscost_minreliable: 0,
  mip_allow_cut_separation_at_nodes: false,
  mip_allow_restart: false,
  mip_detect_symmetry: false,
  mip_pool_soft_limit: 1,
};

function modelData(highs: Highs, { variableCount, objective, rows }: Program): ModelData {
  const colCost = new Float64Array(variableCount);
  for (const [coefficient, variable] of objective) colCost[variable] = coefficient;
  const starts = [0];
  const terms = rows.flatMap((row) => row.terms);
  for (const row of rows) starts.push((starts.at(-1) ?? 0) + row.terms.length);
  const size = { numCols: variableCount, numRows: rows.length };
  return {
    ...size,
    colCost,
    colLower: new Float64Array(variableCount),
    colUpper: new Float64Array(variableCount).fill(1),
    rowLower: rows.map((row) => row.min ?? -highs.infinity),
    rowUpper: rows.map((row) => row.max ?? highs.infinity),
    matrix: {
      ...size,
      format: "csr",
      starts,
      indices: terms.map((term) => term[1]),
      values: terms.map((term) => term[0]),
    },
    integrality: Array.from({ length: variableCount }, () => highs.constants.variableType.integer),
  };
}

function solve(highs: Highs, program: Program, seconds: number): Claim {
  return highs.withModel(modelData(highs, program), (model): Claim => {
    model.options.set({ ...OPTIONS, time_limit: seconds });
    model.run();
    const status = model.getModelStatus();
    const { optimal, infeasible } = highs.constants.modelStatus;
    if (status === optimal) return { status: "optimal", values: [...model.getSolution().colValue] };
    if (status === infeasible) return { status: "infeasible" };
    return { status: "undecided", reason: `highs status ${status}` };
  });
}

export async function highsSolver(): Promise<Solver> {
  // Through require, because the package's types describe its CommonJS entry.
  const loadHighs: () => Promise<Highs> = createRequire(import.meta.url)("highs");
  const highs = await loadHighs();
  return { name: "highs", version: highs.version.string, solve: (program, seconds) => solve(highs, program, seconds) };
}
