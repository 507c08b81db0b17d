import { messageOf } from "../../model/errors.js";
import type { Row, Variable } from "../../model/ilp.js";
import { describeIssues } from "../../model/issues.js";
import { notAll, termsOf } from "../../solver/builder.js";
import { type Solution, totalOf } from "../../solver/exact.js";
import type { AnswerModel } from "../../solver/rank.js";
import { PluginError } from "../error.js";
import { type Choice, Ilp } from "../ilp.js";
import type { Problem, Solved } from "../types/problem.js";
import { judge, RULES_CHECK } from "./judge.js";
import { type AnyAnswer, openConstraint, type Parts } from "./parts.js";

/** An answer of the model, with the choices that make it up. */
export interface Found extends Solved {
  readonly chosen: readonly Choice[];
  /** The helper variables that `decode` looked at, and their values. */
  readonly helpersRead: ReadonlyMap<Variable, boolean>;
}

export interface BuiltModel extends AnswerModel<Found> {
  readonly ilp: Ilp;
  readonly constant: number;
  /** What `decode` makes of a solution, unchecked. */
  answerOf(solution: Solution): AnyAnswer;
  /** Rows that leave only this answer's setting of the choices. Undefined if the model lacks one of them. */
  fix(answer: Found): Row[] | undefined;
}

/** Every answer that the model gives is held against the plain check, so a mistake in either shows at once. */
function refuseUnlessAgreed(parts: Parts, problem: Problem, { answer, total }: Solved): void {
  const misfit = parts.schemas.answer.safeParse(answer).error;
  if (misfit) {
    const cause = `\`decode\` of ${parts.name} gave an answer that does not fit its schema (${describeIssues(misfit)})`;
    throw new PluginError(cause, "Mend `decode` or `schemas.answer`.");
  }
  const judged = judge(parts, answer, problem);
  const [fault] = judged.faults;
  if (fault) {
    const [rows, owner] = fault.check === RULES_CHECK ? ["model", parts.name] : ["rows", `the kind ${fault.check}`];
    throw new PluginError(
      `\`${rows}\` of ${owner} allows an answer that its \`check\` refuses: ${fault.message}`,
      `Add the missing row, or mend the check. The answer is ${JSON.stringify(answer)}.`,
    );
  }
  if (judged.total !== total) {
    throw new PluginError(
      `the objective of ${parts.name} is ${total} for an answer whose total by \`check\` is ${judged.total}`,
      `Make them count the same. The answer is ${JSON.stringify(answer)}.`,
    );
  }
}

function build(parts: Parts, problem: Problem): BuiltModel {
  const ilp = new Ilp();
  ilp.about(`the rules of ${parts.name}`);
  const { objective, constant = 0, variables, decode } = parts.model(problem, ilp);
  for (const constraint of problem.constraints) {
    const { kind, params } = openConstraint(parts, constraint);
    ilp.about(kind.wording.en(params, problem));
    kind.rows(params, { ilp, variables, problem });
  }
  const program = ilp.minimize(objective);
  const isChoice = new Set(ilp.choices.map(({ variable }) => variable));
  // By name, so that an answer can be found again in the model of a pruned sandbox.
  const settingOf = ({ chosen }: Found): { on: Variable[]; off: Variable[] } | undefined => {
    const names = new Set(chosen.map(({ name }) => name));
    const those = (wanted: boolean): Variable[] =>
      ilp.choices.filter(({ name }) => names.has(name) === wanted).map(({ variable }) => variable);
    const on = those(true);
    return on.length === names.size ? { on, off: those(false) } : undefined;
  };
  return {
    ilp,
    constant,
    program,
    answerOf: (solution) => decode((variable) => solution[variable] === true),
    decode(solution) {
      const helpersRead = new Map<Variable, boolean>();
      const answer = decode((variable) => {
        if (!isChoice.has(variable)) helpersRead.set(variable, solution[variable] === true);
        return solution[variable] === true;
      });
      const solved = { answer, total: totalOf(program.objective, solution) + constant };
      refuseUnlessAgreed(parts, problem, solved);
      return { ...solved, helpersRead, chosen: ilp.choices.filter(({ variable }) => solution[variable]) };
    },
    cutOff(answer) {
      const setting = settingOf(answer);
      return setting ? [notAll(setting.on, setting.off)] : [];
    },
    fix(answer) {
      const setting = settingOf(answer);
      return (
        setting && [
          { terms: termsOf(setting.on), min: setting.on.length },
          { terms: termsOf(setting.off), max: 0 },
        ]
      );
    },
  };
}

/** The domain's program with the rows of every personal constraint. */
export function modelOf(parts: Parts, problem: Problem): BuiltModel {
  try {
    return build(parts, problem);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new PluginError(`in the model of ${parts.name}: ${messageOf(error)}`, "Count in cents, grams or minutes.");
  }
}
