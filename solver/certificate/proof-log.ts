import { must } from "../../model/errors.js";
import type { Decision } from "../check/branching.js";
import type { SearchLog } from "../check/search.js";
import { literalOf, type Opb } from "./opb.js";

/** A whole proof in VeriPB's format. */
export function proofLines(steps: readonly string[], conclusion: string): string[] {
  return [
    "pseudo-Boolean proof version 3.0",
    ...steps,
    "output NONE ;",
    `conclusion ${conclusion} ;`,
    "end pseudo-Boolean proof ;",
  ];
}

/**
 * The exact search's steps as VeriPB's. A weighted sum is a `pol` line. A closed branch is a `rup` line which says that
 * one of its decisions is wrong, and what was derived inside the branch is then deleted. The last one has no decisions.
 */
export class ProofLog implements SearchLog {
  readonly steps: string[] = [];
  readonly #ids: Opb["ids"];
  readonly #open: { readonly denial: string; readonly firstId: number }[] = [];
  #nextId: number;

  constructor({ ids, constraintCount }: Opb) {
    this.#ids = ids;
    this.#nextId = constraintCount + 1;
  }

  sum(weights: Float64Array): void {
    const parts = this.#ids.flatMap(({ min, max }, row) => {
      const weight = weights[row] ?? 0;
      return weight === 0 ? [] : `${must(weight > 0 ? max : min)} ${BigInt(Math.abs(weight))} *`;
    });
    this.#derive(`pol ${parts.map((part, index) => (index === 0 ? part : `${part} +`)).join(" ")}`);
  }

  decide([variable, value]: Decision): void {
    this.#open.push({ denial: `1 ${literalOf(variable, value === 0)} `, firstId: this.#nextId });
  }

  close(): void {
    const id = this.#derive(`rup ${this.#open.map(({ denial }) => denial).join("")}>= 1`);
    const firstId = this.#open.pop()?.firstId ?? id;
    if (firstId < id) this.steps.push(`del range ${firstId} ${id} ;`);
  }

  #derive(step: string): number {
    this.steps.push(`${step} ;`);
    return this.#nextId++;
  }
}
