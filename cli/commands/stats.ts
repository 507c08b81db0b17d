import { percent } from "../../model/overlap.js";
import { type Stats, stats } from "../../pipeline/stats.js";
import { STATUSES } from "../../store/record.js";
import { defineCommand } from "../command.js";
import { choicesOf, FILTER_OPTIONS, filterOf, text } from "../options.js";
import { counted, indent, lines, paint, table } from "../text.js";

const BAR_WIDTH = 20;
const VALUES_SHOWN = 12;

function showFacet(facet: string, counts: Readonly<Record<string, number>>, total: number): string {
  const all = Object.entries(counts);
  const shown =
    all.length > VALUES_SHOWN ? all.toSorted((left, right) => right[1] - left[1]).slice(0, VALUES_SHOWN) : all;
  const rows = shown.map(([value, count]) => [
    value,
    String(count).padStart(String(total).length),
    "█".repeat(Math.ceil((count / total) * BAR_WIDTH)),
  ]);
  return lines(
    `\n${paint("bold", facet)}`,
    indent(lines(table(rows), shown.length < all.length && `and ${all.length - shown.length} more (see --json)`)),
  );
}

function showStats({ tasks, duplicates, mix, measures, overlap }: Stats): string {
  if (tasks === 0) return "No task matches.";
  // How many calls reach the key says that a task is fair, and nothing of how hard it is.
  const { toolCalls: _reach, ...shown } = measures;
  const rows = Object.entries(shown).map(([name, { tasks: count, min, median, max }]) => [
    name.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`),
    ...[min, median, max, count].map((value) => String(Number(value.toFixed(2)))),
  ]);
  return lines(
    `${counted(tasks, "task")}, ${counted(duplicates, "duplicate")}.`,
    ...Object.entries(mix).map(([facet, counts]) => showFacet(facet, counts, tasks)),
    `\n${table([[paint("bold", "measure"), "min", "median", "max", "tasks"], ...rows])}`,
    overlap.length > 0 && `\n${paint("bold", "wording")}: the share of a test question's 8-word runs that training has`,
    overlap.length > 0 &&
      indent(
        table(
          overlap.map(({ domain, language, training, test, share }) => [
            `${domain} ${language}`,
            percent(share),
            `${training} training and ${test} test questions`,
          ]),
        ),
      ),
  );
}

export default defineCommand({
  options: (parser) => parser.options({ status: text(`Only these: ${STATUSES.join(", ")}`), ...FILTER_OPTIONS }),

  async run(args) {
    const filter = { ...filterOf(args), statuses: choicesOf("--status", args.status, STATUSES) };
    const result = await stats({ workspace: args.workspace, filter });
    return { json: result, text: showStats(result) };
  },
});
