import type { Minutes } from "../../../model/time.js";
import { FLIGHT_BUFFER, SHORTEST_MEAL } from "../coverage.js";

/** The rules that a relaxation holds a trip to. */
export interface Rules {
  readonly meal: Minutes;
  readonly flightBuffer: Minutes;
  /** Added to each day at either end, to either side of an appointment, and to a cap on travel. */
  readonly spareTime: Minutes;
  /** Added to each cap on spending. */
  readonly sparePercent: number;
  /** Whether the scorer's conventions bind: the meals and visits that it asks of a day, and its map of stations. */
  readonly keepsConventions: boolean;
}

export const STRICT: Rules = {
  meal: SHORTEST_MEAL,
  flightBuffer: FLIGHT_BUFFER,
  spareTime: 0,
  sparePercent: 0,
  keepsConventions: true,
};

/** What fails even these misses clearly, and nobody could have read the question so as to allow it. */
export const GENEROUS: Rules = { meal: 30, flightBuffer: 0, spareTime: 60, sparePercent: 5, keepsConventions: false };
