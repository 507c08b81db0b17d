import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useDesk } from "./desk.js";
import { post } from "./lib/client.js";
import { Button } from "./lib/parts.js";
import { useKeys } from "./lib/use-keys.js";
import { useStored } from "./lib/use-stored.js";
import { counted, figure } from "./lib/words.js";
import { AuditPanel } from "./queue/audit.js";
import { BulkPrompt, type Decided } from "./queue/bulk.js";
import { Filters, Progress } from "./queue/filters.js";
import { TaskList } from "./queue/list.js";
import { type Filter, useAddress } from "./queue/use-address.js";
import { useQueue } from "./queue/use-queue.js";
import { TaskPane } from "./task/pane.js";

const ROWS_AHEAD = 10;
const DECISIONS_REMEMBERED = 200;

interface Undoable {
  readonly number: number;
  /** Absent for a decision in bulk. */
  readonly task?: string | undefined;
}

/** The queue beside the open task. Its children go in the queue's foot. */
export function Workbench({ children }: { children: ComponentChildren }): JSX.Element {
  const { reviewer, workspace, attempt, say } = useDesk();
  const [{ filter, task }, go] = useAddress();
  const queue = useQueue(filter);
  const { view, rows } = queue;
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [inBulk, setInBulk] = useState(false);
  const [reloads, setReloads] = useState(0);
  const [stored = [], store] = useStored<Undoable[]>(`${workspace}:undo`, sessionStorage);
  // An undo may be queued behind the decision that it takes back.
  const undoable = useRef(stored);
  const place = rows.findIndex(({ id }) => id === task);

  const firstPending = rows.find(({ status }) => status === "pending");
  const start = filter.status === "pending" || filter.audit ? firstPending : rows[0];
  useEffect(() => {
    if (!task && queue.current && start) go({ task: start.id });
  }, [task, queue.current, start?.id]);
  useEffect(() => {
    if (view?.more && place >= rows.length - ROWS_AHEAD) queue.extend();
  }, [place]);

  const refilter = (next: Filter): void => {
    setChosen([]);
    go({ filter: next, task: undefined });
  };
  const step = (by: number): void => {
    const next = rows[Math.max(0, place + by)];
    if (next) go({ task: next.id });
    else say("That is the last task in this list.");
  };
  const choose = (id: string): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const remember = ({ number }: Decided, id?: string): void => {
    if (number === undefined) return;
    undoable.current = [...undoable.current, { number, task: id }].slice(-DECISIONS_REMEMBERED);
    store(undoable.current);
  };
  const advance = (decided: Decided): void => {
    remember(decided, task);
    const others = [...rows.slice(place + 1), ...rows.slice(0, Math.max(0, place))];
    const next =
      filter.status && filter.status !== "pending"
        ? rows[place + 1]
        : others.find(({ status }) => status === "pending");
    if (next) go({ task: next.id });
    else if (filter.status === "pending" || filter.audit) go({ task: undefined });
    else setReloads(reloads + 1);
  };
  const afterBulk = (): void => {
    refilter(filter);
    queue.reload();
  };
  const undo = (): void =>
    attempt(async () => {
      const last = undoable.current.at(-1);
      if (!last) return say("There is nothing to undo.");
      const { changed, kept } = await post<{ changed: number; kept: number }>("undo", {
        reviewer,
        number: last.number,
      });
      undoable.current.pop();
      store([...undoable.current]);
      say(
        `Undone for ${counted(changed, "task")}.${kept > 0 ? ` ${figure(kept)} changed again since, and stayed so.` : ""}`,
      );
      setReloads((count) => count + 1);
      if (last.task) go({ task: last.task });
      if (!rows.some(({ id }) => id === last.task)) queue.reload();
    });
  const mayBulk = queue.current && (chosen.length > 0 || !!view?.pending);
  useKeys({
    j: () => step(1),
    k: () => step(-1),
    u: undo,
    x: () => task && place >= 0 && choose(task),
    b: () => setInBulk(mayBulk),
  });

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
          <Button look="quiet" keys="U" disabled={stored.length === 0} onClick={undo}>
            Undo
          </Button>
        </div>
        <TaskList queue={queue} open={task} chosen={chosen} onOpen={(id) => go({ task: id })} onChoose={choose} />
        <AuditPanel audit={view?.audit} filter={filter} onFilter={refilter} />
        <footer>{children}</footer>
      </nav>
      {task ? (
        <TaskPane
          key={`${task} ${reloads}`}
          id={task}
          onSeen={queue.update}
          onDecided={advance}
          onSkip={() => step(1)}
        />
      ) : (
        <main class="empty">
          {queue.current && !start && (
            <>
              <h2>{queue.error ?? (rows.length > 0 ? "All decided" : "No task matches")}</h2>
              <p>
                <code>planforge export --out DIR</code> writes the approved tasks.
              </p>
            </>
          )}
        </main>
      )}
      {inBulk && view && (
        <BulkPrompt
          view={view}
          filter={filter}
          chosen={rows.filter(({ id }) => chosen.includes(id))}
          onDecided={(decided) => {
            remember(decided);
            afterBulk();
          }}
          onClose={() => setInBulk(false)}
        />
      )}
    </div>
  );
}
