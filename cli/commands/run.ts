import { join } from "node:path";
import { accuracyOf, type DomainReport, type Slice } from "../../agents/report/report.js";
import { effortRows, endingsOf, interval, percent, spelt } from "../../agents/report/words.js";
import { type RunOptions, type RunResult, run } from "../../agents/run.js";
import { parseJson } from "../../input/files.js";
import { RULE_SETS } from "../../model/score.js";
import { defineCommand } from "../command.js";
import { FILTER_OPTIONS, filterOf, number, TASKS_POSITIONAL, text } from "../options.js";
import { counted, indent, lines, paint, table } from "../text.js";

const KINDS_SHOWN = 3;
const INVALID_SHOWN = 5;

function sliceRow(label: string, slice: Slice): string[] {
  const figure = accuracyOf(slice);
  return [
    `  ${label}`,
    percent(figure.value).padStart(6),
    paint("dim", interval(figure)),
    counted(slice.tasks, "task"),
  ];
}

function showDomain(domain: DomainReport, maxCalls: number): string {
  const { name, tasks, episodes, failed, metrics, byGroup, byLanguage, byKind } = domain;
  const hardest = byKind.filter((kind) => accuracyOf(kind).value < accuracyOf(domain).value).slice(0, KINDS_SHOWN);
  const causes = Object.entries(domain.causes)
    .filter(([, count]) => count > 0)
    .sort(([, left], [, right]) => right - left);
  const scores = table([
    ...Object.entries(metrics).map(([metric, figure]) => [
      spelt(metric),
      percent(figure.value).padStart(6),
      paint("dim", interval(figure)),
    ]),
    ...[...byGroup, ...(byLanguage.length > 1 ? byLanguage : [])].map((slice) => sliceRow(spelt(slice.name), slice)),
    ...hardest.map((slice) => sliceRow(`with ${slice.name}`, slice)),
  ]);
  const effort = effortRows(domain).map(([label, mean]) => `${mean} ${label}`);
  return lines(
    `${paint("bold", name)}: ${counted(tasks, "task")}, ${counted(episodes, "episode")}`,
    indent(
      lines(
        scores,
        `On average ${effort.join(", ")}. ${endingsOf(domain, maxCalls)}`,
        failed > 0 && `${failed} failed: ${causes.map(([cause, count]) => `${count} ${spelt(cause)}`).join(", ")}.`,
      ),
    ),
  );
}

function showResult(result: RunResult): string {
  const { model, rules, summary, domains, left, unavailable, invalid, resumed, recorded, out } = result;
  const ending = lines(
    summary.accuracy !== null &&
      `${model} passed ${summary.passed} of ${counted(summary.episodes, "episode")} under the ${rules} rules. Intervals are at 95%, over tasks.`,
    ...result.changes.map((change) => `${paint("yellow", "Not as asked.")} ${change}`),
    resumed > 0 && `Kept from an earlier command: ${counted(resumed, "episode")}.`,
    recorded > 0 && `Stored the pass rate of ${counted(recorded, "task")} in the workspace.`,
    ...invalid.slice(0, INVALID_SHOWN).map(({ id, cause }) => `${paint("red", `${id} was not run.`)} ${cause}`),
    invalid.length > INVALID_SHOWN && `${invalid.length - INVALID_SHOWN} more could not be read (see --json).`,
    left > 0 &&
      `${paint("red", `The server failed: ${counted(left, "episode")} left, and not held against the model.`)}\n${unavailable} Run the same command again to go on.`,
    summary.episodes > 0 && `Report: ${join(out, "report.html")}`,
  );
  return [...domains.map((domain) => showDomain(domain, result.maxCalls)), ending].join("\n\n");
}

export default defineCommand({
  options: (parser) =>
    parser.positional("tasks", TASKS_POSITIONAL).options({
      model: { ...text("A model's name, or a built-in agent: careful, local or greedy"), demandOption: true },
      "base-url": text("An OpenAI-compatible server [default: OPENAI_BASE_URL]; a key is read from OPENAI_API_KEY"),
      out: text("For trajectories, answers and the report; a run there goes on [default: runs/TASKS/MODEL]"),
      runs: number("For each task and language [default: 4, or 1 for a built-in agent]"),
      limit: number("Only the first so many tasks"),
      ...FILTER_OPTIONS,
      lang: { ...FILTER_OPTIONS.lang, describe: "Only the questions in this language" },
      rules: { ...text("For the tools, prompts and scores"), choices: RULE_SETS, default: "strict" as const },
      "max-calls": number("Tool calls in one episode [default: 400]"),
      concurrency: number("Episodes at once [default: 8]"),
      timeout: number("Seconds for one request [default: 600]"),
      retries: number("Further tries after an outage or a 429 [default: 4]"),
      temperature: number("For sampling [default: the server's]"),
      "max-tokens": number("For one reply [default: the server's]"),
      stream: { type: "boolean", describe: "Ask for streamed replies [default: only if the server insists]" },
      extra: text('Further fields of each request, as JSON: {"reasoning_effort":"high"}'),
      record: { type: "boolean", default: true, describe: "Store pass rates in the workspace; --no-record not to" },
    }),

  async run(args, context) {
    let lastReason: string | undefined;
    const result = await run({
      ...args,
      path: args.tasks,
      filter: filterOf(args),
      extra: args.extra === undefined ? undefined : (parseJson(args.extra, "--extra") as RunOptions["extra"]),
      onChange: context.note,
      onWait: (reason, seconds) => {
        if (reason !== lastReason) context.note(`${reason} Trying again in ${Math.ceil(seconds)} s.`);
        lastReason = reason;
      },
      ...context.watch("Running"),
    });
    return { json: result, text: showResult(result), found: result.left > 0 || result.invalid.length > 0 };
  },
});
