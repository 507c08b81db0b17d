import type { Program, Term } from "../../model/ilp.js";

/** The numbers that a checker gives to the two sides of a row. */
export interface RowIds {
  readonly min?: number;
  readonly max?: number;
}

export interface Opb {
  readonly text: string;
  readonly ids: readonly RowIds[];
  readonly constraintCount: number;
}

export function literalOf(variable: number, isOne: boolean): string {
  return `${isOne ? "" : "~"}x${variable + 1}`;
}

/** Users' text stands only in comments, with whatever could end the line or steer a terminal written as an escape. */
function comment(text: string): string {
  const unsafe = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
  return `* ${text.replace(unsafe, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`)}`.trimEnd();
}

function atLeast(label: string, terms: readonly Term[], sign: 1 | -1, bound: number): string {
  const sum = terms.map(
    ([size, variable]) => `${size * sign < 0 ? "" : "+"}${size * sign} ${literalOf(variable, true)} `,
  );
  return `@${label} ${sum.join("")}>= ${BigInt(Math.ceil(bound * sign))} ;`;
}

/** The program's rows in the OPB format, each as one or two `>=` constraints, below the heading and the variables. */
export function opbOf(program: Program, heading: readonly string[], labelOf: (row: number) => string): Opb {
  const { variableCount, names = [], rows } = program;
  const lines = [...heading, "", "Variables. Each is 1 when:"].map(comment);
  for (let variable = 0; variable < variableCount; variable++)
    lines.push(comment(`${literalOf(variable, true)}: ${names[variable] || "(not named)"}`));
  let constraintCount = 0;
  let subject: string | undefined;
  const ids = rows.map(({ terms, min = -Infinity, max = Infinity, about = "(not named)" }, row): RowIds => {
    if (about !== subject) lines.push(comment(""), comment(`Constraint: ${about}`));
    subject = about;
    const side = (name: keyof RowIds, sign: 1 | -1, bound: number): RowIds => {
      if (bound * sign === -Infinity) return {};
      lines.push(atLeast(`${labelOf(row)}_${name}`, terms, sign, bound));
      return { [name]: ++constraintCount };
    };
    return { ...side("min", 1, min), ...side("max", -1, max) };
  });
  const text = `* #variable= ${variableCount} #constraint= ${constraintCount}\n${lines.join("\n")}\n`;
  return { text, ids, constraintCount };
}
