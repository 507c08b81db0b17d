/** Remembers what is derived from a read-only object for as long as that object lives. */
export function oncePer<Source extends object, Derived>(
  derive: (source: Source) => Derived,
): (source: Source) => Derived {
  const known = new WeakMap<Source, { readonly value: Derived }>();
  return (source) => {
    const entry = known.get(source);
    if (entry) return entry.value;
    const value = derive(source);
    known.set(source, { value });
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
