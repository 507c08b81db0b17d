import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDesk } from "./desk.js";
import { post } from "./lib/client.js";
import { Button } from "./lib/parts.js";
import { useKeys } from "./lib/use-keys.js";
import { counted, figure } from "./lib/words.js";
import { AuditPanel } from "./queue/audit.js";
import { BulkPrompt } from "./queue/bulk.js";
import { Filters, Progress } from "./queue/filters.js";
import { TaskList } from "./queue/list.js";
import { type Filter, useAddress } from "./queue/use-address.js";
import { useMoves } from "./queue/use-moves.js";
import { useQueue } from "./queue/use-queue.js";
import { TaskPane } from "./task/pane.js";

const ROWS_AHEAD = 10;

function NothingOpen({ busy, isDone }: { busy: readonly string[]; isDone: boolean }): JSX.Element {
  if (busy.length > 0)
    return <h2>The remaining tasks are open with {busy.map((name) => name || "someone").join(", ")}</h2>;
  return (
    <>
      <h2>{isDone ? "All decided" : "No task matches"}</h2>
      <p>
        <code>planforge export --out DIR</code> writes the approved tasks.
      </p>
    </>
  );
}

/** The queue beside the open task. Its children go in the queue's foot. */
export function Workbench({ children }: { children: ComponentChildren }): JSX.Element {
  const { reviewer, attempt, say } = useDesk();
  const [address, go] = useAddress();
  const { filter, task } = address;
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const queue = useQueue(address, chosen);
  const moves = useMoves(address, go, queue);
  const { view, rows } = queue;
  const [inBulk, setInBulk] = useState(false);
  const [reloads, setReloads] = useState(0);
  const open = rows.find(({ id }) => id === task);
  const nearsEnd = !!view?.more && view.tasks.slice(-ROWS_AHEAD).some(({ id }) => id === task);
  useEffect(() => {
    if (nearsEnd) queue.extend();
  }, [nearsEnd]);

  const refilter = (next: Filter): void => {
    setChosen([]);
    go({ filter: next, task: undefined });
    queue.refresh();
  };
  const choose = (id: string): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const undo = (): void =>
    attempt(async () => {
      const { changed, kept, task } = await post<{ changed: number; kept: number; task?: string }>("undo", {
        reviewer,
      });
      say(
        `Undone for ${counted(changed, "task")}.${kept > 0 ? ` ${figure(kept)} changed again since, and stayed so.` : ""}`,
      );
      setReloads((count) => count + 1);
      if (task) go({ task });
      queue.refresh();
    });
  const mayBulk = queue.current && (chosen.length > 0 || !!view?.pending);
  useKeys({
    j: () => moves.step(1),
    k: () => moves.step(-1),
    u: undo,
    x: () => task && choose(task),
    b: () => setInBulk(mayBulk),
  });

  // A list of pending tasks that has been worked through matches nothing any more.
  const isWholeQueue = filter.status === "pending" && Object.keys(filter).length === 1;
  const isDone = !!view && (view.matching > 0 || rows.length > 0 || (isWholeQueue && view.tallies.length > 0));
  const filtering = { tallies: view?.tallies ?? [], filter, onFilter: refilter };
  return (
    <div class="workbench">
      <nav class="queue" aria-label="Queue">
        <h1>
          planforge <span>review</span>
        </h1>
        <Progress {...filtering} />
        <Filters {...filtering} />
        <div class="matching">
          <span>
            {chosen.length > 0
              ? `${chosen.length} chosen`
              : view && counted(view.matching, filter.audit ? "sampled task" : "task")}
          </span>
          <Button look="quiet" keys="B" disabled={!mayBulk} onClick={() => setInBulk(true)}>
            Bulk
          </Button>
          <Button look="quiet" keys="U" disabled={!view?.mayUndo} onClick={undo}>
            Undo
          </Button>
        </div>
        <TaskList queue={queue} open={task} chosen={chosen} onOpen={(id) => go({ task: id })} onChoose={choose} />
        <AuditPanel audit={view?.audit} audits={view?.audits ?? []} filter={filter} onFilter={refilter} />
        <footer>{children}</footer>
      </nav>
      <TaskPane
        id={task}
        reloads={reloads}
        latest={open?.revision}
        reader={task && view?.readers[task]}
        moves={moves}
        onChanged={queue.refresh}
      >
        {moves.busy && <NothingOpen busy={moves.busy} isDone={isDone} />}
      </TaskPane>
      {inBulk && view && (
        <BulkPrompt
          view={view}
          filter={filter}
          chosen={rows.filter(({ id }) => chosen.includes(id))}
          onDecided={() => refilter(filter)}
          onClose={() => setInBulk(false)}
        />
      )}
    </div>
  );
}
