import { percent } from "../../model/overlap.js";
import { EXPORT_FORMATS } from "../../pipeline/export/formats.js";
import { type ExportResult, exportTasks } from "../../pipeline/export/index.js";
import type { LeftOut } from "../../pipeline/export/select.js";
import { parseShares } from "../../pipeline/export/splits.js";
import { defineCommand } from "../command.js";
import { FILTER_OPTIONS, filterOf, listOf, text, WORKERS_OPTION } from "../options.js";
import { suggestion } from "../show.js";
import { counted, lines, paint } from "../text.js";

const LEFT_OUT_AS: Record<keyof LeftOut, string> = {
  pending: "pending",
  rejected: "rejected",
  notUnique: "not unique",
  duplicates: "duplicated",
  unconfirmed: "unconfirmed",
};

function showResult(
  { out, exported, splits, shared = [], leftOut, warnings }: ExportResult,
  args: { workspace: string },
): string {
  const sizes = Object.entries(splits ?? {}).map(([name, size]) => `${name}: ${size}`);
  const left = Object.entries(LEFT_OUT_AS).flatMap(([reason, label]) => {
    const count = leftOut[reason as keyof LeftOut] ?? 0;
    return count > 0 ? [`${count} ${label}`] : [];
  });
  return lines(
    exported === 0
      ? `There is nothing to export.${left.length > 0 ? "" : " The workspace has no task that matches."}`
      : `Exported ${counted(exported, "task")} to ${out}${splits ? ` (${sizes.join(", ")})` : ""}.`,
    ...shared.map(({ split, domain, keyRecords, wishes, wording, untrained }) =>
      untrained
        ? `In ${split}, ${domain} has nothing to be compared with: training has no ${domain} task.`
        : `In ${split}, ${domain} shares with training ${percent(keyRecords)} of its key records, ${percent(wishes)} of its wishes and ${percent(wording)} of its wording.`,
    ),
    left.length > 0 && `Left out: ${left.join(", ")}.`,
    leftOut.pending > 0 && `Approve pending tasks with \`${suggestion("review", args)}\`, or add --include-unreviewed.`,
    ...warnings.map((warning) => `${paint("yellow", "Warning")}: ${warning}`),
  );
}

export default defineCommand({
  options: (parser) =>
    parser.options({
      out: { ...text("A new or empty folder, or an earlier export to replace"), demandOption: true },
      format: {
        ...text("For the official harness, or for datasets, Inspect and NeMo Gym"),
        choices: EXPORT_FORMATS,
        default: "deepplanning" as const,
      },
      "include-unreviewed": { type: "boolean", describe: "Add pending tasks; rejected ones never leave" },
      "confirmed-only": { type: "boolean", describe: "Leave out tasks with a question whose meaning is unconfirmed" },
      split: text("Shares such as train=0.9,test=0.1; a task keeps its split as the workspace grows"),
      "hold-out": text("Cities, themes, categories or kinds; a task with any of them goes to the test split"),
      sealed: { type: "boolean", describe: "Leave out keys, references, proofs and seeds, and add a canary string" },
      certificates: { type: "boolean", describe: "Add a certificate of each task, which VeriPB can check" },
      ...FILTER_OPTIONS,
      ...WORKERS_OPTION,
    }),

  async run(args, context) {
    const result = await exportTasks({
      ...args,
      filter: filterOf(args),
      split: args.split === undefined ? undefined : parseShares(args.split),
      holdOut: listOf(args.holdOut ?? ""),
      onLarge: (bytes) =>
        context.note(
          `This export will take about ${(bytes / 1e9).toFixed(1)} GB. Ctrl-C stops it; --format huggingface is far smaller.`,
        ),
      ...context.watch("Exporting"),
    });
    return { json: result, text: showResult(result, args), found: result.exported === 0 };
  },
});
