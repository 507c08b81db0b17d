import type { Estimate } from "./interval.js";
import type { DomainReport } from "./report.js";

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
export const interval = ({ low, high }: Estimate): string => `${(low * 100).toFixed(1)}–${(high * 100).toFixed(1)}`;
export const whole = (figure: number): string => Math.round(figure).toLocaleString("en-US");

/** "case accuracy", "tool misuse", "level 2", "5 days". */
export const spelt = (name: string): string =>
  name
    .replace(/[_-]/g, " ")
    .replace(/^([a-z]+s)(\d+)$/, "$2 $1")
    .replace(/^([a-z]+)(\d+)$/, "$1 $2");

/** Rows of a label, the mean, the median and the most. Tokens are left out where none were counted. */
export function effortRows({ effort }: DomainReport): string[][] {
  const labelled = [
    ["tool calls", effort.calls],
    ["turns", effort.turns],
    ["input tokens", effort.inputTokens],
    ["output tokens", effort.outputTokens],
  ] as const;
  return labelled
    .filter(([label, { most }]) => most > 0 || !label.endsWith("tokens"))
    .map(([label, { mean, median, most }]) => [label, ...[mean, median, most].map(whole)]);
}

const STOPS: Readonly<Record<string, string>> = {
  "cut-off": "were cut off at the length limit",
  empty: "ended on an empty reply",
  "bad-call": "ended on a tool call that the server could not read",
  refused: "were refused by the server part way, as when the context is full",
};

export function endingsOf({ hitCap, episodes, endings }: DomainReport, maxCalls: number): string {
  const stops = Object.entries(endings).flatMap(([ending, count]) =>
    STOPS[ending] ? `${count} ${STOPS[ending]}` : [],
  );
  return `${[`${whole(hitCap)} of ${whole(episodes)} episodes hit the cap of ${maxCalls} calls`, ...stops].join("; ")}.`;
}
