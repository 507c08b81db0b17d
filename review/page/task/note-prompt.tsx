import type { JSX } from "preact";
import { Prompt, TextField } from "../lib/parts.js";

const WORDS = {
  reject: { title: "Reject this task", action: "Reject", label: "Reason", look: "danger" },
  flag: { title: "Flag this task", action: "Flag", label: "What needs a second look?", look: "primary" },
} as const;

export type Asking = keyof typeof WORDS;

interface Props {
  readonly asking: Asking;
  readonly note: string;
  readonly onNote: (note: string) => void;
  /** Absent while the task is loading. */
  readonly onSend?: () => void;
  readonly onClose: () => void;
}

export function NotePrompt({ asking, note, onNote, onSend, onClose }: Props): JSX.Element {
  const { label, ...words } = WORDS[asking];
  return (
    <Prompt {...words} disabled={!onSend} onSend={() => onSend?.()} onClose={onClose}>
      <TextField label={label} value={note} onInput={onNote} />
      {!onSend && <p>You can send this once the task has loaded.</p>}
    </Prompt>
  );
}
