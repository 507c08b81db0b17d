import { must } from "../errors.js";
import type { ByLanguage, Language } from "../language.js";
import type { Cents, Currency } from "../money.js";
import type { IsoDate, Minutes } from "../time.js";
import type { Calendar } from "./calendar.js";
import type { Mode } from "./requirement.js";
import { type Point, pointOf, type RoadSource } from "./roads.js";

/** One name or phrase, in every language of its pack. */
export type Text = ByLanguage<string>;

export function textIn(text: Text, language: Language): string {
  return text[language] ?? must<string>(undefined, `a text in ${language}`);
}

/** Whether a person who typed `name` meant this text, in whichever language. */
export function isCalled(text: Text, name: string): boolean {
  const wanted = name.trim().toLowerCase();
  return Object.values(text).some((written) => written.toLowerCase() === wanted);
}

/** Whether two texts share a spelling. */
export function isSameName(left: Text, right: Text): boolean {
  return Object.values(right).some((name) => isCalled(left, name));
}

/** For messages and references. */
export function anyName(text: Text): string {
  return must(text.en ?? text.zh, "a text");
}

export interface Position {
  readonly latitude: number;
  readonly longitude: number;
}

/** As the format writes them: six decimals, the same in every file. */
export function coordinates({ latitude, longitude }: Position): { latitude: string; longitude: string } {
  return { latitude: latitude.toFixed(6), longitude: longitude.toFixed(6) };
}

export function pointAt(position: Position): Point {
  return pointOf(coordinates(position));
}

/** The fields of a record that were made up rather than given. */
export type Synthesised = "all" | readonly string[];

export interface Place extends Position {
  readonly name: Text;
  readonly address: Text;
  readonly synthesised: Synthesised;
}

/** Open from 0 to 1440 is open all day. Closing before opening is closing after midnight. */
export interface Hours {
  readonly opens: Minutes;
  readonly closes: Minutes;
}

export interface PricedByDate {
  /** On these dates they replace the usual price, in tours. Absent where the pack gives none. */
  prices?: Record<IsoDate, Cents>;
}

export interface Hotel extends Place, PricedByDate {
  readonly stars: number;
  readonly price: Cents;
  readonly rating: number;
  readonly renovated: number;
  readonly brand?: Text | undefined;
  readonly services: readonly Text[];
}

export interface Attraction extends Place, Hours {
  readonly type: Text;
  readonly description: Text;
  readonly rating: number;
  readonly price: Cents;
  /** Weekdays; Monday is 1. */
  readonly closedOn: readonly number[];
  readonly minHours: number;
  readonly maxHours: number;
}

export interface Restaurant extends Place, Hours {
  readonly cuisines: readonly Text[];
  readonly price: Cents;
  readonly rating: number;
  readonly tags: readonly Text[];
  /** Weekdays; Monday is 1. A sandbox cannot show them, so it holds only restaurants that are open all through its trip. */
  readonly closedOn?: readonly number[] | undefined;
}

export interface Places {
  readonly hotels: readonly Hotel[];
  readonly attractions: readonly Attraction[];
  readonly restaurants: readonly Restaurant[];
  readonly roads: RoadSource;
}

/** A railway station or an airport. */
export interface Station {
  readonly mode: Mode;
  readonly name: Text;
  readonly code: string;
  /** Unknown for one that only a timetable names. A trip can leave home from it, or change there, but not end there. */
  readonly position?: Position | undefined;
  readonly address?: Text | undefined;
  readonly timeZone: string;
}

/** How long before it leaves a traveller is at the station or the airport. Absent: as in China. */
export type Boarding = { readonly [M in Mode]?: Minutes | undefined };

export interface City {
  readonly name: Text;
  /** An IANA name, such as Europe/Paris. */
  readonly timeZone: string;
  readonly stations: readonly Station[];
  /** Trains run between cities that share a network, and to the cities that either one names. */
  readonly rail: { readonly network?: string; readonly to: readonly string[]; readonly via?: Position };
  readonly boarding?: Boarding | undefined;
  /** Absent for a city that is only an origin. Built on first use. */
  readonly places?: (() => Places) | undefined;
  /** It only completes the packs that the user chose, so it is visited only when a spec names it. */
  readonly supporting?: boolean;
}

export interface Segment {
  readonly number: string;
  /** The airline, or the type of train. */
  readonly carrier: Text;
  /** Who runs a train. A sandbox has no column for it. */
  readonly operator?: Text | undefined;
  readonly from: Station;
  readonly to: Station;
  /** Local times, counted from the midnight that starts the journey's date. */
  readonly departs: Minutes;
  readonly arrives: Minutes;
  readonly aircraft?: { readonly model: string; readonly size: Text; readonly manufacturer: Text } | undefined;
}

export interface Journey extends PricedByDate {
  readonly mode: Mode;
  readonly segments: readonly Segment[];
  readonly seatClass: Text;
  readonly price: Cents;
  /** Absent when there are plenty. */
  readonly seats?: number | undefined;
  /** Absent when it runs every day. */
  readonly calendar?: Calendar | undefined;
  readonly synthesised: Synthesised;
}

/** "G101", or "MU5101+MU2203" with a change. */
export function numberOf({ segments }: Journey): string {
  return segments.map(({ number }) => number).join("+");
}

/** One or more packs, combined. */
export interface TravelPack {
  /** Every text has all of these. */
  readonly languages: readonly Language[];
  readonly currency: Currency;
  readonly cities: readonly City[];
  /** The journeys that the packs give, by origin and destination. Those of other pairs are synthesised. */
  readonly timetables: ReadonlyMap<City, ReadonlyMap<City, readonly Journey[]>>;
}

export function cityCalled(pack: TravelPack, name: string): City | undefined {
  return pack.cities.find((city) => isCalled(city.name, name));
}
