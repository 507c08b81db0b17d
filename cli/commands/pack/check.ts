import { groupBy } from "../../../model/collections.js";
import { describeProblem, InputError, type InputProblem } from "../../../model/errors.js";
import type { Support } from "../../../model/pack.js";
import { checkPack } from "../../../pipeline/pack/check.js";
import { defineCommand } from "../../command.js";
import { type Colour, counted, indent, lines, paint } from "../../text.js";
import { showCounts } from "./shared.js";

const MOST_SHOWN = { problem: 200, warning: 10 };

function showFindings(found: readonly InputProblem[], noun: keyof typeof MOST_SHOWN, colour: Colour): string | false {
  const shown = found.slice(0, MOST_SHOWN[noun]).map(describeProblem);
  const more = found.length > shown.length && `… and ${found.length - shown.length} more; --json lists them all.`;
  return found.length > 0 && lines(paint(colour, `${counted(found.length, noun)}:`), indent(lines(...shown, more)));
}

function showTopic(topic: string, support: readonly Support[]): string {
  const byNeed = groupBy(support, ({ needs }) => needs);
  const namesFor = (needs: string | undefined): string =>
    byNeed
      .get(needs)
      ?.map(({ name }) => name)
      .join(", ") ?? "none";
  const lacking = [...byNeed.keys()].flatMap((needs) =>
    needs === undefined ? [] : `not ${namesFor(needs)}: ${needs}`,
  );
  return lines(`${topic}: ${namesFor(undefined)}`, indent(lines(...lacking.map((line) => paint("yellow", line)))));
}

export default defineCommand({
  options: (parser) =>
    parser
      .positional("packs", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "A pack's folder; several are checked as combined",
      })
      .option("samples", { type: "number", default: 3, describe: "How many sample questions to show, up to 100" }),

  async run({ packs, samples }) {
    if (!Number.isInteger(samples) || samples < 0 || samples > 100)
      throw new InputError({ place: "--samples", cause: "it is not a whole number from 0 to 100" });
    const result = await checkPack(packs, { samples });
    const supported = result.domains
      .filter(({ support }) => support.length > 0)
      .map(({ domain, counts, support, samples: questions = [] }) => {
        const topics = [...groupBy(support, ({ topic }) => topic)].map(([topic, group]) => showTopic(topic, group));
        const shown = questions.map((text, index) =>
          lines(paint("bold", `Sample question ${index + 1}:`), indent(text)),
        );
        return lines(paint("bold", `${domain}: ${showCounts(counts)}`), indent(lines(...topics, ...shown)));
      });
    const problems = showFindings(result.problems, "problem", "red") || paint("green", "No problems.");
    return {
      json: result,
      text: lines(...supported, showFindings(result.warnings, "warning", "yellow"), problems),
      found: result.problems.length > 0,
    };
  },
});
