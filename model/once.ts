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
