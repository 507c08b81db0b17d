import type { Language } from "./language.js";
import type { Answer, RuleSet } from "./score.js";
import type { Case } from "./task.js";

/** The most tool calls that an agent is given for one task. */
export const CALL_LIMIT = 400;

export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  /** A JSON Schema of type `object`. */
  readonly parameters: { readonly type: "object"; readonly [keyword: string]: unknown };
}

export interface ToolResult {
  /** What the agent sees. */
  readonly text: string;
  /** The call was at fault: an unknown tool, bad arguments, or something that is refused. Finding nothing is not. */
  readonly misuse: boolean;
}

/** One agent's go at one case. Sessions share nothing that changes. */
export interface Session {
  /** Takes the arguments as an object or as JSON text. Never throws on a bad call: the result says what to change. */
  call(tool: string, args: unknown): ToolResult;
  /** What is scored: the cart as it stands, or the plan in the agent's last message. */
  answer(finalMessage: string): Answer;
}

/** The part of a case that an environment is given. It has no key, so no tool can show one. */
export type Setting<Problem> = Pick<Case<Problem>, "language" | "problem">;

/** What an agent is told, and what it can do. */
export interface Environment<Problem = unknown> {
  tools(language: Language, rules: RuleSet): readonly ToolDefinition[];
  /** States every rule that the scorer applies, and nothing of the sandbox. The question follows as the user's message. */
  systemPrompt(setting: Setting<Problem>, rules: RuleSet): string;
  /** Cheap: indexes are built once for a `problem` object, when a tool first needs them. */
  open(setting: Setting<Problem>, rules: RuleSet): Session;
}

/** Whether the tools lead from the question to every fact of the answer. */
export type Reach = { readonly calls: number } | { readonly outOfReach: readonly string[] };
