import type { Language } from "../../model/language.js";
import { fromCents } from "../../model/money.js";
import { oncePer } from "../../model/once.js";
import { addDays, formatClock, type IsoDate, MINUTES_PER_DAY, type Minutes } from "../../model/time.js";
import {
  type Attraction,
  type City,
  coordinates,
  type Hotel,
  type Hours,
  type Journey,
  type Position,
  type Text,
  textIn,
} from "../../model/travel/pack.js";
import type { Glossary } from "../../model/travel/problem.js";
import type { TableRow } from "../../model/travel/sandbox.js";
import { knownTerm, OPEN_ALL_DAY, PLENTY_OF_SEATS, WEEKDAYS } from "../../model/travel/vocabulary.js";
import { minutesOn } from "../../packs/travel/timetable.js";
import type { Listing } from "./cut-select.js";

export interface Leg {
  readonly from: City;
  readonly to: City;
  readonly date: IsoDate;
}

/** "4.0" and "4.25": never fewer digits than the pack has, so that what is ranked is what the tools show. */
function decimal(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

const coordinatesOf = oncePer(coordinates);

function dateTime(date: IsoDate, time: Minutes): string {
  const days = Math.floor(time / MINUTES_PER_DAY);
  return `${days === 0 ? date : addDays(date, days)} ${formatClock(time)}:00`;
}

/** Writes records as a sandbox's rows in one language, and notes each text that it used for the glossaries. */
export class RowWriter {
  readonly #used = new Map<string, Text>();

  constructor(
    readonly city: City,
    readonly language: Language,
  ) {}

  /** Where two texts are written alike, the first one's translation counts. */
  say(text: Text | undefined): string {
    if (!text) return "";
    const written = textIn(text, this.language);
    if (!this.#used.has(written)) this.#used.set(written, text);
    return written;
  }

  glossary(language: Language): Glossary {
    // Without a prototype, V8 makes it a hash table at once, and no new shape for each of a thousand keys.
    const glossary: Record<string, string> = Object.create(null);
    for (const [written, text] of this.#used) {
      const other = textIn(text, language);
      if ((knownTerm(written)?.[language] ?? written) !== other) glossary[written] = other;
    }
    return Object.setPrototypeOf(glossary, Object.prototype);
  }

  #list(texts: readonly Text[]): string {
    return texts.length <= 1 ? this.say(texts[0]) : texts.map((text) => this.say(text)).join(";");
  }

  #hours({ opens, closes }: Hours): { opening_time: string; closing_time: string } {
    const allDay = opens === 0 && closes === MINUTES_PER_DAY ? OPEN_ALL_DAY[this.language] : undefined;
    return { opening_time: allDay ?? formatClock(opens), closing_time: allDay ?? formatClock(closes) };
  }

  hotel(hotel: Hotel): TableRow<"hotels"> {
    return {
      city: this.say(this.city.name),
      name: this.say(hotel.name),
      address: this.say(hotel.address),
      ...coordinatesOf(hotel),
      decoration_time: String(hotel.renovated),
      hotel_star: String(hotel.stars),
      price: String(fromCents(hotel.price)),
      score: decimal(hotel.rating),
      brand: this.say(hotel.brand),
      services: this.#list(hotel.services),
    };
  }

  attraction(attraction: Attraction, id: string): TableRow<"attractions"> {
    return {
      city: this.say(this.city.name),
      attraction_name: this.say(attraction.name),
      attraction_id: id,
      description: this.say(attraction.description),
      attraction_type: this.say(attraction.type),
      address: this.say(attraction.address),
      ...coordinatesOf(attraction),
      rating: decimal(attraction.rating),
      ...this.#hours(attraction),
      closing_dates: attraction.closedOn.map((weekday) => WEEKDAYS[weekday - 1]?.[this.language]).join(","),
      min_visit_hours: decimal(attraction.minHours),
      max_visit_hours: decimal(attraction.maxHours),
      ticket_price: String(fromCents(attraction.price)),
    };
  }

  restaurant({ restaurant, near }: Listing): TableRow<"restaurants"> {
    const query = coordinatesOf(near);
    const { latitude, longitude } = coordinatesOf(restaurant);
    const { opening_time, closing_time } = this.#hours(restaurant);
    return {
      restaurant_name: this.say(restaurant.name),
      city: this.say(this.city.name),
      latitude,
      longitude,
      price_per_person: String(fromCents(restaurant.price)),
      cuisine: this.#list(restaurant.cuisines),
      opening_time,
      closing_time,
      nearby_attraction_name: this.say(near.name),
      nearby_attraction_coords: `${query.longitude},${query.latitude}`,
      query_latitude: query.latitude,
      query_longitude: query.longitude,
      rating: decimal(restaurant.rating),
      tags: this.#list(restaurant.tags),
    };
  }

  location(place: Position & { readonly name: Text; readonly address: Text }, type: string): TableRow<"locations"> {
    const { latitude, longitude } = coordinatesOf(place);
    return { poi_name: this.say(place.name), latitude, longitude, address: this.say(place.address), poi_type: type };
  }

  trains(journey: Journey, leg: Leg, route: number): TableRow<"trains">[] {
    return this.#segments(journey, leg, route, ({ number, carrier }) => ({
      train_no: number,
      train_type: this.say(carrier),
    }));
  }

  flights(journey: Journey, leg: Leg, route: number): TableRow<"flights">[] {
    return this.#segments(journey, leg, route, ({ number, carrier, aircraft }) => ({
      flight_no: number,
      airline: this.say(carrier),
      equip_type: aircraft?.model ?? "",
      equip_size: this.say(aircraft?.size),
      manufacturer: this.say(aircraft?.manufacturer),
    }));
  }

  #segments<Own>(
    journey: Journey,
    { from, to, date }: Leg,
    route: number,
    ownColumns: (segment: Journey["segments"][number]) => Own,
  ): (Omit<TableRow<"trains">, "train_no" | "train_type"> & Own)[] {
    return journey.segments.map((segment, index) => ({
      origin_city: this.say(from.name),
      destination_city: this.say(to.name),
      dep_date: date,
      dep_station_code: segment.from.code,
      dep_station_name: this.say(segment.from.name),
      arr_station_code: segment.to.code,
      arr_station_name: this.say(segment.to.name),
      dep_datetime: dateTime(date, segment.departs),
      arr_datetime: dateTime(date, segment.arrives),
      duration: String(minutesOn(segment, date)),
      ...ownColumns(segment),
      seat_class: this.say(journey.seatClass),
      seat_status: String(journey.seats ?? PLENTY_OF_SEATS[this.language]),
      price: String(fromCents(journey.price)),
      segment_index: String(index + 1),
      route_index: String(route),
    }));
  }
}
