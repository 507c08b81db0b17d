import type { Cost } from "../../pipeline/paraphrase/estimate.js";
import {
  estimateParaphrase,
  type ParaphraseEstimate,
  type ParaphraseResult,
  paraphrase,
} from "../../pipeline/paraphrase/index.js";
import type { Skipped } from "../../pipeline/paraphrase/select.js";
import type { Draft } from "../../wording/reword.js";
import { defineCommand } from "../command.js";
import { FILTER_OPTIONS, filterOf, listOf, number, text } from "../options.js";
import { suggestion } from "../show.js";
import { counted, indent, lines, paint } from "../text.js";

const FAILURES_SHOWN = 5;

const SKIPPED_AS: Record<keyof Skipped, string> = {
  reworded: "reworded already (--again)",
  edited: "worded by a person (--include-edited)",
  approved: "approved (--include-approved)",
  rejected: "rejected",
};
const DRAFTS_AS: Record<Draft["verdict"], string> = {
  accepted: "accepted",
  "failed-rules": "failed the rules",
  "failed-read-back": "failed the read-back",
  unchecked: "could not be read back",
  "no-draft": "empty, cut off or refused",
};

function tallyLine<Key extends string>(
  title: string,
  labels: Record<Key, string>,
  counts: Record<Key, number>,
): string | false {
  const parts = (Object.keys(labels) as Key[])
    .filter((key) => counts[key] > 0)
    .map((key) => `${counts[key]} ${labels[key]}`);
  return parts.length > 0 && `${title}: ${parts.join(", ")}.`;
}

const showCost = ({ calls, inputTokens, outputTokens }: Cost): string =>
  `${counted(calls, "call")}, ${counted(inputTokens, "input token")}, ${counted(outputTokens, "output token")}`;

function showEstimate({ tasks, questions, skipped, notes = [], least, most }: ParaphraseEstimate): string {
  return lines(
    questions === 0
      ? "There is nothing to reword."
      : `Would reword ${counted(questions, "question")} of ${counted(tasks, "task")}. Nothing was sent.`,
    questions > 0 && `If every first draft passes, about ${showCost(least)}.`,
    questions > 0 && `If every attempt is used, about ${showCost(most)}.`,
    tallyLine("Tasks left alone", SKIPPED_AS, skipped),
    ...notes,
  );
}

function showResult(result: ParaphraseResult, args: { workspace: string }): string {
  const { tasks, questions, reworded, failed, changed, left, unavailable, skipped, notes = [], drafts, usage } = result;
  const shown = failed
    .slice(0, FAILURES_SHOWN)
    .map(({ id, language, reasons: [first, ...more] }) =>
      indent(`${id} (${language}): ${first}${more.length > 0 ? ` (and ${more.length} more)` : ""}`),
    );
  return lines(
    questions === 0
      ? "There is nothing to reword."
      : `Reworded ${reworded} of ${counted(questions, "question")} in ${counted(tasks, "task")}.`,
    failed.length > 0 &&
      `${paint("yellow", `No faithful draft for ${counted(failed.length, "question")}.`)} The wording stands, and each task is flagged:`,
    ...shown,
    failed.length > shown.length && indent(`and ${failed.length - shown.length} more`),
    changed > 0 && `${counted(changed, "question")} changed during the run, and that change stands.`,
    left > 0 &&
      `${paint("red", `${counted(left, "question")} left.`)} ${unavailable} Run the same command again to go on.`,
    tallyLine("Tasks left alone", SKIPPED_AS, skipped),
    ...notes,
    tallyLine("Drafts", DRAFTS_AS, drafts),
    usage.calls > 0 &&
      `Used ${showCost(usage)}${usage.uncounted > 0 ? ` (no counts came with ${counted(usage.uncounted, "call")})` : ""}.`,
    drafts.unchecked > 0 && "Reading back needs a model that writes JSON well: see --check-model.",
    reworded + failed.length > 0 && `Read them with \`${suggestion("review", args)}\`.`,
  );
}

export default defineCommand({
  options: (parser) =>
    parser.options({
      model: text("The model that writes the drafts"),
      "check-model": text("The model that reads them back [default: the same]"),
      "base-url": text("An OpenAI-compatible server [default: OPENAI_BASE_URL]; a key is read from OPENAI_API_KEY"),
      "try-reader": {
        type: "boolean",
        describe: "First try the reader on template questions; --no-try-reader skips it",
      },
      "dry-run": { type: "boolean", describe: "Estimate calls and tokens, and send nothing" },
      limit: number("At most this many tasks"),
      ids: text("Only these tasks, by the starts of their ids"),
      ...FILTER_OPTIONS,
      lang: { ...FILTER_OPTIONS.lang, describe: "Only the questions in this language" },
      again: { type: "boolean", describe: "Also questions that a model has reworded already" },
      "include-edited": { type: "boolean", describe: "Also questions that a person wrote or edited" },
      "include-approved": { type: "boolean", describe: "Also approved tasks, which then go back to pending" },
      seed: text("Decides each question's persona, tone, length and order [default: 0]"),
      attempts: number("Drafts for one question [default: 3]"),
      concurrency: number("Requests at once [default: 4]"),
      timeout: number("Seconds for one request [default: 120]"),
      retries: number("Further tries after an outage or a 429 [default: 4]"),
      temperature: number("For the drafts [default: the server's]"),
      "max-tokens": number("For one reply [default: the server's]"),
    }),

  async run(args, context) {
    const filter = { ...filterOf(args), ids: args.ids === undefined ? undefined : listOf(args.ids) };
    if (args.dryRun) {
      const estimate = await estimateParaphrase({ ...args, filter });
      return { json: estimate, text: showEstimate(estimate) };
    }
    let lastReason: string | undefined;
    const result = await paraphrase({
      ...args,
      model: args.model as string,
      filter,
      onChange: context.note,
      onWait: (reason, seconds) => {
        if (reason !== lastReason || seconds > 10) context.note(`${reason} Trying again in ${Math.ceil(seconds)} s.`);
        lastReason = reason;
      },
      ...context.watch("Rewording"),
    });
    return { json: result, text: showResult(result, args), found: result.failed.length > 0 || result.left > 0 };
  },
});
