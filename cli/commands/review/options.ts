import { InputError } from "../../../model/errors.js";
import { type Audit, currentAudit } from "../../../review/audit.js";
import type { TaskFilter } from "../../../store/record.js";
import type { Workspace } from "../../../store/workspace.js";
import { FILTER_OPTIONS, filterOf, number, text } from "../../options.js";

export const REVIEWER_OPTION = {
  reviewer: {
    ...text("Your name in the history"),
    default: process.env.USER || process.env.USERNAME || "reviewer",
    defaultDescription: "your user name",
    coerce: (name: string): string => {
      if (name.trim() === "") throw new InputError({ place: "--reviewer", cause: "the name is empty" });
      return name.trim();
    },
  },
};

export const SAMPLE_OPTION = {
  sample: number("An audit sample, by its number [default: your latest, or else anyone's]"),
};

export function auditFor(
  workspace: Workspace,
  { sample, reviewer }: { sample?: number | undefined; reviewer: string },
): Audit {
  const audit = currentAudit(workspace, { number: sample, reviewer });
  if (audit) return audit;
  const cause = sample === undefined ? "no sample has been drawn" : `there is no sample ${sample}`;
  throw new InputError({ cause, fix: "Draw one with `planforge review audit --size 59`." });
}

export const QUEUE_OPTIONS = {
  ...FILTER_OPTIONS,
  flagged: { type: "boolean", describe: "Only flagged tasks; --no-flagged for the others" },
  unconfirmed: {
    type: "boolean",
    describe: "Only tasks with an unconfirmed question; --no-unconfirmed for the others",
  },
  search: text("Only tasks whose question, key or theme holds these words"),
  population: number("Only the tasks that this audit sample was drawn from"),
} as const;

export function queueFilterOf(
  args: Parameters<typeof filterOf>[0] & Pick<TaskFilter, "flagged" | "unconfirmed" | "search" | "population">,
): TaskFilter {
  return {
    ...filterOf(args),
    flagged: args.flagged,
    unconfirmed: args.unconfirmed,
    search: args.search,
    population: args.population,
  };
}
