import { type DatasetRow, encodeTask, ROWS_FOLDER, SANDBOXES_FOLDER, type SandboxLine } from "../model/dataset.js";
import type { Domain, ExportedCase } from "../model/domain.js";
import { must } from "../model/errors.js";
import { meaningOf } from "../model/meaning.js";
import type { PassRates } from "../model/pass-rate.js";
import { requestsOf } from "../model/requests.js";
import type { Case, Task } from "../model/task.js";

export interface DatasetPlace {
  readonly split: string;
  /** Present when the export is sealed. */
  readonly canary?: string | undefined;
  readonly passRates?: PassRates | undefined;
}

function rowOf(
  { environment, statement }: Domain,
  task: Task,
  taskCase: Case,
  { canary, passRates = {} }: DatasetPlace,
): DatasetRow {
  const { id, domain, language, group, question, problem, key } = taskCase;
  const { difficulty, theme, kinds } = task.facets;
  const { margin, toolCalls } = task.verification.proof ?? {};
  const metadata = canary
    ? { canary }
    : { kinds, ...statement.request(problem, language), margin, toolCalls, hardness: task.hardness };
  return {
    id,
    domain,
    language,
    group,
    difficulty,
    theme,
    input: question,
    meaning: meaningOf(must(task.wording[language], `a question in ${language}`)),
    target: canary ? "" : JSON.stringify(key),
    metadata: JSON.stringify({ domain, language, group, difficulty, ...metadata }),
    ...requestsOf({
      system: environment.systemPrompt(taskCase, "strict"),
      question,
      tools: environment.tools(language, "strict"),
    }),
    pass_rates: JSON.stringify(passRates),
  };
}

/** A task's lines in a Hugging Face dataset: a row for each language, and its sandbox once. */
export function datasetLines(
  domain: Domain,
  task: Task,
  place: DatasetPlace,
): { caseIds: string[]; listings: ExportedCase["listing"][] } {
  const cases = domain.cases(task);
  const file = `${domain.name}/${place.split}.jsonl`;
  const { id, facets, problem, wording } = task;
  const sandbox: SandboxLine = {
    id,
    task: encodeTask(place.canary ? { id, domain: domain.name, facets, problem, wording } : task),
  };
  return {
    caseIds: cases.map((taskCase) => taskCase.id),
    listings: [
      ...cases.map((taskCase) => ({ path: `${ROWS_FOLDER}/${file}`, entry: rowOf(domain, task, taskCase, place) })),
      { path: `${SANDBOXES_FOLDER}/${file}`, entry: sandbox },
    ],
  };
}
