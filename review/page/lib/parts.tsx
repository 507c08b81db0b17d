import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { distinct } from "../../../model/collections.js";
import type { Verification } from "../../../model/verdict.js";
import { difference, type Piece } from "./difference.js";
import { classes } from "./words.js";

interface Parent {
  readonly children?: ComponentChildren;
}

interface ButtonProps extends Parent {
  readonly onClick?: () => void;
  /** Its shortcut, which is shown on it. */
  readonly keys?: string;
  readonly look?: "primary" | "danger" | "quiet";
  readonly disabled?: boolean;
  readonly submit?: boolean;
  readonly label?: string;
}

export function Button({ onClick, keys, look, disabled, submit, label, children }: ButtonProps): JSX.Element {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={classes("button", look)}
      onClick={onClick}
      disabled={disabled}
      aria-label={label}
      title={label}
      aria-keyshortcuts={keys?.replace("Ctrl", "Control").replace("↵", "Enter").replace("Esc", "Escape")}
    >
      {children}
      {keys && (
        <span aria-hidden="true">
          <kbd>{keys}</kbd>
        </span>
      )}
    </button>
  );
}

export function Card(props: Parent & { title: string; aside?: ComponentChildren; name?: string }): JSX.Element {
  return (
    <section class={classes("card", props.name)} aria-label={props.title}>
      <header>
        <h3>{props.title}</h3>
        <span class="aside">{props.aside}</span>
      </header>
      {props.children}
    </section>
  );
}

export function VerdictBadge({ verification: { verdict, findings } }: { verification: Verification }): JSX.Element {
  return (
    <>
      <span class={classes("badge", verdict === "unique" ? "good" : "bad")}>
        {verdict === "unique" ? "Proven unique" : verdict}
      </span>
      {distinct(findings.map(({ code }) => code)).map((code) => (
        <span key={code} class="badge bad">
          {code}
        </span>
      ))}
    </>
  );
}

export function Dialog({ title, onClose, children }: Parent & { title: string; onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onClose} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** A dialog that asks one thing. Enter sends it. */
export function Prompt(
  props: Parent & {
    title: string;
    action: string;
    look?: ButtonProps["look"];
    disabled?: boolean;
    onSend: () => void;
    onClose: () => void;
  },
): JSX.Element {
  const send = (event: Event): void => {
    event.preventDefault();
    if (!props.disabled) props.onSend();
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {/* Browsers send a form on Enter in a field, but not in a menu. */}
      <form
        onSubmit={send}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !(event.target instanceof HTMLSelectElement)) return;
          event.preventDefault();
          event.currentTarget.requestSubmit();
        }}
      >
        {props.children}
        <footer>
          <Button submit disabled={props.disabled} look={props.look ?? "primary"} keys="↵">
            {props.action}
          </Button>
          <Button onClick={props.onClose} keys="Esc">
            Cancel
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

export function TextField(props: { label: string; value: string; onInput: (value: string) => void }): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <input
        required
        pattern=".*\S.*"
        maxLength={500}
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** `only` shows one of the two texts, with what the other lacks marked. */
export function Difference({ from, to, only }: { from: string; to: string; only?: Piece["side"] }): JSX.Element {
  const pieces = difference(from, to).filter(({ side }) => !only || side === "both" || side === only);
  const Tags = only ? ({ old: "mark", new: "mark" } as const) : ({ old: "del", new: "ins" } as const);
  return (
    <>
      {pieces.map(({ side, text }, place) => {
        if (side === "both") return text;
        const Tag = Tags[side];
        return <Tag key={place}>{text}</Tag>;
      })}
    </>
  );
}
