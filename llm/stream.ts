type Fields = Record<string, unknown>;

/** Text that arrives in pieces. Any other field is sent whole, and may be repeated. */
const IN_PIECES = ["content", "refusal", "reasoning", "reasoning_content", "arguments", "text", "thinking", "summary"];

const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** Entries of a list, such as tool calls, say by `index` which one they continue. */
function addEntries(list: Fields[], entries: readonly unknown[]): Fields[] {
  for (const entry of entries.filter(isFields)) {
    const isSame = ({ index, id }: Fields): boolean =>
      entry.index !== undefined && index === entry.index && (!id || !entry.id || id === entry.id);
    const begun = list.findLast(isSame);
    if (begun) addPiece(begun, entry);
    else list.push(addPiece({}, entry));
  }
  return list;
}

function addPiece(whole: Fields, piece: Fields): Fields {
  for (const [name, value] of Object.entries(piece)) {
    const sofar = Object.hasOwn(whole, name) ? whole[name] : undefined;
    if (value === null || value === "" || name === "__proto__") continue;
    if (Array.isArray(value)) whole[name] = addEntries(Array.isArray(sofar) ? sofar : [], value);
    else if (isFields(value)) whole[name] = addPiece(isFields(sofar) ? sofar : {}, value);
    else whole[name] = IN_PIECES.includes(name) ? `${sofar ?? ""}${value}` : value;
  }
  return whole;
}

/** A streamed reply, as it would have come whole. The client library's own joiner keeps only the last piece of reasoning. */
export async function joinStream(chunks: AsyncIterable<unknown>): Promise<unknown> {
  const body: Fields = {};
  const choice: Fields = {};
  for await (const chunk of chunks) {
    const { choices, ...rest } = isFields(chunk) ? chunk : {};
    const [first] = Array.isArray(choices) ? choices : [];
    addPiece(body, rest);
    if (isFields(first)) addPiece(choice, first);
  }
  if (!choice.finish_reason) throw new Error("the stream ended before the reply did");
  return { ...body, choices: [{ ...choice, message: choice.delta ?? {} }] };
}
