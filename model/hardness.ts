/** What makes a task hard. Every figure is counted from the task, so it depends on no machine and no model. */
export interface Hardness {
  /** The size of the search, as a power of ten: how many answers there are when each wish is met by itself. */
  readonly searchDigits: number;
  /** How many choices of the key differ from the best choice for their wish alone. */
  readonly greedyDistance: number;
  /** In how many valid ways the required places can be spread over the days. Trips only. */
  readonly validSpreads?: number;
}
