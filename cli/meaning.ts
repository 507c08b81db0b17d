import type { ReadBack } from "../pipeline/read-back/checker.js";
import { text } from "./options.js";
import { indent, lines, paint } from "./text.js";

export const CHECKER_OPTIONS = {
  "check-model": text("A model that reads questions back, to establish their meaning"),
  "base-url": text("Its OpenAI-compatible server [default: OPENAI_BASE_URL]; a key is read from OPENAI_API_KEY"),
};

const OUTCOMES: Readonly<Record<ReadBack["outcome"], string>> = {
  agrees: "was read back as its constraints.",
  differs: "was read back as something else, and stays unconfirmed:",
  unread: "could not be read back, and stays unconfirmed:",
};

export function showReadBack(id: string, { language, outcome, reasons }: ReadBack): string {
  const line = `The question of ${id} in ${language} ${OUTCOMES[outcome]}`;
  return lines(outcome === "agrees" ? line : paint("yellow", line), ...reasons.map((reason) => indent(reason)));
}
