import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { z } from "zod";
import { InputError, messageOf } from "../model/errors.js";
import { describeIssues } from "../model/issues.js";

/** Thrown by a handler to answer `{ "error": { "message": …, …extra } }` with this status. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: ContentfulStatusCode;
  readonly extra: object;

  constructor(status: ContentfulStatusCode, message: string, extra: object = {}) {
    super(message);
    this.status = status;
    this.extra = extra;
  }
}

/** An `InputError` is the client's to mend. Anything else is a fault: it is logged, and its text is not sent. */
export function answerError(error: Error, context: Context): Response {
  if (error instanceof Refusal) {
    return context.json({ error: { message: error.message, ...error.extra } }, error.status);
  }
  if (error instanceof InputError) {
    return context.json({ error: { message: error.message, problems: error.problems } }, 400);
  }
  if (!context.req.raw.signal.aborted) {
    process.stderr.write(`planforge: ${context.req.method} ${context.req.path} failed: ${messageOf(error)}\n`);
  }
  return context.json({ error: { message: "The server failed. Its terminal shows why." } }, 500);
}

export function conformRequest<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new Refusal(400, `The request is not as expected. ${describeIssues(result.error)}`);
}

/** The request's JSON body, validated. An empty body counts as `{}`. */
export async function readBody<T>(context: Context, schema: z.ZodType<T>): Promise<T> {
  const text = await context.req.text();
  let data: unknown;
  try {
    data = JSON.parse(text || "{}");
  } catch (error) {
    throw new Refusal(400, `The request's body is not JSON (${messageOf(error)}).`);
  }
  return conformRequest(schema, data);
}
