import type { z } from "zod";
import { messageOf } from "../model/errors.js";
import { describeIssues } from "../model/issues.js";
import { BadReply } from "./errors.js";
import type { Reply } from "./reply.js";

/** The one JSON object of a reply, which may stand in a code fence or between remarks. Nothing is repaired. */
export function jsonOf<T>({ text, cutOff }: Pick<Reply, "text" | "cutOff">, schema: z.ZodType<T>): T {
  if (cutOff) throw new BadReply("cut-off", "The reply was cut off at the length limit.");
  const [start, end] = [text.indexOf("{"), text.lastIndexOf("}")];
  if (start < 0 || end < start) throw new BadReply("malformed", "The reply holds no JSON object.");
  let value: unknown;
  try {
    value = JSON.parse(text.slice(start, end + 1));
  } catch (error) {
    throw new BadReply("malformed", `The reply is not valid JSON: ${messageOf(error)}.`);
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new BadReply("malformed", `The reply does not have the form asked for: ${describeIssues(result.error)}.`);
}
