import type { Mistake } from "./domain.js";
import { suggest } from "./nearest.js";
import type { Parameter, Parameters, Value, Values } from "./request.js";
import { isIsoDate, parseClock } from "./time.js";

const isText = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const TYPES: Readonly<Record<Parameter["type"], readonly [expected: string, test: (value: Value) => boolean]>> = {
  text: ["text", isText],
  texts: ["a list of names", (value) => Array.isArray(value) && value.length > 0 && value.every(isText)],
  integer: ["a whole number", Number.isInteger],
  integers: ["a list of whole numbers", (value) => Array.isArray(value) && value.every(Number.isInteger)],
  number: ["a number", Number.isFinite],
  money: ["an amount", Number.isFinite],
  clock: ["a time such as 08:30", (value) => isText(value) && parseClock(value) !== undefined],
  date: ["a date such as 2026-05-03", (value) => isText(value) && isIsoDate(value)],
  value: ["text or a number", (value) => isText(value) || Number.isFinite(value)],
};

function expectationMissed({ type, choices, min, max }: Parameter, value: Value): string | undefined {
  const [expected, test] = TYPES[type];
  if (!test(value)) return expected;
  if (choices && !choices.includes(String(value))) return `one of ${choices.join(", ")}`;
  if (min !== undefined && Number(value) < min) return `at least ${min}`;
  return max !== undefined && Number(value) > max ? `at most ${max}` : undefined;
}

/** Each path is a parameter's name. With `partial`, parameters may be left out. */
export function mistakesInValues(parameters: Parameters, values: Values, partial = false): Mistake[] {
  const unknown = Object.keys(values)
    .filter((name) => !Object.hasOwn(parameters, name))
    .map((name) => ({
      path: [name],
      cause: `"${name}" is not known here`,
      fix: suggest(name, Object.keys(parameters)),
    }));
  const wrong = Object.entries(parameters).flatMap(([name, parameter]): Mistake[] => {
    const value = values[name];
    if (value === undefined) {
      const fix = `Add it: ${parameter.description.replace(/^./, (first) => first.toLowerCase())}.`;
      return partial || parameter.optional ? [] : [{ path: [name], cause: `"${name}" is missing`, fix }];
    }
    const expected = expectationMissed(parameter, value);
    return expected ? [{ path: [name], cause: `"${name}" must be ${expected}, but is ${JSON.stringify(value)}` }] : [];
  });
  return [...unknown, ...wrong];
}
