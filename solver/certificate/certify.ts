import type { Failure } from "../../model/domain.js";
import type { Solving, Uniqueness } from "../../model/ilp.js";
import { VERSION } from "../../model/version.js";
import { searchExactly } from "../check/search.js";
import { meets, withRows } from "../exact.js";
import { literalOf, opbOf } from "./opb.js";
import { ProofLog, proofLines } from "./proof-log.js";

export interface Certificate {
  /** The program, with the rows that cut off the key and ask for an answer as good. */
  readonly opb: string;
  /** That it has no solution. Its comments hold a second proof: without the cut, the key is a solution. */
  readonly pbp: string;
}

/** A certificate that the key is in the program, and that no other answer in it is as good. */
export function certify(
  title: string,
  { program, cutOff, trusted = [] }: Uniqueness,
  solving: Solving,
): Certificate | Failure {
  const { seconds } = solving.limits;
  const timedOut = { failed: `The proof was not written within ${seconds} s. Raise --time-limit.` };
  const best = searchExactly(program, seconds);
  if (best === "timed-out") return timedOut;
  if (!best[0]) return { failed: "The program has no solution, not even the key." };
  const { solution, objective } = best[0];
  const rivalled = { failed: "Another answer is as good as the key." };
  if (cutOff.every((row) => meets(solution, row))) return rivalled;

  const ceiling = {
    terms: program.objective,
    max: objective,
    about: `the answer is as good as the key, whose objective is ${objective}`,
  };
  const asGood = program.objective.length > 0 ? [ceiling] : [];
  const rivals = withRows(program, [
    ...asGood,
    ...cutOff.map((row) => ({ ...row, about: "the answer is not the key" })),
  ]);
  const heading = [
    `Certificate for ${title}, by planforge ${VERSION}.`,
    `A solution of this program would be an answer that is not the key${asGood.length > 0 ? " and is as good" : ""}. The proof shows that there is none.`,
    "Taken on trust: that the variables and rows below say what the task's question and sandbox say.",
    ...trusted.map((sentence) => `Taken on trust: ${sentence}`),
    "",
    "The key's solution has these variables at 1, and all others at 0:",
    ...solution.flatMap((isOne, variable) =>
      isOne ? `  ${literalOf(variable, true)} (${program.names?.[variable] || "not named"})` : [],
    ),
  ];
  const opb = opbOf(rivals, heading, (row) => {
    const cut = row - program.rows.length - asGood.length;
    return row < program.rows.length ? `row${row + 1}` : cut < 0 ? "not_key_as_good" : `not_key_cut${cut + 1}`;
  });
  const log = new ProofLog(opb);
  const found = searchExactly(rivals, seconds, { log });
  if (found === "timed-out") return timedOut;
  if (found.length > 0) return rivalled;

  const literals = solution.map((isOne, variable) => literalOf(variable, isOne)).join(" ");
  const ofKey = proofLines([], `SAT : ${literals}`).map((line) => `% key: ${line}`);
  return { opb: opb.text, pbp: `${proofLines([...ofKey, ...log.steps], "UNSAT").join("\n")}\n` };
}
