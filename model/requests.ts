import type { ToolDefinition } from "./environment.js";

/** All that an agent is told before its first call. */
export interface Briefing {
  readonly system: string;
  readonly question: string;
  readonly tools: readonly ToolDefinition[];
}

/** A briefing in the forms that trainers take. */
export interface Requests {
  /** An OpenAI Responses request, as NeMo Gym wants it. */
  readonly responses_create_params: unknown;
  /** The same, as the `messages` and `tools` of a chat completion. */
  readonly prompt: unknown;
  readonly tools: unknown;
}

export function requestsOf({ system, question, tools }: Briefing): Requests {
  const prompt = [
    { role: "system", content: system },
    { role: "user", content: question },
  ];
  return {
    responses_create_params: {
      input: prompt,
      tools: tools.map((tool) => ({ type: "function", ...tool, strict: false })),
    },
    prompt,
    tools: tools.map((tool) => ({ type: "function", function: tool })),
  };
}
