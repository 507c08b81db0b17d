type Fields = Readonly<Record<string, unknown>>;

/**
 * A reply's reasoning and signatures, which some servers require back with the results of its tool calls. It is not
 * redacted, since a signature must return unchanged, so never show or store it.
 */
export interface Echo {
  readonly message: Fields;
  /** One for each tool call. */
  readonly calls: readonly Fields[];
}

export const ECHOED_FIELDS = [
  "reasoning_content",
  "reasoning",
  "reasoning_details",
  "thinking_blocks",
  "extra_content",
];

const only = (fields: Fields, keeps: (name: string, value: unknown) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => keeps(name, value)));

/** Undefined if there is nothing to send back. */
export function echoOf(message: Fields, calls: readonly Fields[]): Echo | undefined {
  const echoed = (fields: Fields): Fields =>
    only(fields, (name, value) => ECHOED_FIELDS.includes(name) && value !== null);
  const echo = { message: echoed(message), calls: calls.map(echoed) };
  const isEmpty = [echo.message, ...echo.calls].every((fields) => Object.keys(fields).length === 0);
  return calls.length === 0 || isEmpty ? undefined : echo;
}

const callsOf = (message: Fields): readonly Fields[] => (message.tool_calls as Fields[] | undefined) ?? [];

/** Whether messages, as they are sent, hold any of these fields. */
export function echoes(messages: readonly Fields[], names: readonly string[]): boolean {
  return messages.some((message) => [message, ...callsOf(message)].some((part) => names.some((name) => name in part)));
}

export function withoutEchoes(messages: readonly Fields[], names: readonly string[]): Fields[] {
  const bare = (fields: Fields): Fields => only(fields, (name) => !names.includes(name));
  return messages.map((message) => ({
    ...bare(message),
    ...("tool_calls" in message && { tool_calls: callsOf(message).map(bare) }),
  }));
}
