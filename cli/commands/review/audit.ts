import { type AuditCounts, drawAudit } from "../../../review/audit.js";
import { filtersOf } from "../../../review/audit-words.js";
import { auditNames } from "../../../store/audits.js";
import { queuePage } from "../../../store/queue.js";
import { withWorkspace } from "../../../store/workspace.js";
import { defineCommand } from "../../command.js";
import { number } from "../../options.js";
import { suggestion } from "../../show.js";
import { lines, table } from "../../text.js";
import { auditFor, QUEUE_OPTIONS, queueFilterOf, REVIEWER_OPTION, SAMPLE_OPTION } from "./options.js";

function rowOf(name: string, { population, size, judged, faults }: AuditCounts): string[] {
  return [name, ...[population, size, judged, faults].map(String)];
}

export default defineCommand({
  options: (parser) =>
    parser
      .options({
        size: number("Draw a new sample of this many pending tasks"),
        ...SAMPLE_OPTION,
        ...REVIEWER_OPTION,
        ...QUEUE_OPTIONS,
      })
      .conflicts("size", "sample"),

  run: (args) =>
    withWorkspace(args.workspace, {}, (workspace) => {
      const { size, reviewer } = args;
      const audit =
        size === undefined
          ? auditFor(workspace, args)
          : drawAudit(workspace, { size, reviewer, filter: queueFilterOf(args) });
      const others = auditNames(workspace).filter(({ number }) => number !== audit.number);
      const tasks = queuePage(workspace, { audit: audit.number }).map(({ id, status }) => ({ id, status }));
      const rows = [...audit.strata.map((stratum) => rowOf(stratum.name, stratum)), rowOf("all", audit)];
      const percent = (Math.ceil(audit.bound * 1000) / 10).toFixed(1);
      return {
        json: { ...audit, tasks, others },
        text: lines(
          `Sample ${audit.number}, drawn by ${audit.who} from the pending tasks (${filtersOf(audit)}).`,
          table([["stratum", "tasks", "sampled", "judged", "faults"], ...rows]),
          audit.judged > 0 && `With 95% confidence, at most ${percent}% of these tasks have a fault.`,
          audit.judged < audit.size &&
            `Judge the sample on the page, or one task at a time: ${suggestion(`review list --sample ${audit.number}`, args)}`,
          others.length > 0 &&
            `Other samples, for --sample: ${others.map(({ number, who }) => `${number} (${who})`).join(", ")}.`,
        ),
      };
    }),
});
