import { useLayoutEffect } from "preact/hooks";

const WHILE_TYPING = ["Escape", "Ctrl+Enter"];
const MAY_REPEAT = ["j", "k"];

function nameOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}

/** Shortcuts by key. They rest while a dialog is open or a field has the focus, and a held key decides only once. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const name = nameOf(event);
      const target = event.target as Element;
      const onFilter = target.matches("nav select:not(dialog *)");
      const typing = !onFilter && target.matches("textarea, select, input:not([type=checkbox])");
      // A menu of the queue keeps the focus after a choice, and would take a letter for the start of another.
      if (onFilter && /^\S$/.test(name)) event.preventDefault();
      const action = actions[name];
      if (!action || event.isComposing || document.querySelector("dialog[open]")) return;
      if (typing && !WHILE_TYPING.includes(name)) return;
      event.preventDefault();
      if (!event.repeat || MAY_REPEAT.includes(name)) action();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  });
}
