import type { Argv } from "yargs";
import { groupBy } from "../../../model/collections.js";
import { LANGUAGES } from "../../../model/language.js";
import type { PackTools } from "../../../model/pack.js";
import { DOMAINS } from "../../../pipeline/domains.js";
import type { NewPackOptions, WrittenPack } from "../../../pipeline/pack/write.js";
import type { Result } from "../../command.js";
import { choicesOf, text } from "../../options.js";
import { suggestion } from "../../show.js";
import { counted, indent, lines, paint, quoted } from "../../text.js";
import { showReadings } from "./show-readings.js";

const REASONS_SHOWN = 8;
const NOTES_SHOWN = 40;

export const PACK_OPTIONS = {
  out: { ...text("The pack's folder"), demandOption: true },
  force: { type: "boolean", describe: "Replace an earlier pack there" },
  name: text("The pack's name [default: its folder's]"),
  source: text("Where the data came from, and who made it; tasks carry this credit"),
  licence: { ...text("The data's licence"), alias: "license" },
  currency: text("Such as USD or EUR [default: the one that the prices name, or else CNY]"),
  lang: text("The languages of its names: en, zh or en,zh [default: those found]"),
} as const;

type FlagsOf = (tools: PackTools) => Readonly<Record<string, string>> | undefined;

export function addDomainFlags<Options>(parser: Argv<Options>, flagsOf: FlagsOf): Argv<Options> {
  for (const { name, packTools } of DOMAINS) {
    for (const [flag, help] of Object.entries(flagsOf(packTools) ?? {}))
      parser.option(flag, { ...text(help), group: `For ${name}:` });
  }
  return parser;
}

type PackArguments = Omit<NewPackOptions, "languages" | "flags"> &
  Record<string, unknown> & { lang: string | undefined };

export function newPackOptions(args: PackArguments, flagsOf: FlagsOf): NewPackOptions {
  const { out, force, name, source, licence, currency, lang } = args;
  const names = DOMAINS.flatMap(({ packTools }) => Object.keys(flagsOf(packTools) ?? {}));
  const flags = Object.fromEntries(names.map((flag) => [flag, args[flag] as string | undefined]));
  return { out, force, name, source, licence, currency, languages: choicesOf("--lang", lang, LANGUAGES), flags };
}

/** "622 products, 1 city". The counts are named in the plural. */
export function showCounts(counts: WrittenPack["counts"]): string {
  const singular = (name: string): string => name.replace(/ies$/, "y").replace(/s$/, "");
  return Object.entries(counts)
    .map(([name, count]) => `${count.toLocaleString("en-US")} ${count === 1 ? singular(name) : name}`)
    .join(", ");
}

/** One line for each sort of reason, with its first row. */
function showLeftOut({ leftOut, report }: WrittenPack): string | false {
  const groups = [...groupBy(leftOut, ({ reason }) => reason.replace(/"[^"]*"|\d+/g, "")).values()].sort(
    (a, b) => b.length - a.length,
  );
  const digest = groups.slice(0, REASONS_SHOWN).map(([first, ...others]) => {
    const more = others.length > 0 ? `, and ${others.length.toLocaleString("en-US")} more like it` : "";
    return `${[first?.file, first?.place].filter(Boolean).join(", ")}${more}: ${first?.reason}`;
  });
  const others = groups.length > REASONS_SHOWN && `… and ${counted(groups.length - REASONS_SHOWN, "other reason")}`;
  // A row may be left out for several of its cells.
  const rows = new Set(leftOut.map(({ file, place }) => `${file}\n${place.replace(/, column .*/s, "")}`)).size;
  return (
    leftOut.length > 0 &&
    lines(paint("yellow", `Left out ${counted(rows, "row")}, listed in ${report}:`), indent(lines(...digest, others)))
  );
}

export function showWritten(pack: WrittenPack, args: { workspace: string }): Result {
  const { out, counts, manifest, notes, domains } = pack;
  const next = [
    `planforge pack check ${quoted(out)}`,
    ...domains.map((domain) => suggestion(`generate ${domain} --pack ${quoted(out)} --count 6`, args)),
  ];
  const text = lines(
    showReadings(pack),
    paint("green", `Wrote a pack to ${out}: ${showCounts(counts)}, in ${manifest.currency.code}.`),
    ...notes.slice(0, NOTES_SHOWN),
    notes.length > NOTES_SHOWN && `… and ${counted(notes.length - NOTES_SHOWN, "more note")}; --json lists them all.`,
    showLeftOut(pack),
    "Next:",
    indent(lines(...next)),
  );
  return { json: pack, text };
}
