import { WEEKDAY_NAMES } from "../../model/language.js";
import type { SandboxEdit } from "../../model/task.js";
import type { Journey, JourneyRow } from "../../model/travel/journeys.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import { type Attraction, type Hotel, type Records, type Restaurant, recordsOf } from "../../model/travel/records.js";
import type { TravelSandbox } from "../../model/travel/sandbox.js";
import type { Scheduled } from "../../solver/travel/schedule.js";
import { EditLog } from "../core/edit-log.js";

/** A record that a constraint can pick. */
export type Choice = Journey | Hotel | Restaurant | Attraction;

export const isJourney = (choice: Choice): choice is Journey => "segments" in choice;
export const isHotel = (choice: Choice): choice is Hotel => "stars" in choice;
export const isRestaurant = (choice: Choice): choice is Restaurant => "near" in choice;
export const isAttraction = (choice: Choice): choice is Attraction => "closedOn" in choice;

/** As a key names it. */
export const nameOf = (choice: Choice): string => (isJourney(choice) ? choice.number : choice.name);

function tableOf(choice: Choice): string {
  if (isJourney(choice)) return `${choice.mode}s`;
  if (isHotel(choice)) return "hotels";
  return isRestaurant(choice) ? "restaurants" : "attractions";
}

/** The same array where nothing goes, so that what was read from it stays cached. */
function without<T>(rows: readonly T[], goes: (row: T) => boolean): readonly T[] {
  return rows.some(goes) ? rows.filter((row) => !goes(row)) : rows;
}

function withoutChoices(sandbox: TravelSandbox, choices: readonly Choice[]): TravelSandbox {
  const segments = new Set(choices.filter(isJourney).flatMap((journey) => journey.segments.map(({ row }) => row)));
  const named = (test: (choice: Choice) => boolean): Set<string> => new Set(choices.filter(test).map(nameOf));
  const [hotelNames, attractionNames, restaurantNames] = [named(isHotel), named(isAttraction), named(isRestaurant)];
  const hotels = without(sandbox.hotels, (row) => hotelNames.has(row.name));
  const attractions = without(sandbox.attractions, (row) => attractionNames.has(row.attraction_name));
  const restaurants = without(
    sandbox.restaurants,
    ({ restaurant_name, nearby_attraction_name: near }) =>
      restaurantNames.has(restaurant_name) || hotelNames.has(near) || attractionNames.has(near),
  );
  const placesIn = (tables: Pick<TravelSandbox, "hotels" | "attractions" | "restaurants">): string[] => [
    ...tables.hotels.map((row) => row.name),
    ...tables.attractions.map((row) => row.attraction_name),
    ...tables.restaurants.map((row) => row.restaurant_name),
  ];
  const left = new Set(placesIn({ hotels, attractions, restaurants }));
  const gone = new Set(placesIn(sandbox).filter((name) => !left.has(name)));
  return {
    trains: without(sandbox.trains, (row) => segments.has(row)),
    flights: without(sandbox.flights, (row) => segments.has(row)),
    hotels,
    attractions,
    restaurants,
    locations: without(sandbox.locations, (row) => gone.has(row.poi_name)),
    roads: sandbox.roads,
    ...(sandbox.boarding && { boarding: sandbox.boarding }),
  };
}

type Stage = SandboxEdit["stage"];

/**
 * A problem while it is being made, with the log of its changes. Rows can be dropped and availability set. Nothing
 * here can alter a price, a name, a rating or a time, so a user's own data is safe with it.
 */
export class Workbench {
  readonly #log = new EditLog("personal");
  readonly edits = this.#log.edits;
  problem: TravelProblem;
  #scheduled: { readonly problem: TravelProblem; readonly reference: Scheduled | undefined } | undefined;

  constructor(problem: TravelProblem) {
    this.problem = problem;
  }

  /** For changes that may be given up. */
  copy(): Workbench {
    const copy = new Workbench(this.problem);
    copy.edits.push(...this.edits);
    return copy;
  }

  get records(): Records {
    return recordsOf(this.problem);
  }

  /** The key's itinerary, if one has passed the rules for the problem as it now is. Any change to that forgets it. */
  get reference(): Scheduled | undefined {
    return this.#scheduled?.problem === this.problem ? this.#scheduled.reference : undefined;
  }

  set reference(reference: Scheduled | undefined) {
    this.#scheduled = { problem: this.problem, reference };
  }

  /** A place takes its coordinates and its list of nearby restaurants with it. */
  drop(choices: readonly Choice[], stage: Stage, reason: string): void {
    if (choices.length === 0) return;
    this.problem = { ...this.problem, sandbox: withoutChoices(this.problem.sandbox, choices) };
    for (const choice of choices) this.#log.at(stage).drop(tableOf(choice), nameOf(choice), reason);
  }

  /** Takes out records that were cut only to choose from. No wish selects them, so it is not logged. */
  leaveOut(choices: readonly Choice[]): void {
    this.problem = { ...this.problem, sandbox: withoutChoices(this.problem.sandbox, choices) };
  }

  /** Sets the seats of one segment, which is enough to decide the journey's. */
  setSeats(journey: Journey, segment: JourneyRow, seats: number, reason: string): void {
    const to = String(seats);
    const set = <Row extends JourneyRow>(rows: readonly Row[]): readonly Row[] =>
      rows.map((row) => (row === segment ? { ...row, seat_status: to } : row));
    const { trains, flights } = this.problem.sandbox;
    this.#replace(journey.mode === "train" ? { trains: set(trains) } : { flights: set(flights) });
    this.#logSet(journey, { field: "seat_status", from: segment.seat_status, to }, reason);
  }

  /** Monday is 1. The days on which the pack says that it is closed always stay. */
  addClosingDays(attraction: Attraction, weekdays: readonly number[], reason: string): void {
    const closed = [...attraction.closedOn, ...weekdays];
    const to = WEEKDAY_NAMES[this.problem.language].filter((_, index) => closed.includes(index + 1)).join(",");
    const { attractions } = this.problem.sandbox;
    this.#replace({
      attractions: attractions.map((row) => (row === attraction.row ? { ...row, closing_dates: to } : row)),
    });
    this.#logSet(attraction, { field: "closing_dates", from: attraction.row.closing_dates, to }, reason);
  }

  #replace(tables: Partial<TravelSandbox>): void {
    this.problem = { ...this.problem, sandbox: { ...this.problem.sandbox, ...tables } };
  }

  #logSet(choice: Choice, change: NonNullable<SandboxEdit["change"]>, reason: string): void {
    this.#log.at("environment").set(tableOf(choice), nameOf(choice), change, reason);
  }
}
