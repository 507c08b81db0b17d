import { z } from "zod";

const LONGEST_TEXT = 2000;
const LONGEST_LIST = 100_000;

// Each type shows as the plain one in JSON Schema, and also takes what a model plainly meant by it.

export function text(description: string, writeNumber: (value: number) => string = String): z.ZodType<string> {
  const given = z.string().refine((value) => value.length <= LONGEST_TEXT, `at most ${LONGEST_TEXT} characters`);
  return z
    .preprocess((value) => (typeof value === "number" ? writeNumber(value) : value), given.trim())
    .describe(description);
}

export function texts(description: string): z.ZodType<string[]> {
  const list = z.array(z.string()).refine((values) => values.length <= LONGEST_LIST, `at most ${LONGEST_LIST} items`);
  const asText = (value: unknown): unknown => (typeof value === "number" ? String(value) : value);
  return z.preprocess((value) => (Array.isArray(value) ? value.map(asText) : value), list).describe(description);
}

function numeric(value: unknown): unknown {
  return typeof value === "string" && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
}

export function number(description: string): z.ZodType<number> {
  return z.preprocess(numeric, z.number()).describe(description);
}

export function count(description: string): z.ZodType<number> {
  return z.preprocess(numeric, z.int().min(1).max(1_000_000)).describe(description);
}
