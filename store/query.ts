import type { TaskFilter, TaskSummary } from "./record.js";
import { matchFor } from "./search.js";

export const SUMMARY_COLUMNS = `id, domain, group_name AS "group", difficulty, theme, languages, kinds, fingerprint, lineage,
  verdict, meaning, margin, tool_calls AS toolCalls, traps, hardness, status, decided, reviewer, reason, flag, runs, passes,
  pass_rates AS passRates, revision`;

export const IS_UNCONFIRMED = "(instr(meaning, 'unconfirmed') > 0)";

/** Follows from what the tasks are, never from which was stored first. */
export const TASK_ORDER = "domain, group_name, seed, position, id";

export function summaryOf(row: unknown): TaskSummary {
  const columns = row as Record<"languages" | "kinds" | "meaning" | "passRates", string> & { hardness: string | null };
  const list = (text: string): string[] => (text === "" ? [] : text.split(","));
  return {
    ...columns,
    languages: list(columns.languages),
    kinds: list(columns.kinds),
    meaning: JSON.parse(columns.meaning),
    hardness: JSON.parse(columns.hardness ?? "null"),
    passRates: JSON.parse(columns.passRates),
  } as unknown as TaskSummary;
}

export function whereClause(filter: TaskFilter): { sql: string; values: (string | number)[] } {
  const conditions = ["TRUE"];
  const values: (string | number)[] = [];
  const add = (condition: string, ...given: (string | number)[]): void => {
    conditions.push(condition);
    values.push(...given);
  };
  const { ids, statuses, domains, groups, difficulties, language, flagged, passRate, search, audit, upTo } = filter;
  const lists = { id: ids, status: statuses, domain: domains, group_name: groups, difficulty: difficulties };
  for (const [column, list] of Object.entries(lists)) {
    if (list?.length === 1) add(`${column} = ?`, ...list);
    else if (list) add(`${column} IN (SELECT value FROM json_each(?))`, JSON.stringify(list));
  }
  if (language) add("instr(languages, ?)", language);
  if (flagged !== undefined) add(flagged ? "flag IS NOT NULL" : "flag IS NULL");
  if (filter.unconfirmed !== undefined) add(filter.unconfirmed ? IS_UNCONFIRMED : `NOT ${IS_UNCONFIRMED}`);
  if (passRate) add("runs > 0 AND 1.0 * passes / runs BETWEEN ? AND ?", passRate.min, passRate.max);
  for (const { model, min, max } of filter.passRates ?? []) {
    const rate = "SELECT 1.0 * (value ->> 'passes') / (value ->> 'runs') FROM json_each(pass_rates) WHERE key = ?";
    add(`(${rate}) BETWEEN ? AND ?`, model, min, max);
  }
  if (audit !== undefined) add("seq IN (SELECT seq FROM audit_tasks WHERE audit = ?)", audit);
  if (filter.population !== undefined)
    add("seq IN (SELECT seq FROM audit_populations WHERE audit = ?)", filter.population);
  if (upTo !== undefined) add("+seq <= ?", upTo);
  const sought = search?.trim().toLowerCase();
  if (sought) {
    const byId = "SELECT seq FROM tasks WHERE id >= ? AND id < ? || 'g'";
    const byWords = "SELECT rowid FROM words WHERE words MATCH ?";
    if (/^[\da-f]{4,16}$/.test(sought)) add(`seq IN (${byId} UNION ALL ${byWords})`, sought, sought, matchFor(sought));
    else add(`seq IN (${byWords})`, matchFor(sought));
  }
  return { sql: conditions.join(" AND "), values };
}
