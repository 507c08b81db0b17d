import type { PackTools } from "../../../model/pack.js";
import { newPack } from "../../../pipeline/pack/new.js";
import { defineCommand } from "../../command.js";
import { text } from "../../options.js";
import { addDomainFlags, newPackOptions, PACK_OPTIONS, showWritten } from "./shared.js";

const flagsOf = (tools: PackTools): PackTools["flags"] | undefined => tools.starter?.flags;

export default defineCommand({
  options: (parser) =>
    addDomainFlags(
      parser
        .options({
          ...PACK_OPTIONS,
          out: text("The pack's folder [default: named after what it holds]"),
          currency: text("Such as USD or EUR [default: CNY]"),
          lang: text("The languages of its names: en, zh or en,zh"),
        })
        .example("$0 pack new --city Lyon --at 45.764,4.836 --currency EUR --out lyon", ""),
      flagsOf,
    ),

  async run(args) {
    const options = newPackOptions({ ...args, out: "" }, flagsOf);
    const subject = args.name ?? Object.values(options.flags ?? {}).find(Boolean) ?? "";
    const out =
      args.out ??
      (subject
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ||
        "pack");
    return showWritten(await newPack({ ...options, out }), args);
  },
});
