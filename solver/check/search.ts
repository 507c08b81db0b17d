import type { Program, Variable } from "../../model/ilp.js";
import { Assignment, FREE } from "./assignment.js";
import { contradicts } from "./contradiction.js";
import { Relaxation } from "./simplex.js";

export type SearchResult =
  { readonly status: "found"; readonly solution: readonly boolean[] } | { readonly status: "none" | "timed-out" };

interface Branch {
  readonly fixedCount: number;
  readonly variable: Variable;
  readonly value: 0 | 1;
}

/** The free variable that is furthest from whole, with dear ones counting more. */
function variableToBranchOn(values: Int8Array, point: Float64Array | undefined, importance: Float64Array): Variable {
  let chosen = -1;
  let highest = -1;
  for (let variable = 0; variable < values.length; variable++) {
    if (values[variable] !== FREE) continue;
    const share = point?.[variable] ?? 0;
    const score = (Math.abs(Math.min(share, 1 - share)) || 0) * (importance[variable] ?? 1);
    if (score > highest) {
      chosen = variable;
      highest = score;
    }
  }
  return chosen;
}

/**
 * Finds a solution, or proves that there is none. Every branch is closed in exact integers, by one row or by a
 * weighted sum of rows. Floating point only suggests the weights and the next variable, so its errors cost time alone.
 */
export function searchExactly(program: Program, seconds: number): SearchResult {
  const deadline = performance.now() + seconds * 1000;
  const assignment = new Assignment(program);
  const { values } = assignment;
  const importance = new Float64Array(program.variableCount).fill(1);
  for (const [coefficient, variable] of program.objective) importance[variable] = 1 + Math.abs(coefficient);
  const untried: Branch[] = [];
  let relaxation: Relaxation | undefined;

  while (performance.now() < deadline) {
    if (assignment.propagate()) {
      if (assignment.fixedCount === values.length)
        return { status: "found", solution: Array.from(values, (value) => value === 1) };
      relaxation ??= new Relaxation(program);
      const advice = relaxation.advise(values);
      const closed = advice && "weights" in advice && contradicts(program.rows, advice.weights, values);
      if (!closed) {
        const point = advice && "point" in advice ? advice.point : undefined;
        const variable = variableToBranchOn(values, point, importance);
        const value = (point?.[variable] ?? 1) >= 0.5 ? 1 : 0;
        // Advice that failed means that rounding errors have piled up, so start afresh.
        if (!point) relaxation = undefined;
        untried.push({ fixedCount: assignment.fixedCount, variable, value: value === 1 ? 0 : 1 });
        assignment.fix(variable, value);
        continue;
      }
    }
    const next = untried.pop();
    if (!next) return { status: "none" };
    assignment.undoTo(next.fixedCount);
    assignment.fix(next.variable, next.value);
  }
  return { status: "timed-out" };
}
