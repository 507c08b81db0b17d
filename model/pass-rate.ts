/** Episodes of one task, and how many of them passed. */
export interface Runs {
  readonly runs: number;
  readonly passes: number;
}

/** Each model's latest run of a task, by the model's name. */
export type PassRates = Readonly<Record<string, Runs>>;

/** Both ends included. */
export interface RateRange {
  readonly min: number;
  readonly max: number;
}

/** Null where there was no episode. */
export function rateOf(played: Runs | undefined): number | null {
  return played?.runs ? played.passes / played.runs : null;
}
