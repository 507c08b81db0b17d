/** Remembers what is derived from a read-only object for as long as that object lives. */
export function oncePer<Source extends object, Derived>(
  derive: (source: Source) => Derived,
): (source: Source) => Derived {
  const known = new WeakMap<Source, Derived>();
  return (source) => {
    const kept = known.get(source);
    if (kept !== undefined || known.has(source)) return kept as Derived;
    const value = derive(source);
    known.set(source, value);
    return value;
  };
}

/** As `oncePer`, for arguments that are plain data: equal ones share a result. */
export function oncePerValue<Argument, Result>(make: (argument: Argument) => Result): (argument: Argument) => Result {
  const results = new Map<string, Result>();
  return (argument) => {
    const key = JSON.stringify(argument);
    if (!results.has(key)) results.set(key, make(argument));
    return results.get(key) as Result;
  };
}

const TEXTS_REMEMBERED = 10_000;
const LONGEST_REMEMBERED = 200;

/** Remembers what is derived from the short texts that were met lately. */
export function oncePerText<Derived>(derive: (text: string) => Derived): (text: string) => Derived {
  const known = new Map<string, Derived>();
  return (text) => {
    const kept = known.get(text);
    if (kept !== undefined) return kept;
    const value = derive(text);
    if (known.size === TEXTS_REMEMBERED) known.clear();
    if (text.length <= LONGEST_REMEMBERED) known.set(text, value);
    return value;
  };
}
