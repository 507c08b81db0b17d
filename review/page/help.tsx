import type { JSX } from "preact";
import { Button, Dialog } from "./lib/parts.js";

const SHORTCUTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Decide: {
    A: "Approve",
    R: "Reject, with a reason",
    S: "Skip to a free task",
    U: "Undo your last decision",
    M: "Confirm a question's meaning",
    F: "Flag, or unflag",
  },
  Move: { J: "Next task", K: "Previous task", "/": "Search", X: "Choose for a bulk decision", B: "Decide in bulk" },
  Edit: { E: "Edit the wording", L: "Edit the logic", "Ctrl+↵": "Save", Esc: "Leave, keeping the draft" },
  Look: {
    C: "Light up the next constraint",
    "1–4": "Reference, sandbox, log, history",
    T: "Light or dark",
    "?": "This list",
  },
};

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <div class="shortcuts">
        {Object.entries(SHORTCUTS).map(([title, shortcuts]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {Object.entries(shortcuts).map(([key, meaning]) => (
                <div key={key}>
                  <dt>
                    <kbd>{key}</kbd>
                  </dt>
                  <dd>{meaning}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <footer>
        <Button onClick={onClose} keys="Esc">
          Close
        </Button>
      </footer>
    </Dialog>
  );
}
