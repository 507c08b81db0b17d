import { distinct } from "../model/collections.js";
import { describeHardness } from "../model/hardness.js";
import { meaningOf } from "../model/meaning.js";
import type { SandboxEdit, Task } from "../model/task.js";
import type { AnswerView, Verdict, Verification } from "../model/verdict.js";
import { domainOfTask } from "../pipeline/plugins/missing.js";
import { DEFAULT_WORKSPACE } from "../store/connect.js";
import type { GlobalOptions } from "./command.js";
import { type Colour, indent, lines, paint, quoted, table } from "./text.js";

const VERDICT_COLOURS: Record<Verdict, Colour> = {
  invalid: "red",
  infeasible: "red",
  "wrong-key": "red",
  ambiguous: "yellow",
  unproven: "yellow",
  unique: "green",
};

export function showVerdict(verdict: Verdict): string {
  return paint(VERDICT_COLOURS[verdict], verdict);
}

/** A command to suggest, which carries on in the same workspace, with the same plug-ins. */
export function suggestion(
  command: string,
  { workspace, plugin = [] }: Pick<GlobalOptions, "workspace" | "plugin">,
): string {
  const flags = [
    ...(workspace === DEFAULT_WORKSPACE ? [] : [`--workspace ${quoted(workspace)}`]),
    ...plugin.map((name) => `--plugin ${quoted(name)}`),
  ];
  return ["planforge", command, ...flags].join(" ");
}

function amountOf(amount: number | undefined): string {
  return amount === undefined ? "" : amount.toLocaleString("en-US", { minimumFractionDigits: 2 });
}

function slotRows(answer: AnswerView, slot: string): string[][] {
  return answer.lines.filter((line) => line.slot === slot).map(({ label, amount }) => [label, amountOf(amount)]);
}

export function showAnswer({ lines: choices, total, unit }: AnswerView): string {
  const rows = choices.map(({ slot, label, amount }) => [slot, label, amountOf(amount)]);
  return table(total === undefined ? rows : [...rows, ["total", "", unit ? `${total} ${unit}` : amountOf(total)]]);
}

/** Only the slots in which two answers differ. */
export function showDifference(key: AnswerView, name: string, other: AnswerView): string {
  const rows = distinct([...key.lines, ...other.lines].map(({ slot }) => slot)).flatMap((slot) => {
    const [ours, theirs] = [slotRows(key, slot), slotRows(other, slot)];
    if (String(ours) === String(theirs)) return [];
    const named = (who: string, cells: string[][]): string[][] =>
      (cells.length > 0 ? cells : [["(none)", ""]]).map((row) => [who, ...row]);
    return [...named("key", ours), ...named(name, theirs)].map((row, index) => [index === 0 ? slot : "", ...row]);
  });
  return table(rows);
}

/** Why a task has its verdict, and its findings. */
export function showReasons({ summary, details, key, best, rival, findings, verdict }: Verification): string {
  const other = verdict === "wrong-key" ? best : rival;
  return lines(
    summary,
    ...details.map((detail) => `- ${detail}`),
    key && other && showDifference(key, verdict === "wrong-key" ? "best" : "rival", other),
    ...findings.map(({ code, message }) => `${paint("yellow", code)}: ${message}`),
  );
}

export function showEdits(edits: readonly SandboxEdit[]): string {
  return table(
    edits.map(({ action, record, change, reason }) => [
      action,
      `${record}${change ? `, ${change.field}: ${change.from || '""'} -> ${change.to || '""'}` : ""} (${reason.replace(/\.$/, "")})`,
    ]),
  );
}

function section(title: string, body: string | undefined): string | false {
  return !!body && `\n${paint("bold", title)}\n${indent(body)}`;
}

function showProof(verification: Verification): string {
  const { proof, key } = verification;
  const funnels = (proof?.funnels ?? []).map(({ slot, steps }) => [
    slot,
    steps.map(({ label, left }) => `${label} ${paint("bold", String(left))}`).join(" > "),
  ]);
  return lines(
    showReasons(verification),
    table(funnels),
    key && proof?.runnerUp && showDifference(key, "runner-up", proof.runnerUp),
  );
}

/** All that a reviewer needs, as text. `brief` leaves out the constraints, the reference and the edit log. */
export function showTask(task: Task, { brief = false } = {}): string {
  const { id, domain: name, facets, verification, environment, edits } = task;
  const domain = domainOfTask(task);
  const [language = "en"] = facets.languages;
  const wishes = domain.statement
    .wishes(task.problem, language)
    .map(({ item, sentence }) => `- ${item ? `item ${item}: ` : ""}${sentence}`);
  const facts = environment
    .filter(({ wrongAnswer }) => !brief || wrongAnswer !== undefined)
    .map(({ fact, wrongAnswer }) => lines(`- ${fact}`, wrongAnswer && `  ${paint("yellow", "trap")}: ${wrongAnswer}`));
  return lines(
    `${paint("bold", id)}  ${name}, ${facets.group}, ${facets.difficulty}, ${facets.theme}  ${showVerdict(verification.verdict)}`,
    ...Object.entries(task.wording).map(([code, each]) =>
      section(`Question (${code}, by ${each.source}; meaning: ${meaningOf(each)})`, each.text),
    ),
    !brief && section("Personal constraints", lines(...wishes)),
    section("Only the tools reveal", lines(...facts)),
    section("Key", verification.key && showAnswer(verification.key)),
    section(
      "Hardness",
      task.hardness &&
        table(describeHardness(task.hardness).map(({ figure, name, meaning }) => [figure, `${name}, ${meaning}`])),
    ),
    section("Proof", showProof(verification)),
    !brief && section("Reference", domain.showReference(task)[language]),
    !brief && section("Sandbox edits", showEdits(edits)),
  );
}
