import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";

/**
 * State that outlives the page. `undefined` removes it. Every user of a key, in any tab, sees each change at once, so
 * that none can write an old value over a newer one.
 */
export function useStored<T>(key: string, storage = localStorage): [T | undefined, (value: T | undefined) => void] {
  const name = `planforge:${key}`;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.key === name) redraw();
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [name]);
  const text = storage.getItem(name);
  const store = (next: T | undefined): void => {
    if (next === undefined) storage.removeItem(name);
    else storage.setItem(name, JSON.stringify(next));
    // The browser tells only the other tabs.
    dispatchEvent(new StorageEvent("storage", { key: name }));
  };
  return [useMemo(() => JSON.parse(text ?? "null") ?? undefined, [text]), store];
}
