/** What makes a task hard. Every figure is counted from the task, so it depends on no machine and no model. */
export interface Hardness {
  /** The size of the search, as a power of ten: how many answers there are when each wish is met by itself. */
  readonly searchDigits: number;
  /** How many choices of the key differ from the best choice for their wish alone. */
  readonly greedyDistance: number;
  /** In how many valid ways the required places can be spread over the days. Trips only. */
  readonly validSpreads?: number;
}

/** Each figure with its name and its meaning, for people. */
export function describeHardness({
  searchDigits,
  greedyDistance,
  validSpreads,
}: Hardness): { figure: string; name: string; meaning: string }[] {
  const figures = [
    [`10^${Math.round(searchDigits * 10) / 10}`, "answers to search", "when each wish is met by itself"],
    [
      greedyDistance,
      `non-greedy choice${greedyDistance === 1 ? "" : "s"}`,
      "where the key differs from the best choice for that wish alone",
    ],
    [validSpreads, `valid spread${validSpreads === 1 ? "" : "s"}`, "of the required places over the days"],
  ] as const;
  return figures.flatMap(([figure, name, meaning]) =>
    figure === undefined ? [] : [{ figure: String(figure), name, meaning }],
  );
}
