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
import type { ToolResult } from "../../model/environment.js";
import { VERSION } from "../../model/version.js";
import { EPISODE_OVER } from "../episode.js";
import type { Outcome, ServedEpisode } from "./episodes.js";
import { callOrSubmit, SUBMIT, withSubmit } from "./submitting.js";

const PROMPT = { name: "task", description: "The rules and the user's request." };

/** A server would otherwise build its own, which costs more than the request that it serves. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

function shown({ text, misuse, outcome }: ToolResult & { outcome?: Outcome }): CallToolResult {
  return { content: [{ type: "text", text }], isError: misuse, ...(outcome && { structuredContent: { ...outcome } }) };
}

/** With `submits`, the agent ends its own episode. Without, whoever opened the episode does, and sees the reward. */
export function mcpServer(episode: ServedEpisode, { submits }: { submits: boolean }): Server {
  const briefing = episode.briefing();
  const told = briefing && submits ? withSubmit(briefing) : briefing;
  const text = told ? `${told.system}\n\n${told.question}` : EPISODE_OVER;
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
    shown(submits ? callOrSubmit(episode, name, args) : episode.call(name, args)),
  );
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: [PROMPT] }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    if (params.name !== PROMPT.name)
      throw new McpError(ErrorCode.InvalidParams, `The only prompt is "${PROMPT.name}".`);
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  });
  return server;
}
