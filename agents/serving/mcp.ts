import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { z } from "zod";
import type { ToolDefinition, ToolResult } from "../../model/environment.js";
import { VERSION } from "../../model/version.js";
import { EPISODE_OVER } from "../episode.js";
import type { ServedEpisode } from "./episodes.js";

const SUBMIT: ToolDefinition = {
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

const PROMPT = { name: "task", description: "The rules and the user's request." };

/** A server would otherwise build its own, which costs more than the request that it serves. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

function shown({ text, misuse }: ToolResult): CallToolResult {
  return { content: [{ type: "text", text }], isError: misuse };
}

function submit(episode: ServedEpisode, args: unknown): CallToolResult {
  const parsed = submitSchema.safeParse(args ?? {});
  if (!parsed.success) return shown({ text: `${SUBMIT.name} takes only \`answer\`, as text.`, misuse: true });
  const outcome = episode.submit(parsed.data.answer ?? "");
  return { ...shown({ text: JSON.stringify(outcome), misuse: false }), structuredContent: { ...outcome } };
}

/** With `submits`, the agent ends its own episode. Without, whoever opened the episode does, and sees the reward. */
export function mcpServer(episode: ServedEpisode, { submits }: { submits: boolean }): Server {
  const briefing = episode.briefing();
  const ending = submits ? `\n\nWhen you are done, call ${SUBMIT.name}.` : "";
  const text = briefing ? `${briefing.system}${ending}\n\n${briefing.question}` : EPISODE_OVER;
  const server = new Server(
    { name: "planforge", version: VERSION },
    { capabilities: { tools: {}, prompts: {} }, instructions: text, jsonSchemaValidator },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: [...episode.tools, ...(submits ? [SUBMIT] : [])].map(({ parameters, ...tool }) => ({
      ...tool,
      inputSchema: parameters,
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: args } }) =>
    submits && name === SUBMIT.name ? submit(episode, args) : shown(episode.call(name, args)),
  );
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: [PROMPT] }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    if (params.name !== PROMPT.name)
      throw new McpError(ErrorCode.InvalidParams, `The only prompt is "${PROMPT.name}".`);
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  });
  return server;
}
