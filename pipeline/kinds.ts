import type { Domain } from "../model/domain.js";
import { TYPE_NAMES } from "../model/parameters.js";
import { infoOf, type KindInfo, type Parameter, type Parameters } from "../model/request.js";
import { DOMAINS, domainNamed } from "./domains.js";

export interface DomainKinds {
  readonly domain: string;
  readonly skeleton: Parameters;
  readonly kinds: readonly KindInfo[];
  /** Environment constraints that a spec can ask for, with their meanings. */
  readonly traps: Readonly<Record<string, string>>;
}

function describe({ name, statement, authoring }: Domain): DomainKinds {
  return { domain: name, skeleton: authoring.skeleton, kinds: statement.kinds.map(infoOf), traps: authoring.traps };
}

/** What a spec can say, in one domain or in all. */
export function listKinds(domain?: string): DomainKinds[] {
  return (domain === undefined ? DOMAINS : [domainNamed(domain)]).map(describe);
}

/** "whole number, 2 to 7". */
export function describeValues({ type, choices, min, max }: Parameter): string {
  const bounds = min !== undefined && max !== undefined ? `, ${min} to ${max}` : "";
  return choices?.join(" / ") ?? `${TYPE_NAMES[type].replace(/^an? | such as .*/g, "")}${bounds}`;
}

function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

function sectionOf({ domain, skeleton, kinds, traps }: DomainKinds): string[] {
  const parametersOf = ({ parameters }: KindInfo): string =>
    Object.entries(parameters)
      .map(([name, parameter]) => `\`${name}\` (${describeValues(parameter)})`)
      .join("<br>");
  const kindTable = (published: boolean): string =>
    markdownTable(
      ["kind", "asks for", "parameters"],
      kinds
        .filter((info) => info.published === published)
        .map((info) => [`\`${info.kind}\`${info.perItem ? " (item)" : ""}`, info.summary, parametersOf(info)]),
    );
  return [
    `## ${domain.replace(/^./, (first) => first.toUpperCase())}`,
    "### Skeleton",
    markdownTable(
      ["field", "value", "meaning"],
      Object.entries(skeleton).map(([name, field]) => [`\`${name}\``, describeValues(field), field.description]),
    ),
    "### Published kinds",
    kindTable(true),
    "### Further kinds",
    kindTable(false),
    "### Traps",
    markdownTable(
      ["trap", "meaning"],
      Object.entries(traps).map(([name, meaning]) => [`\`${name}\``, meaning]),
    ),
  ];
}

/** The text of docs/kinds.md. */
export function kindsReference(): string {
  const opening = [
    "# Constraint kinds",
    "<!-- Written from the templates by `npm run docs`. -->",
    "`generate` draws the published kinds, and the further ones when `--kinds` names them or says `all`. A [spec](write-a-task.md) may use any, and may leave out any parameter for the seed to fill in. A kind marked (item) describes one item of a cart.",
  ];
  return `${[...opening, ...listKinds().flatMap(sectionOf)].join("\n\n")}\n`;
}
