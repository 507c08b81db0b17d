import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { QueuedTask } from "../../../store/queue.js";
import type { QueueView } from "../../api.js";
import { useDesk } from "../desk.js";
import { post } from "../lib/client.js";
import { Prompt, TextField } from "../lib/parts.js";
import { counted } from "../lib/words.js";
import type { Filter } from "./use-address.js";

export interface Decided {
  /** What undoes it. */
  readonly number?: number;
  readonly changed: number;
  readonly notUnique: number;
}

interface Props {
  readonly view: QueueView;
  readonly filter: Filter;
  readonly chosen: readonly QueuedTask[];
  readonly onDecided: (decided: Decided) => void;
  readonly onClose: () => void;
}

export function BulkPrompt({ view, filter, chosen, onDecided, onClose }: Props): JSX.Element {
  const { reviewer, attempt, say } = useDesk();
  // As they were when the prompt opened, whatever has been generated since.
  const [{ pending, newest }] = useState(view);
  const [status, setStatus] = useState("approved");
  const [reason, setReason] = useState("");
  const tasks = counted(chosen.length || pending, chosen.length > 0 ? "chosen task" : "pending task");
  const send = (): void => {
    onClose();
    attempt(async () => {
      const decision = { reviewer, status, ...(status === "rejected" && { reason }) };
      const decided = await (chosen.length > 0
        ? post<Decided>("decisions/chosen", {
            ...decision,
            tasks: chosen.map(({ id, revision }) => ({ id, revision })),
          })
        : post<Decided>("decisions/matching", { ...decision, filter, upTo: newest }));
      const left = decided.notUnique > 0 ? ` ${counted(decided.notUnique, "task")} left pending: not unique.` : "";
      say(`${counted(decided.changed, "task")} ${status}.${left} U undoes it.`);
      onDecided(decided);
    });
  };
  const approves = status === "approved";
  return (
    <Prompt
      title="Decide in bulk"
      action={`${approves ? "Approve" : "Reject"} ${tasks}`}
      look={approves ? "primary" : "danger"}
      onSend={send}
      onClose={onClose}
    >
      <p>
        This takes the {tasks}
        {chosen.length === 0 && " that the filters match"}. An export's manifest will say that they were decided in
        bulk, and not opened.
      </p>
      <label class="field">
        Decision
        <select value={status} onChange={(event) => setStatus(event.currentTarget.value)}>
          <option value="approved">Approve</option>
          <option value="rejected">Reject</option>
        </select>
      </label>
      {!approves && <TextField label="Reason" value={reason} onInput={setReason} />}
    </Prompt>
  );
}
