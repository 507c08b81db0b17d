import { InputError } from "../../../model/errors.js";
import type { TaskFilter } from "../../../store/record.js";
import { FILTER_OPTIONS, filterOf, text } from "../../options.js";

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

export const QUEUE_OPTIONS = {
  ...FILTER_OPTIONS,
  flagged: { type: "boolean", describe: "Only flagged tasks; --no-flagged for the others" },
  search: text("Only tasks whose question, key or theme holds these words"),
} as const;

export function queueFilterOf(
  args: Parameters<typeof filterOf>[0] & Pick<TaskFilter, "flagged" | "search">,
): TaskFilter {
  return { ...filterOf(args), flagged: args.flagged, search: args.search };
}
