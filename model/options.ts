import type { z } from "zod";
import { InputError } from "./errors.js";

/** Validates a public function's options, naming each fault by the command's flag. */
export function parseOptions<T>(schema: z.ZodType<T>, options: unknown): T {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.map(({ path, message }) => ({
      place: `--${String(path[0] ?? "").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
      cause: message,
      fix: "See --help.",
    })),
  );
}
