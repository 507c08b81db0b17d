import type { Task } from "../model/task.js";
import { domainNamed } from "../pipeline/domains.js";
import type { EventDetail } from "../store/workspace.js";
import { firstLanguage } from "./views.js";

function textsOf(task: Task): Record<string, string> {
  const { verdict, key } = task.verification;
  const wishes = domainNamed(task.domain).statement.wishes(task.problem, firstLanguage(task));
  return {
    Constraints: wishes.map(({ item, sentence }) => `${item ? `item ${item}: ` : ""}${sentence}`).join("\n"),
    Verdict: verdict,
    Difficulty: task.facets.difficulty,
    Key: key?.lines.map(({ slot, label }) => `${slot}: ${label}`).join("\n") ?? "",
    "Sandbox edits": String(task.edits.length),
    ...Object.fromEntries(Object.entries(task.wording).map(([language, { text }]) => [`Question (${language})`, text])),
  };
}

/** What an edit changed, for the history. The old questions are kept whole, so that nothing written is ever lost. */
export function changesBetween(before: Task, after: Task): NonNullable<EventDetail["changes"]> {
  const old = textsOf(before);
  return Object.entries(textsOf(after))
    .map(([what, to]) => ({ what, from: old[what] ?? "", to }))
    .filter(({ from, to }) => from !== to);
}
