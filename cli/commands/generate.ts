import { countBy } from "../../model/collections.js";
import { SOLVER_NAMES } from "../../model/ilp.js";
import { DIFFICULTIES } from "../../model/task.js";
import { DOMAINS } from "../../pipeline/domains.js";
import { type GenerateResult, generate } from "../../pipeline/generate.js";
import { defineCommand } from "../command.js";
import { LIMIT_OPTIONS, listOf, number, text, WORKERS_OPTION } from "../options.js";
import { suggestion } from "../show.js";
import { counted, indent, lines, paint } from "../text.js";

const REASONS_SHOWN = 5;

function showShortfalls({ shortfalls }: GenerateResult): string {
  const counts = countBy(shortfalls, ({ failed }) => failed);
  const reasons = Object.entries(counts)
    .slice(0, REASONS_SHOWN)
    .map(([reason, count]) => {
      const first = shortfalls.find(({ failed }) => failed === reason);
      return lines(
        `${count} × ${reason} (first: ${first?.group}, seed ${first?.seed}, index ${first?.index})`,
        first?.wayOut && indent(first.wayOut),
      );
    });
  return lines(paint("yellow", `${counted(shortfalls.length, "task")} could not be made:`), indent(lines(...reasons)));
}

export default defineCommand({
  options(parser) {
    const withOptions = parser
      .positional("domain", {
        type: "string",
        demandOption: true,
        describe: `${DOMAINS.map(({ name }) => name).join(", ")}, or a plug-in's`,
      })
      .options({
        count: { ...number("How many tasks, split evenly over the levels or trip lengths"), demandOption: true },
        seed: { ...text("Any text; the same seed gives the same tasks"), default: "0" },
        difficulty: {
          ...text("More traps up to hard; expert needs real planning"),
          choices: DIFFICULTIES,
          default: "standard" as const,
        },
        pack: {
          ...text("A pack folder; repeat it to combine packs [default: the built-in pack]"),
          array: true as const,
        },
        kinds: text("Constraint kinds to draw from, or all [default: the published ones]"),
        solver: { ...text("The ILP back end"), choices: SOLVER_NAMES, default: "glpk" as const },
        ...WORKERS_OPTION,
        queue: text("A redis:// URL: hand the work to `planforge worker` processes"),
        ...LIMIT_OPTIONS,
      })
      .example("$0 generate shopping --count 30 --level 2,3", "")
      .example("$0 generate travel --count 12 --days 2-4 --difficulty hard", "");
    for (const { name, generation } of DOMAINS) {
      for (const [flag, help] of Object.entries(generation.flags))
        withOptions.option(flag, { ...text(help), group: `For ${name}:` });
    }
    return withOptions;
  },

  async run(args, context) {
    const flagNames = DOMAINS.flatMap(({ generation }) => Object.keys(generation.flags));
    const result = await generate({
      ...args,
      packs: args.pack,
      kinds: args.kinds === undefined ? undefined : listOf(args.kinds),
      flags: Object.fromEntries(flagNames.map((flag) => [flag, args[flag] as string | undefined])),
      onNote: context.note,
      ...context.watch("Generating"),
    });
    const { added, existing, groups, shortfalls } = result;
    const mix = groups
      .filter(({ asked }) => asked > 0)
      .map(({ group, asked, made }) => `${group}: ${made}${made < asked ? ` of ${asked}` : ""}`);
    return {
      json: result,
      found: shortfalls.length > 0,
      text: lines(
        `Added ${counted(added, `proven ${args.domain} task`)} to ${args.workspace}${existing > 0 ? `; ${existing} of those asked for were already there` : ""} (${mix.join(", ")}).`,
        shortfalls.length > 0 && showShortfalls(result),
        added + existing > 0 && `Next: ${suggestion("review", args)}`,
      ),
    };
  },
});
