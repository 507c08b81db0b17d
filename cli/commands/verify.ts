import { SOLVER_NAMES } from "../../model/ilp.js";
import { VERDICTS } from "../../model/verdict.js";
import { type VerifyResult, verify } from "../../pipeline/verify.js";
import { defineCommand } from "../command.js";
import { LIMIT_OPTIONS, text, WORKERS_OPTION } from "../options.js";
import { showReasons, showVerdict } from "../show.js";
import { counted, indent, lines, paint } from "../text.js";

/** Sound tasks are only counted, unless there is just one, so that the faulty ones stand out. */
function showResult({ tasks, summary }: VerifyResult): string {
  if (tasks.length === 0) return "There are no tasks to verify.";
  const shown = tasks.filter(
    ({ verdict, findings }) => tasks.length === 1 || verdict !== "unique" || findings.length > 0,
  );
  const counts = VERDICTS.toReversed()
    .filter((verdict) => summary[verdict] > 0)
    .map((verdict) => `${summary[verdict]} ${showVerdict(verdict)}`);
  const withFindings = tasks.filter(({ findings }) => findings.length > 0).length;
  return lines(
    ...shown.map((task) => `${paint("bold", task.id)}  ${showVerdict(task.verdict)}\n${indent(showReasons(task))}\n`),
    `${counted(tasks.length, "task")}: ${counts.join(", ")}${withFindings > 0 ? `; ${withFindings} with findings` : ""}.`,
  );
}

export default defineCommand({
  options: (parser) =>
    parser
      .positional("path", {
        type: "string",
        describe: "An export, or any part of a DeepPlanning folder [default: the workspace]",
      })
      .options({
        solver: {
          ...text("With both, a verdict stands only if they agree"),
          choices: [...SOLVER_NAMES, "both"] as const,
          default: "glpk" as const,
        },
        ...WORKERS_OPTION,
        ...LIMIT_OPTIONS,
      }),

  async run(args, context) {
    const result = await verify({ ...args, proofs: args.json, ...context.watch("Verifying") });
    return {
      json: result,
      text: showResult(result),
      found: result.tasks.length === 0 || result.summary.unique < result.tasks.length,
    };
  },
});
