export type Tags = Readonly<Record<string, string | undefined>>;

/** A node has a position. A way has one only if its file gives it; otherwise it lies where its nodes do. */
export interface Element {
  readonly type: "node" | "way" | "relation";
  readonly id: number;
  readonly tags?: Tags | undefined;
  readonly lat?: number | undefined;
  readonly lon?: number | undefined;
  readonly refs?: readonly number[] | undefined;
  readonly members?: readonly { readonly type: string; readonly ref: number; readonly role?: string }[] | undefined;
}

/** One file of OpenStreetMap's data. */
export interface Extract {
  readonly file: string;
  /** All its elements, in batches and in any order. Each call reads from the start. */
  read(withTags: boolean): AsyncIterable<readonly Element[]> | Iterable<readonly Element[]>;
}

export const EXTRACT_LIMITS = {
  pbfBytes: 1024 * 2 ** 20,
  /** JSON is read whole. */
  jsonBytes: 200 * 2 ** 20,
  /** Places held at once: those in the cities, and those drawn as outlines anywhere. */
  places: 300_000,
} as const;

export const CUT_IT = "Cut your city out first: osmium extract --bbox WEST,SOUTH,EAST,NORTH FILE -o city.osm.pbf";
