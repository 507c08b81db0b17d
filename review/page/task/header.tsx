import type { JSX } from "preact";
import type { TaskView } from "../../api.js";
import type { Draft } from "../edit/draft.js";
import { Button, VerdictBadge } from "../lib/parts.js";
import { useKeys } from "../lib/use-keys.js";
import { classes, groupName, titled } from "../lib/words.js";

interface Props {
  readonly view: TaskView;
  /** An editor has the keyboard. */
  readonly editing: boolean;
  /** The next task is on its way, and the keys are for that one. */
  readonly leaving: boolean;
  readonly onApprove: () => void;
  readonly onReject: () => void;
  readonly onSkip: () => void;
  readonly onFlag: () => void;
  readonly onEdit: (mode: Draft["mode"]) => void;
}

export function TaskHeader({
  view,
  editing,
  leaving,
  onApprove,
  onReject,
  onSkip,
  onFlag,
  onEdit,
}: Props): JSX.Element {
  const { id, theme, domain, group, difficulty, verdict, status, reviewer, decided, reason, flag, runs, passes } =
    view.summary;
  const [editWording, editLogic] = [() => onEdit("wording"), () => onEdit("logic")];
  useKeys(editing || leaving ? {} : { a: onApprove, r: onReject, s: onSkip, f: onFlag, e: editWording, l: editLogic });
  const facets = [titled(domain), groupName(group), difficulty, runs > 0 && `agents pass ${passes} of ${runs}`];
  return (
    <>
      <header class="task-header">
        <div class="title">
          <h2 class="clip">{theme}</h2>
          <VerdictBadge verification={view.verification} />
          {status !== "pending" && (
            <span class={classes("badge", status === "approved" ? "good" : "bad")}>
              {titled(status)} by {reviewer}
              {decided === "bulk" && " in bulk"}
            </span>
          )}
          <small class="clip">
            {facets.filter(Boolean).join(" · ")} · <code>{id}</code>
          </small>
        </div>
        <fieldset class="actions" disabled={editing} aria-label="Actions">
          <Button look="quiet" keys="E" onClick={editWording}>
            Wording
          </Button>
          <Button look="quiet" keys="L" onClick={editLogic}>
            Logic
          </Button>
          <Button look="quiet" keys="F" onClick={onFlag}>
            {flag ? "Unflag" : "Flag"}
          </Button>
          <Button keys="S" onClick={onSkip}>
            Skip
          </Button>
          <Button look="danger" keys="R" onClick={onReject}>
            Reject
          </Button>
          <Button look="primary" keys="A" disabled={verdict !== "unique"} onClick={onApprove}>
            Approve
          </Button>
        </fieldset>
      </header>
      {flag && <p class="notice warn">⚑ {flag}</p>}
      {reason && <p class="notice">Reason given: {reason}</p>}
    </>
  );
}
