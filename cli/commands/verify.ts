import { join } from "node:path";
import { InputError } from "../../model/errors.js";
import { SOLVER_NAMES } from "../../model/ilp.js";
import { VERDICTS } from "../../model/verdict.js";
import { FIXES_FILE, type FixResult, fixTasks } from "../../pipeline/fix.js";
import { type VerifyResult, verify } from "../../pipeline/verify.js";
import { defineCommand, type Result } from "../command.js";
import { CHECKER_OPTIONS } from "../meaning.js";
import { LIMIT_OPTIONS, text, WORKERS_OPTION } from "../options.js";
import { showEdits, showReasons, showVerdict } from "../show.js";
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

function showFixes({ fixes, out }: FixResult): string {
  const shown = fixes.map((fix) => {
    const outcome =
      "failed" in fix ? lines(`${paint("red", "Not repaired")}: ${fix.failed}`, fix.wayOut) : showEdits(fix.edits);
    return `${paint("bold", fix.id)}  was ${showVerdict(fix.was)}\n${indent(outcome)}\n`;
  });
  const repaired = fixes.filter((fix) => "edits" in fix).length;
  return `${lines(...shown, `Repaired ${repaired} of ${counted(fixes.length, "faulty task")} into ${out}, with the changes in ${FIXES_FILE}. The copy, verified afresh:`)}\n\n`;
}

function showCertificates(folder: string, names: readonly string[]): string {
  const first = join(folder, names[0] ?? "");
  const howToCheck = names.length > 0 ? ` Check one with \`veripb ${first}.opb ${first}.pbp\`.` : "";
  return `Wrote ${counted(names.length, "certificate")} to ${folder}.${howToCheck}`;
}

function resultOf(result: VerifyResult, before: string, certificates: string | undefined): Result {
  const { tasks, summary } = result;
  const certified = tasks.flatMap(({ certificate }) => certificate ?? []);
  const read = tasks.flatMap(({ readBack }) => (readBack ? [readBack] : []));
  const agreed = read.filter((results) => results.length > 0 && results.every(({ outcome }) => outcome === "agrees"));
  const reading =
    read.length > 0 && `${agreed.length} of ${counted(read.length, "task")} read back as their constraints.`;
  return {
    json: result,
    text: before + lines(showResult(result), reading, certificates && showCertificates(certificates, certified)),
    found:
      tasks.length === 0 ||
      agreed.length < read.length ||
      (certificates ? certified.length : summary.unique) < tasks.length,
  };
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
        certificates: text("A folder for NAME.opb and NAME.pbp of each unique task, which VeriPB can check"),
        fix: {
          type: "boolean",
          describe: "Repair faulty tasks into a copy: correct the key, or prune its rivals",
        },
        out: text("A new or empty folder for that copy"),
        ...WORKERS_OPTION,
        ...LIMIT_OPTIONS,
        ...CHECKER_OPTIONS,
      }),

  async run(args, context) {
    if (Boolean(args.fix) !== (args.out !== undefined)) {
      throw new InputError({
        cause: "--fix and --out go together, since repairs are made in a copy",
        fix: "Write `planforge verify PATH --fix --out DIR`.",
      });
    }
    const options = { ...args, proofs: args.json, ...context.watch("Verifying") };
    if (args.out === undefined) return resultOf(await verify(options), "", args.certificates);
    if (args.path === undefined) {
      throw new InputError({
        place: "--fix",
        cause: "it needs a PATH",
        fix: "In a workspace, repair a task with `planforge review`.",
      });
    }
    const result = await fixTasks({ ...options, path: args.path, out: args.out });
    return resultOf(result, showFixes(result), args.certificates);
  },
});
