import { RULE_SETS } from "../../model/score.js";
import { type ScoredCase, type ScoreResult, score } from "../../pipeline/score.js";
import { defineCommand } from "../command.js";
import { TASKS_POSITIONAL, text } from "../options.js";
import { progressBar } from "../progress.js";
import { counted, indent, lines, paint, table } from "../text.js";

const FAILURES_SHOWN = 4;

function showFailed({ id, score: value, failures }: ScoredCase): string {
  const reasons = failures.slice(0, FAILURES_SHOWN).map(({ check, message }) => `${paint("red", check)}: ${message}`);
  const more = failures.length - reasons.length;
  return lines(
    `${paint("bold", id)}  ${value.toFixed(3)}`,
    indent(lines(...reasons, more > 0 && `and ${more} more (see --json)`)),
  );
}

function showResult({ rules, tasks, invalid, summary }: ScoreResult): string {
  const unanswered = tasks.filter(({ answered }) => !answered);
  const metrics = Object.entries(summary.domains).flatMap(([domain, figures]) =>
    Object.entries(figures).map(([name, value], row) => [
      row === 0 ? domain : "",
      name.replaceAll("_", " "),
      String(Number(value.toFixed(3))),
    ]),
  );
  return lines(
    ...tasks.filter(({ passed, answered }) => answered && !passed).map(showFailed),
    ...invalid.map(({ id, cause }) => `${paint("bold", id)}  ${paint("red", "not scored")}\n${indent(cause)}`),
    unanswered.length > 0 &&
      paint(
        "yellow",
        `${counted(unanswered.length, "task")} had no answer and scored 0. The first: ${unanswered[0]?.failures[0]?.message}`,
      ),
    `\n${summary.passed} of ${counted(summary.tasks, "task")} passed the ${rules} rules.`,
    indent(table(metrics)),
  ).trimStart();
}

export default defineCommand({
  options: (parser) =>
    parser.positional("tasks", TASKS_POSITIONAL).options({
      answers: {
        ...text("A folder laid out like an export's reference/, or the official harness's results"),
        demandOption: true,
      },
      rules: {
        ...text("official agrees with the DeepPlanning harness; strict also stops cheats"),
        choices: RULE_SETS,
        default: "strict" as const,
      },
    }),

  async run(args) {
    const result = await score({ ...args, path: args.tasks, onProgress: progressBar("Scoring") });
    return { json: result, text: showResult(result), found: result.invalid.length > 0 };
  },
});
