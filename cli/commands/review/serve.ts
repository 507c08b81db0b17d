import { once } from "node:events";
import { REVIEW_PORT, serveReview } from "../../../review/server.js";
import { defineCommand } from "../../command.js";
import { CHECKER_OPTIONS } from "../../meaning.js";
import { number, text } from "../../options.js";
import { lines, paint } from "../../text.js";
import { REVIEWER_OPTION } from "./options.js";

// Not global, or the subcommands would take these options too.
const own = { global: false };

export default defineCommand({
  options: (parser) =>
    parser.options({
      port: { ...number("0 takes any free one"), default: REVIEW_PORT, ...own },
      host: { ...text("Listen on this address, for a team; needs a token [default: 127.0.0.1]"), ...own },
      "allow-host": { ...text("Another name by which the team reaches this machine"), array: true, ...own },
      token: { ...text("The access token [default: PLANFORGE_TOKEN, or a new one]"), ...own },
      "check-model": { ...CHECKER_OPTIONS["check-model"], ...own },
      "base-url": { ...CHECKER_OPTIONS["base-url"], ...own },
      reviewer: { ...REVIEWER_OPTION.reviewer, ...own },
    }),

  async run(args, context) {
    const { signal } = context.watch("Reviewing");
    const given = args.token ?? (process.env.PLANFORGE_TOKEN || undefined);
    const { url, port, token, close } = await serveReview({ ...args, allowHosts: args.allowHost, token: given });
    const link = token ? `${url}/?token=${token}` : url;
    context.print({
      json: { url: link, port, token },
      text: lines(
        `Review at ${paint("bold", link)}`,
        token && `Access token: ${token}\nAnyone with it can edit and approve. The connection is not encrypted.`,
        "Press Ctrl-C to stop.",
      ),
    });
    if (!signal.aborted) await once(signal, "abort");
    await close();
    return undefined;
  },
});
