import { useState } from "preact/hooks";

/** State that outlives the page. `undefined` removes it. The key must not change while the component lives. */
export function useStored<T>(key: string, storage = localStorage): [T | undefined, (value: T | undefined) => void] {
  const name = `planforge:${key}`;
  const [value, setValue] = useState<T | undefined>(() => JSON.parse(storage.getItem(name) ?? "null") ?? undefined);
  const store = (next: T | undefined): void => {
    setValue(next);
    if (next === undefined) storage.removeItem(name);
    else storage.setItem(name, JSON.stringify(next));
  };
  return [value, store];
}
