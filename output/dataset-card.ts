import { stringify } from "yaml";
import { countBy, distinct, groupBy } from "../model/collections.js";
import { type DatasetRow, ROWS_FOLDER, SANDBOXES_FOLDER } from "../model/dataset.js";
import type { ByLanguage } from "../model/language.js";
import { MEANINGS, type Meaning } from "../model/meaning.js";
import type { PackCredit } from "../model/pack.js";
import type { Facets } from "../model/task.js";
import { VERSION } from "../model/version.js";

export interface CardFacts {
  readonly tasks: readonly (Facets & {
    readonly split: string;
    readonly domain: string;
    readonly meaning: ByLanguage<Meaning>;
  })[];
  readonly packs: readonly PackCredit[];
  /** How many tasks are in each state of review. */
  readonly review: Readonly<Record<string, number>>;
  readonly canary?: string | undefined;
}

const COLUMNS: Record<keyof DatasetRow, string> = {
  id: "Names the task, in one language, to `planforge serve`",
  domain: "The sort of task, such as `shopping` or `travel`",
  language: "`en` or `zh`",
  group: "The level, or the trip's length",
  difficulty: "`easy`, `standard`, `hard` or `expert`",
  theme: "The destination, or the theme of the cart",
  input: "The question",
  meaning: "How it is known that the question means what the task asks; see below",
  target: "The answer key, as a JSON string",
  metadata: "The constraints and measures, as a JSON string",
  responses_create_params: "The system prompt, question and tools, as an OpenAI Responses request",
  prompt: "The system prompt and question, as the messages of a chat completion",
  tools: "The tools, as a chat completion takes them",
  pass_rates: "Each model's `runs` and `passes` on the task, as a JSON string",
};
const JSON_COLUMNS = ["responses_create_params", "prompt", "tools"];

/** A pack's own words must not become Markdown or HTML. */
function asText(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|#&!]/g, "\\$&");
}

function header({ tasks }: CardFacts): string {
  const configOf = (name: string, members: CardFacts["tasks"]): unknown => ({
    config_name: name,
    data_files: [...groupBy(members, ({ split }) => split)].map(([split, inSplit]) => ({
      split,
      path: distinct(inSplit.map(({ domain }) => `${ROWS_FOLDER}/${domain}/${split}.jsonl`)),
    })),
  });
  const configs = [["default", tasks] as const, ...groupBy(tasks, ({ domain }) => domain)];
  // Declared, because the tools' parameters differ from tool to tool and no column type could be inferred for them.
  const features = Object.keys(COLUMNS).map((name) => ({
    name,
    dtype: JSON_COLUMNS.includes(name) ? "json" : "string",
  }));
  const card = {
    language: distinct(tasks.flatMap(({ languages }) => languages)),
    task_categories: ["text-generation"],
    tags: ["agents", "planning", "tool-use", "synthetic"],
    configs: configs.map(([name, members]) => configOf(name, members)),
    dataset_info: configs.map(([name]) => ({ config_name: name, features })),
  };
  return `---\n${stringify(card, { aliasDuplicateObjects: false, version: "1.1" })}---`;
}

/** The dataset's README.md. */
export function datasetCard(facts: CardFacts): string {
  const { tasks, packs, review, canary } = facts;
  const sizes = Object.entries(countBy(tasks, ({ split, domain }) => `${split} | ${domain}`)).map(
    ([row, count]) => `| ${row} | ${count} |`,
  );
  const credits = packs
    .filter(({ unused }) => !unused)
    .map(({ name, source, licence, synthesised }) => {
      const madeUp = synthesised.length > 0 ? ` Synthesised, not real: ${asText(synthesised.join("; "))}.` : "";
      return `- **${asText(name)}**. Source: ${asText(source).replace(/\.$/, "")}. Licence: ${asText(licence).replace(/\.$/, "")}.${madeUp}`;
    });
  const questions = countBy(
    tasks.flatMap(({ meaning }) => Object.values(meaning)),
    String,
  );
  const meanings = Object.entries(MEANINGS).map(([name, how]) => `| \`${name}\` | ${questions[name] ?? 0} | ${how} |`);
  const states = Object.entries(review).map(([state, count]) => `${count} ${state}`);
  return `${[
    header(facts),
    "# Planning tasks for tool-using agents",
    `Made with planforge ${VERSION}, in the style of the DeepPlanning benchmark (Yinger Zhang and others, ACL 2026). Each task was proven to have exactly one answer key. Review: ${states.join(", ")}.`,
    ...(canary ? [`This set is sealed: it holds no keys, references, proofs or seeds.\n\n${canary}`] : []),
    ["| split | domain | tasks |", "|---|---|---|", ...sizes].join("\n"),
    "## Columns",
    [
      "| column | content |",
      "|---|---|",
      ...Object.entries(COLUMNS).map(([name, content]) => `| \`${name}\` | ${content} |`),
    ].join("\n"),
    `A task has a row for each of its languages. \`${SANDBOXES_FOLDER}/\` holds the data behind the tools, which \`planforge serve\`, \`score\` and \`verify\` read from this folder.`,
    "## What the questions mean",
    "The proof is about a task's constraints as data. This is how each question was tied to them.",
    ["| meaning | questions | how |", "|---|---|---|", ...meanings].join("\n"),
    "## Sources",
    credits.join("\n"),
  ].join("\n\n")}\n`;
}
