import { z } from "zod";
import type { ToolDefinition, ToolResult } from "../../model/environment.js";
import type { Briefing } from "../../model/requests.js";
import type { Outcome, ServedEpisode } from "./episodes.js";

/** The further tool of an agent that ends its own episode. */
export const SUBMIT: ToolDefinition = {
  name: "submit_answer",
  description:
    "Ends the episode and has it scored. Call it once, when you are done. A cart is scored as it stands; a plan must be in `answer`.",
  parameters: {
    type: "object",
    properties: {
      answer: { type: "string", description: "Your final message, with the whole plan if one was asked for." },
    },
    additionalProperties: false,
  },
};
const submitSchema = z.strictObject({ answer: z.string().nullish() });

/** Like any tool, it takes its arguments as the JSON text that a model wrote, too. */
function fromJson(text: string): unknown {
  try {
    return JSON.parse(text.trim() || "{}");
  } catch {
    return undefined;
  }
}

export function withSubmit({ system, question, tools }: Briefing): Briefing {
  return { system: `${system}\n\nWhen you are done, call ${SUBMIT.name}.`, question, tools: [...tools, SUBMIT] };
}

/** Calls any tool, `submit_answer` included. */
export function callOrSubmit(episode: ServedEpisode, tool: string, args: unknown): ToolResult & { outcome?: Outcome } {
  if (tool !== SUBMIT.name) return episode.call(tool, args);
  const parsed = submitSchema.safeParse(typeof args === "string" ? fromJson(args) : (args ?? {}));
  if (!parsed.success) return { text: `${SUBMIT.name} takes only \`answer\`, as text.`, misuse: true };
  const outcome = episode.submit(parsed.data.answer ?? "");
  return { text: JSON.stringify(outcome), misuse: false, outcome };
}
