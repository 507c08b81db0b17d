interface Note {
  readonly derive: unknown;
  readonly value: unknown;
  readonly next: Note | undefined;
}

class Itself {
  constructor(source: object) {
    // biome-ignore lint/correctness/noConstructorReturn: a subclass then puts its private fields on the source
    return source;
  }
}

/**
 * Keeps notes on any object, in a private field that no copy, comparison or JSON sees. A `WeakMap` would do the same,
 * but V8 moves all that one holds to the old generation, where collecting it costs far more.
 */
class Noted extends Itself {
  #first: Note | undefined;

  static recall<Source extends object, Derived>(source: Source, derive: (source: Source) => Derived): Derived {
    const noted = #first in source ? source : new Noted(source);
    for (let note = noted.#first; note; note = note.next) if (note.derive === derive) return note.value as Derived;
    const value = derive(source);
    noted.#first = { derive, value, next: noted.#first };
    return value;
  }
}

/** Remembers what is derived from a read-only object for as long as that object lives, even if the function does not. */
export function oncePer<Source extends object, Derived>(
  derive: (source: Source) => Derived,
): (source: Source) => Derived {
  return (source) => Noted.recall(source, derive);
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
