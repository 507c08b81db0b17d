import { groupBy } from "../../../model/collections.js";
import { InputError } from "../../../model/errors.js";
import type { PackTools } from "../../../model/pack.js";
import { DECIMAL_MARKS, type Mapping } from "../../../model/table.js";
import { DOMAINS } from "../../../pipeline/domains.js";
import { importPack } from "../../../pipeline/pack/import.js";
import { defineCommand } from "../../command.js";
import { text } from "../../options.js";
import { addDomainFlags, newPackOptions, PACK_OPTIONS, showWritten } from "./shared.js";

const flagsOf = (tools: PackTools): PackTools["flags"] => tools.flags;

/** A comma starts another pair only if a field and `=` follow it, so a heading may hold one. */
function mappingOf(values: readonly string[]): Mapping {
  const pairs = values
    .flatMap((value) => value.split(/,(?=\s*\w+\s*=)/))
    .map((pair) => {
      const [, field, heading] = /^\s*([^=]+?)\s*=\s*(.+?)\s*$/.exec(pair) ?? [];
      if (field && heading) return { field, heading };
      throw new InputError({
        place: "--map",
        cause: `"${pair}" is not FIELD=HEADING`,
        fix: 'Write it like --map "price=Unit cost".',
      });
    });
  return Object.fromEntries(
    [...groupBy(pairs, ({ field }) => field)].map(([field, group]) => [field, group.map(({ heading }) => heading)]),
  );
}

export default defineCommand({
  options: (parser) =>
    addDomainFlags(
      parser
        .positional("sources", {
          type: "string",
          array: true,
          demandOption: true,
          describe:
            "CSV, TSV, xlsx, JSON or JSONL files, OpenStreetMap extracts, GTFS feeds, folders of them, or folders in the DeepPlanning layout",
        })
        .options({
          ...PACK_OPTIONS,
          map: {
            ...text("FIELD=HEADING, for a column that is not recognised; repeat it for more"),
            array: true as const,
          },
          mapping: text("A mapping file that says how to read each table; every import writes one into its pack"),
          domain: {
            ...text("Whose tables these are [default: their columns decide]"),
            choices: DOMAINS.map(({ name }) => name),
          },
          encoding: text("Such as big5 or windows-1251 [default: UTF-8, UTF-16, GBK or Windows-1252]"),
          decimal: {
            ...text("The decimal mark, where 1.299 could be read both ways"),
            choices: ["point", "comma"] as const,
          },
        })
        .example("$0 pack import products.csv --currency USD --out my-shop", "")
        .example("$0 pack import hotels.xlsx sights.csv meals.csv --city Lyon --out lyon", ""),
      flagsOf,
    ),

  async run(args) {
    const { sources, domain, encoding, decimal, map = [] } = args;
    const options = {
      sources,
      domain,
      encoding,
      decimal: decimal && DECIMAL_MARKS[decimal],
      mapping: mappingOf(map),
      mappingFile: args.mapping,
    };
    return showWritten(await importPack({ ...newPackOptions(args, flagsOf), ...options }), args);
  },
});
