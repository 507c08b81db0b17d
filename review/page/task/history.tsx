import type { JSX } from "preact";
import { LANGUAGES } from "../../../model/language.js";
import type { HistoryEntry } from "../../api.js";
import type { Draft } from "../edit/draft.js";
import { Button, Difference } from "../lib/parts.js";

interface Props {
  readonly events: readonly HistoryEntry[];
  /** Opens the editor on an earlier question. */
  readonly onRestore?: ((texts: Draft["texts"]) => void) | undefined;
}

export function History({ events, onRestore }: Props): JSX.Element {
  if (events.length === 0) return <p class="none">Nobody has changed or decided this task yet.</p>;
  return (
    <ol class="history">
      {events.toReversed().map(({ number, who, action, at, detail }) => (
        <li key={number}>
          <p>
            <b>{who}</b> {action}
            {detail?.decided === "bulk" && " in bulk"}
            <time dateTime={at}>
              {new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
            </time>
          </p>
          {detail?.reason && <p>{detail.reason}</p>}
          {detail?.changes?.map(({ what, from, to }) => {
            const language = LANGUAGES.find((code) => what === `Question (${code})`);
            return (
              <div key={what} class="change">
                <h4>{what}</h4>
                {language && onRestore && (
                  <Button look="quiet" onClick={() => onRestore({ [language]: from })}>
                    Edit from the earlier text
                  </Button>
                )}
                <p lang={language}>
                  <Difference from={from} to={to} />
                </p>
              </div>
            );
          })}
        </li>
      ))}
    </ol>
  );
}
