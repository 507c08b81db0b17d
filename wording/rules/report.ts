import type { Span } from "./text.js";

export interface WordingProblem {
  /** The rules no longer give `misplaced`: what a figure is said of is a matter of meaning. */
  readonly code: "missing" | "comparison" | "misplaced" | "added" | "leak" | "language" | "length";
  /** A sentence that a person or a model can act on. It quotes only the text and the wishes. */
  readonly message: string;
  /** The position of the wish that it is about. */
  readonly wish?: number;
  /** The words at fault. */
  readonly span?: Span;
  /** Of a doubt: a faithful text may well have it, and the read-back can tell. */
  readonly forReader?: true;
}

export interface Fault extends WordingProblem {
  readonly isDoubt?: true;
}

export const FOR_READER = { isDoubt: true, forReader: true } as const;

export const bare = ({ start, end }: Span): Span => ({ start, end });
export const quote = (text: string, { start, end }: Span): string => `"${text.slice(start, end)}"`;
