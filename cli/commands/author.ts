import { hasUnconfirmed } from "../../model/meaning.js";
import { type Authored, author, type SpecFailure } from "../../pipeline/author/index.js";
import { defineCommand } from "../command.js";
import { CHECKER_OPTIONS, showReadBack } from "../meaning.js";
import { LIMIT_OPTIONS, text } from "../options.js";
import { suggestion } from "../show.js";
import { counted, indent, lines, paint, table } from "../text.js";

const IDS_SHOWN = 5;

function showFailure({ failed, conflict, wayOut }: SpecFailure): string {
  return lines(
    `${paint("red", "Not made")}: ${failed.replace(/\.$/, "")}.`,
    indent(table(conflict.map(({ line, text: part }) => [`line ${line}`, part]))),
    wayOut && `${paint("bold", "Way out")}: ${wayOut}`,
  );
}

function showSpec({ file, line, tasks, failures }: Authored, sharesFile: boolean): string {
  const existing = tasks.filter(({ added }) => !added).length;
  const ids = [...tasks.slice(0, IDS_SHOWN).map(({ id }) => id), ...(tasks.length > IDS_SHOWN ? ["…"] : [])].join(" ");
  const [failure] = failures;
  return lines(
    `${paint("bold", sharesFile ? `${file}, line ${line}` : file)}: ${counted(tasks.length, "proven task")}${existing > 0 ? ` (${existing} already there)` : ""}`,
    indent(
      lines(
        ids,
        ...tasks.flatMap(({ id, readBack = [] }) => readBack.map((result) => showReadBack(id, result))),
        failure && tasks.length > 0 && `${counted(failures.length, "variation")} failed. The first:`,
        failure && showFailure(failure),
      ),
    ),
  );
}

export default defineCommand({
  options: (parser) =>
    parser
      .positional("specs", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "YAML or JSON files; see examples/specs",
      })
      .options({
        seed: text("In place of the specs' own seeds"),
        pack: {
          ...text("A pack folder, in place of the specs' own; repeat it to combine packs"),
          array: true as const,
        },
        ...LIMIT_OPTIONS,
        ...CHECKER_OPTIONS,
      }),

  async run(args, context) {
    const result = await author({ ...args, packs: args.pack, ...context.watch("Authoring") });
    const { specs } = result;
    const made = specs.flatMap(({ tasks }) => tasks);
    const [first] = made;
    const unconfirmed = made.filter(({ meaning = {} }) => hasUnconfirmed(meaning)).length;
    return {
      json: { ...result, tasks: made },
      found: specs.some(({ failures }) => failures.length > 0) || (args.checkModel !== undefined && unconfirmed > 0),
      text: lines(
        ...specs.map((spec) =>
          showSpec(
            spec,
            specs.some((other) => other !== spec && other.file === spec.file),
          ),
        ),
        unconfirmed > 0 &&
          `${paint("yellow", `Your question is unconfirmed in ${counted(unconfirmed, "task")}.`)} Only the spec's constraints are proven and scored, whatever else the question asks. Compare the two with \`${suggestion("review confirm", args)}\`.`,
        first && `Next: ${suggestion(`review show ${first.id}`, args)}`,
      ),
    };
  },
});
