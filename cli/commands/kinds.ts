import { specJsonSchema } from "../../input/spec/json-schema.js";
import { DOMAINS } from "../../pipeline/domains.js";
import { type DomainKinds, describeValues, listKinds } from "../../pipeline/kinds.js";
import { defineCommand } from "../command.js";
import { indent, lines, paint, table } from "../text.js";

function showDomain({ domain, skeleton, kinds, traps }: DomainKinds): string {
  const parameterTable = (parameters: DomainKinds["skeleton"]): string =>
    table(
      Object.entries(parameters).map(([name, parameter]) => [
        name,
        `${parameter.description.replace(/\.$/, "")} ${paint("dim", `(${describeValues(parameter)})`)}`,
      ]),
    );
  const shown = kinds.map(({ kind, summary, published, byDefault = published, perItem, parameters }) => {
    const tags = [perItem && "of an item", !byDefault && "only with --kinds or in a spec"].filter(Boolean).join("; ");
    return lines(
      `${paint("bold", kind)}  ${summary}${tags && paint("dim", ` [${tags}]`)}`,
      indent(parameterTable(parameters), 4),
    );
  });
  const sections = { skeleton: parameterTable(skeleton), kinds: lines(...shown), traps: table(Object.entries(traps)) };
  return Object.entries(sections)
    .filter(([, body]) => body)
    .map(([title, body]) => `${paint("bold", `${domain} ${title}`)}\n${indent(body)}`)
    .join("\n\n");
}

export default defineCommand({
  options: (parser) =>
    parser
      .positional("domain", { type: "string", describe: "[default: every domain]" })
      .options({ schema: { type: "boolean", describe: "Print the JSON Schema of a spec, for editors" } }),

  async run({ domain, schema }) {
    if (schema) {
      const json = specJsonSchema(DOMAINS);
      return { json, text: JSON.stringify(json, null, 2) };
    }
    const domains = listKinds(domain);
    return { json: { domains }, text: domains.map(showDomain).join("\n\n") };
  },
});
