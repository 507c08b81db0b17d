import type { Reach } from "../../model/environment.js";
import type { Tools } from "../../model/player.js";
import { Explorer } from "../../sandbox/explorer.js";
import type { Browser } from "../types/agents.js";
import type { Problem } from "../types/problem.js";
import { environmentOf, sessionOf } from "./environment.js";
import { judge, signatureOf, validTotal } from "./judge.js";
import type { AnyAnswer, AnyRecord, Parts } from "./parts.js";
import type { Page } from "./search-tools.js";

export type Question = Pick<Problem, "skeleton" | "constraints">;

export function browserOf(parts: Parts, explorer: Explorer): Browser {
  return {
    read: (tool, args) => explorer.read(tool, args),
    search(table, filters = {}) {
      const records: AnyRecord[] = [];
      for (let page = 1, pages = 1; page <= pages; page++) {
        const reply = explorer.read<Page<AnyRecord>>(`search_${table}`, { ...filters, page });
        pages = reply?.pages ?? 0;
        records.push(...(reply?.results ?? []));
      }
      const hidesFields = "shows" in Object(parts.search?.[table]);
      return hidesFields
        ? records.flatMap(({ id }) => explorer.read<AnyRecord>(`get_${table}`, { id }) ?? [])
        : records;
    },
  };
}

/** The problem as far as the tools show it to one who starts from the question. */
export function explored(parts: Parts, { skeleton, constraints }: Question, browser: Browser): Problem {
  const tables =
    parts.explore?.({ skeleton, constraints }, browser) ??
    Object.fromEntries(Object.keys(parts.schemas.tables).map((table) => [table, browser.search(table)]));
  return { skeleton, constraints, tables };
}

/** Whether the tools show all that makes the key valid, and take it as an answer. */
export function reachOf(parts: Parts, problem: Problem, key: AnyAnswer): Reach {
  const session = environmentOf(parts).open({ language: "en", problem }, "strict");
  const explorer = new Explorer(session);
  const seen = explored(parts, problem, browserOf(parts, explorer));
  if (validTotal(parts, key, seen) !== validTotal(parts, key, problem)) {
    const why = judge(parts, key, seen).faults[0]?.message ?? "Its total differs.";
    explorer.miss(`The tools do not show all that the key needs. ${why}`);
  }
  let entering = 0;
  const tools: Tools = {
    call(tool, args) {
      entering++;
      return session.call(tool, args);
    },
  };
  sessionOf(parts).enter(key, tools);
  const entered = session.answer("");
  const given = "json" in entered ? parts.schemas.answer.safeParse(entered.json).data : undefined;
  if (!given || signatureOf(parts, given, problem) !== signatureOf(parts, key, problem))
    explorer.miss("The key can't be given as an answer through the tools.");
  return explorer.reach(entering);
}
