import { useEffect, useState } from "preact/hooks";

export const FILTER_NAMES = [
  "status",
  "domain",
  "group",
  "difficulty",
  "flagged",
  "search",
  "audit",
  "population",
] as const;
export type Filter = Readonly<Partial<Record<(typeof FILTER_NAMES)[number], string>>>;

export interface Address {
  readonly filter: Filter;
  readonly task?: string | undefined;
}

function read(): Address {
  const given = new URLSearchParams(location.hash.slice(1) || "status=pending");
  const filter = Object.fromEntries([...given].filter(([name]) => FILTER_NAMES.some((known) => known === name)));
  return { filter: withoutBlanks(filter), task: given.get("task") || undefined };
}

function withoutBlanks(filter: Filter): Filter {
  return Object.fromEntries(Object.entries(filter).filter(([, value]) => value));
}

/** The filter and the open task live after the `#`, so that a reload or a shared link shows the same. */
export function useAddress(): [Address, (change: Partial<Address>) => void] {
  const [address, setAddress] = useState(read);
  useEffect(() => {
    const follow = (): void => setAddress(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const go = (change: Partial<Address>): void => {
    const { filter, task = "" } = { ...read(), ...change };
    history.replaceState(null, "", `#${new URLSearchParams({ ...withoutBlanks(filter), task })}`);
    setAddress(read());
  };
  return [address, go];
}
