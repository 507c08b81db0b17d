import { z } from "zod";
import type { ToolDefinition, ToolResult } from "../model/environment.js";
import { messageOf } from "../model/errors.js";
import { describeIssues } from "../model/issues.js";
import type { Language } from "../model/language.js";
import { suggest } from "../model/nearest.js";
import type { RuleSet } from "../model/score.js";

/** JSON data, plain text, or a refusal in plain text. */
export type Reply = { readonly data: unknown } | { readonly text: string } | { readonly refused: string };

export interface Tool<State> {
  readonly name: string;
  readonly description: Readonly<Record<Language, string>>;
  readonly schema: z.ZodObject;
  /** Checks the arguments first. */
  call(args: unknown, state: State): Reply;
}

export function defineTool<Shape extends z.ZodRawShape, State>(tool: {
  readonly name: string;
  readonly description: Tool<State>["description"];
  readonly parameters: Shape;
  run(args: z.output<z.ZodObject<Shape>>, state: State): Reply;
}): Tool<State> {
  const { name, description, parameters, run } = tool;
  // A misspelt filter that was dropped in silence would look like an answer.
  const schema = z.strictObject(parameters);
  let compiled: typeof schema | undefined;
  return {
    name,
    description,
    schema,
    call(args, state) {
      compiled ??= z.compile(schema);
      const parsed = compiled.safeParse(args);
      if (parsed.success) return run(parsed.data as z.output<z.ZodObject<Shape>>, state);
      const names = Object.keys(parameters).join(", ") || "no arguments";
      return { refused: `Bad arguments. ${describeIssues(parsed.error)}. ${name} takes ${names}.` };
    },
  };
}

export interface Toolbox<State> {
  definitions(language: Language): ToolDefinition[];
  call(name: string, args: unknown, state: State): ToolResult;
  /** The same call, before its reply is printed. */
  replyTo(name: string, args: unknown, state: State): Reply;
}

/** Models often send their arguments as JSON text, and null for one that they mean to leave out. */
function argumentsIn(args: unknown): { readonly values: unknown } | { readonly refused: string } {
  let values: unknown;
  try {
    values = (typeof args === "string" ? JSON.parse(args.trim() || "{}") : args) ?? {};
  } catch (error) {
    return { refused: `The arguments are not valid JSON (${messageOf(error)}). Send one JSON object.` };
  }
  const hasNulls =
    typeof values === "object" && !Array.isArray(values) && Object.values(values as object).includes(null);
  return {
    values: hasNulls
      ? Object.fromEntries(Object.entries(values as object).filter(([, value]) => value !== null))
      : values,
  };
}

/** `wrapRefusal` gives a refusal the form that the domain's tools use. */
export function toolboxOf<State extends { readonly rules?: RuleSet }>(
  tools: readonly Tool<State>[],
  wrapRefusal: (message: string) => Exclude<Reply, { refused: string }>,
): Toolbox<State> {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const replyTo = (name: string, args: unknown, state: State): Reply => {
    const tool = byName.get(name);
    if (!tool) return { refused: `There is no tool named "${name.slice(0, 100)}". ${suggest(name, byName.keys())}` };
    const given = argumentsIn(args);
    return "refused" in given ? given : tool.call(given.values, state);
  };
  return {
    definitions: (language) =>
      tools.map(({ name, description, schema }) => {
        const { $schema: _, ...parameters } = z.toJSONSchema(schema, { io: "input" });
        return { name, description: description[language], parameters: { ...parameters, type: "object" } };
      }),
    replyTo,
    call(name, args, state) {
      const reply = replyTo(name, args, state);
      const shown = "refused" in reply ? wrapRefusal(reply.refused) : reply;
      // The official tools indent, which costs an agent tokens.
      const indent = state.rules === "official" ? 2 : undefined;
      return {
        text: "text" in shown ? shown.text : JSON.stringify(shown.data, null, indent),
        misuse: "refused" in reply,
      };
    },
  };
}
