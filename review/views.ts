import { must } from "../model/errors.js";
import type { Language } from "../model/language.js";
import { meaningOf } from "../model/meaning.js";
import type { Request } from "../model/request.js";
import type { Task } from "../model/task.js";
import { checkText } from "../pipeline/faithfulness.js";
import { domainOfTask } from "../pipeline/plugins/missing.js";
import { differencesIn } from "../pipeline/read-back/stored.js";
import { matchCounts, newestTask, queuePage, tallies } from "../store/queue.js";
import type { TaskFilter } from "../store/record.js";
import type { Workspace } from "../store/workspace.js";
import type { Content, HistoryEntry, QueueView, TableView, TaskView } from "./api.js";
import { currentAudit } from "./audit.js";

const TASKS_PER_PAGE = 50;
const ROWS_PER_PAGE = 100;

/** The language in which a task's request is edited and its proof is told. */
export function firstLanguage({ facets }: Task): Language {
  return must(facets.languages[0], "a language");
}

export function requestOf(task: Task): Request {
  return domainOfTask(task).statement.request(task.problem, firstLanguage(task));
}

export function contentOf(task: Task, history: readonly HistoryEntry[] = []): Content {
  const { statement, picturing } = domainOfTask(task);
  const { facets, problem, verification, environment, edits, hardness } = task;
  const questions = facets.languages.map((language) => {
    const wording = must(task.wording[language], `a question in ${language}`);
    const wishes = statement.wishes(problem, language).map(({ literals: _literals, ...wish }) => wish);
    const check = checkText(task, language, wording.text);
    const differences = differencesIn(task, language, history);
    return { language, ...wording, meaning: meaningOf(wording), differences, wishes, check };
  });
  const pictures = picturing.pictures(task, firstLanguage(task));
  return {
    questions,
    difficulty: facets.difficulty,
    request: requestOf(task),
    verification,
    environment,
    edits,
    hardness,
    pictures,
  };
}

export function taskView(workspace: Workspace, id: string): TaskView {
  // In one snapshot: content that is older than its revision would let a stale save through.
  const { task, ...state } = workspace.snapshot(() => ({
    task: workspace.task(id),
    summary: workspace.summary(id),
    history: workspace.history(id) as HistoryEntry[],
  }));
  return { ...state, ...contentOf(task, state.history) };
}

export function queueView(
  workspace: Workspace,
  filter: TaskFilter,
  after: number | undefined,
  { rows = TASKS_PER_PAGE, reviewer }: { rows?: number; reviewer?: string } = {},
): QueueView {
  return workspace.snapshot(() => {
    const tasks = queuePage(workspace, { ...filter, limit: rows + 1 }, after);
    return {
      tasks: tasks.slice(0, rows),
      more: tasks.length > rows,
      ...matchCounts(workspace, filter),
      tallies: tallies(workspace),
      newest: newestTask(workspace),
      audit: currentAudit(workspace, { number: filter.audit ?? filter.population, reviewer }),
    };
  });
}

export interface TableQuery {
  readonly name?: string | undefined;
  readonly language?: Language | undefined;
  readonly search: string;
  readonly offset: number;
}

/** A page of one of the sandbox's tables: the rows that hold every word sought, those of the key first. */
export function tableView(task: Task, { name, language, search, offset }: TableQuery): TableView {
  const shown = task.facets.languages.find((known) => known === language) ?? firstLanguage(task);
  const tables = domainOfTask(task).picturing.tables(task, shown);
  const table = must(tables.find((known) => known.name === name) ?? tables[0], "a table");
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const rows = table
    .rows()
    .filter(({ cells }) => words.every((word) => cells.some((cell) => cell.toLowerCase().includes(word))))
    .sort((left, right) => Number(right.inKey) - Number(left.inKey));
  return {
    names: tables.map((known) => known.name),
    name: table.name,
    columns: table.columns,
    rows: rows.slice(offset, offset + ROWS_PER_PAGE),
    matching: rows.length,
  };
}
