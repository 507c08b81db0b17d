import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { SandboxEdit } from "../../../model/task.js";
import type { Content, TaskView } from "../../api.js";
import { useDesk } from "../desk.js";
import type { Draft } from "../edit/draft.js";
import { useKeys } from "../lib/use-keys.js";
import { classes } from "../lib/words.js";
import { Reference } from "../pictures/reference.js";
import { History } from "./history.js";
import { Grid, Sandbox } from "./sandbox.js";

interface Props {
  readonly view: TaskView;
  readonly content: Content;
  readonly onRestore: ((texts: Draft["texts"]) => void) | undefined;
}

function PruningLog({ edits }: { edits: readonly SandboxEdit[] }): JSX.Element {
  const { plain } = useDesk();
  if (edits.length === 0) return <p class="none">The sandbox is as it was cut from its pack.</p>;
  const rows = edits.map(({ stage, action, table, record, change, reason }) => ({
    cells: [record, change ? `${change.field}: ${change.from} → ${change.to}` : action, plain(reason), table, stage],
    inKey: false,
  }));
  return <Grid label="Pruning log" columns={["record", "change", "why", "table", "stage"]} rows={rows} />;
}

export function Evidence({ view, content, onRestore }: Props): JSX.Element {
  const [shown, setShown] = useState(0);
  const section = useRef<HTMLElement>(null);
  const tabs = [
    { name: "Reference", panel: <Reference pictures={content.pictures} /> },
    { name: content.request === view.request ? "Sandbox" : "Saved sandbox", panel: <Sandbox summary={view.summary} /> },
    { name: "Pruning log", count: content.edits.length, panel: <PruningLog edits={content.edits} /> },
    { name: "History", count: view.history.length, panel: <History events={view.history} onRestore={onRestore} /> },
  ];
  const jumpTo = (place: number) => (): void => {
    setShown(place);
    requestAnimationFrame(() => section.current?.scrollIntoView({ block: "nearest" }));
  };
  useKeys(Object.fromEntries(tabs.map((_, place) => [place + 1, jumpTo(place)])));
  return (
    <section ref={section} class={classes("card evidence", shown > 0 && "tall")} aria-label="Evidence">
      <div role="tablist" aria-label="Evidence">
        {tabs.map(({ name, count }, place) => (
          <button key={name} type="button" role="tab" aria-selected={place === shown} onClick={() => setShown(place)}>
            {name} {!!count && <small>{count}</small>}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={tabs[shown]?.name}>
        {tabs[shown]?.panel}
      </div>
    </section>
  );
}
