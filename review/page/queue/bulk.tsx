import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../model/errors.js";
import type { QueuedTask } from "../../../store/queue.js";
import type { QueueView } from "../../api.js";
import { useDesk } from "../desk.js";
import { Prompt, TextField } from "../lib/parts.js";
import { useStored } from "../lib/use-stored.js";
import { counted } from "../lib/words.js";
import type { Filter } from "./use-address.js";

interface Props {
  readonly view: QueueView;
  readonly filter: Filter;
  readonly chosen: readonly QueuedTask[];
  readonly onDecided: () => void;
  readonly onClose: () => void;
}

export function BulkPrompt({ view, filter, chosen, onDecided, onClose }: Props): JSX.Element {
  const { workspace, decide, attempt, say } = useDesk();
  // As they were when the prompt opened, whatever has been generated since.
  const [{ pending, newest }] = useState(view);
  const [status, setStatus] = useState("approved");
  const [reason = "", setReason] = useStored<string>(`${workspace}:bulk-reason`, sessionStorage);
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  const tasks = counted(chosen.length || pending, chosen.length > 0 ? "chosen task" : "pending task");
  const send = (): void =>
    attempt(async () => {
      setSending(true);
      const decision = { status, ...(status === "rejected" && { reason }) };
      try {
        const decided = await (chosen.length > 0
          ? decide("decisions/chosen", { ...decision, tasks: chosen.map(({ id, revision }) => ({ id, revision })) })
          : decide("decisions/matching", { ...decision, filter, upTo: newest }));
        if (!decided) return;
        const left = decided.notUnique > 0 ? ` ${counted(decided.notUnique, "task")} left pending: not unique.` : "";
        say(`${counted(decided.changed, "task")} ${status}.${left}${decided.changed > 0 ? " U undoes it." : ""}`);
        setReason(undefined);
        onClose();
        onDecided();
      } catch (error) {
        setFailure(messageOf(error));
      } finally {
        setSending(false);
      }
    });
  const approves = status === "approved";
  return (
    <Prompt
      title="Decide in bulk"
      action={`${approves ? "Approve" : "Reject"} ${tasks}`}
      look={approves ? "primary" : "danger"}
      disabled={sending}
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
      {failure && (
        <p class="notice warn" role="alert">
          {failure}
        </p>
      )}
    </Prompt>
  );
}
