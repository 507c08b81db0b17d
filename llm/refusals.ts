const anyOf = (...forms: RegExp[]): RegExp => new RegExp(forms.map(({ source }) => source).join("|"), "i");

// "Context" alone would also match a gateway's "context deadline exceeded", and "tokens" a rate limit.
const TOO_LONG = anyOf(
  /context[ _-](length|size|window|limit)|context (is )?(too long|full|overflow)|maximum (model|prompt|sequence) length/,
  /(prompt|input|conversation|messages?)( length)? (is |are )?too long|range of input length|max_model_len/,
  /(input|prompt) (token count|tokens|length).{0,30}exceed|exceeded model token limit|`inputs` tokens \+/,
);
const FILTERED = anyOf(
  /content[ _-]?(filter|policy|management policy|moderation|exists risk)|usage polic/,
  /data_?inspection_?failed|(inappropriate|prohibited|unsafe|sensitive)[ _]content|敏感内容/,
);
const BAD_CALL = anyOf(
  /tool_use_failed|malformed[ _](function|tool)[ _]call|tool call validation failed/,
  /(failed to parse|error parsing) (the )?(tool|function)[ _]call|invalid (tool|function)[ _]call arguments/,
  /(function|tool[ _]calls?)\W.{0,30}arguments.{0,60}json|invalid.{0,20}json.{0,30}(function|tool[ _]call) arguments/,
  // llama.cpp's words, then Ollama's, for output that their parsers can't read.
  /failed to parse input at pos|output that does not match the expected|invalid diff:/,
  /tool call parsing failed|xml syntax error on line|failed to parse json: /,
);
/** vLLM passes on the bare words of Python's parser. */
const PYTHON_JSON = /line \d+ column \d+ \(char \d+\)|can only get item pairs from a mapping/i;

export const isBadCall = (message: string): boolean => BAD_CALL.test(message);
export const isAboutJson = (message: string): boolean => isBadCall(message) || PYTHON_JSON.test(message);

export const isFiltered = (message: string): boolean => FILTERED.test(message);

/**
 * Whether a refusal is plainly the model's doing, so that the episode ends and is scored. Servers also answer 400
 * for troubles of their own, such as an unloaded model, so one counts only if it says why.
 */
export function isModelsDoing(message: string, turnsPlayed: number): boolean {
  // The opening request holds nothing that the model wrote.
  return (
    BAD_CALL.test(message) || (turnsPlayed > 0 && [TOO_LONG, FILTERED, PYTHON_JSON].some((form) => form.test(message)))
  );
}
