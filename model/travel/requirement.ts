import type { Cents } from "../money.js";
import type { Minutes } from "../time.js";

export type Direction = "outbound" | "inbound";
export type Mode = "train" | "flight";

/** Money is in cents, times in minutes from the midnight that starts the journey's date, distance in metres by road. */
export interface Fields {
  journey: "segments" | "price" | "duration" | "departs" | "arrives" | "seatClass" | "carrier" | "manufacturer";
  hotel: "name" | "price" | "rating" | "stars" | "brand" | "services" | "renovated" | "distance";
  restaurant: "name" | "price" | "rating" | "cuisine" | "tags" | "distance";
  attraction: "name" | "price" | "rating" | "type";
}

export type Filter<Field extends string> = { readonly field: Field } & (
  | { readonly equals: string | number }
  | { readonly oneOf: readonly string[] }
  /** Part of the field's text. */
  | { readonly contains: string }
  /** Both ends included. */
  | { readonly min?: number; readonly max?: number }
);

/** The records that pass every filter, and then are best by the rank, if there is one. */
export interface Selection<Field extends string> {
  readonly filters: readonly Filter<Field>[];
  readonly rank?: { readonly field: Field; readonly best: "lowest" | "highest" };
}

export type Spending = "total" | "transportation" | "accommodation" | "meals" | "attractions";

/** What a constraint means. The solver, the scheduler and the strict rules know only this vocabulary. */
export type Requirement =
  /** Only journeys with seats for the party are selected from. */
  | ({ readonly type: "journey"; readonly direction: Direction; readonly mode: Mode } & Selection<Fields["journey"]>)
  /** A hotel's distance is that of the road from it to the place `near`. */
  | ({ readonly type: "hotel"; readonly near?: string } & Selection<Fields["hotel"]>)
  /** One meal at a selected restaurant, among those listed for the place `near`. */
  | ({ readonly type: "meal"; readonly near?: string } & Selection<Fields["restaurant"]>)
  /** Visits to all that pass the filters, or to the best `count` of them. */
  | ({ readonly type: "visits"; readonly count: number | "all" } & Selection<Fields["attraction"]>)
  /** A visit to this attraction on this day, counted from 1. */
  | { readonly type: "on-day"; readonly place: string; readonly day: number }
  /** Visits to both attractions, in this order. */
  | { readonly type: "before"; readonly first: string; readonly second: string }
  /** A visit or meal at this place starts on this day at exactly `time`, and is not over before `until`. */
  | {
      readonly type: "appointment";
      readonly activity: "visit" | "meal";
      readonly place: string;
      readonly day: number;
      readonly time: Minutes;
      readonly until: Minutes;
    }
  /** Each meal's restaurant passes all of these. It does not narrow what a `meal` ranks. */
  | { readonly type: "every-meal"; readonly where: readonly Filter<Exclude<Fields["restaurant"], "distance">>[] }
  /** No visit is to an attraction that passes all of these. It does not narrow what `visits` ranks. */
  | { readonly type: "avoid"; readonly where: readonly Filter<Fields["attraction"]>[] }
  | { readonly type: "spending-cap"; readonly on: Spending; readonly max: Cents }
  /** On each day's city travel, by the road table's minutes. */
  | { readonly type: "travel-cap"; readonly max: Minutes }
  /** No activity starts earlier on any day. */
  | { readonly type: "not-before"; readonly time: Minutes }
  /** On every day but the last, the party is by then at its hotel for the night. */
  | { readonly type: "back-by"; readonly time: Minutes }
  /**
   * The journeys and hotel with the lowest sum of both fares, every night, and the direct taxis between the stations
   * and the hotel. It ranks what the other journey and hotel requirements leave, and decides all three.
   */
  | { readonly type: "cheapest-together" };

export interface Meaning {
  /** What its part of the key is filed under: the kind, numbered by `entriesOf` if it comes again. */
  readonly kind: string;
  readonly requirements: readonly Requirement[];
}
