import {
  type AnswerOf,
  addDays,
  type Currency,
  clock,
  date,
  type IsoDate,
  type Language,
  money,
  type Problem,
  type RecordOf,
  type SkeletonOf,
  type TableName,
  type TablesOf,
  z,
} from "../../plugin/index.js";

export const CITY_COUNTS = { min: 3, max: 6 } as const;
export const SEATS_IN_A_TAXI = 4;
export const GOALS = ["cost", "time"] as const;

const id = z.string();

export const schemas = {
  skeleton: z.object({
    home: z.string().describe("The city where the tour starts and ends"),
    cities: z
      .array(z.string())
      .min(CITY_COUNTS.min)
      .max(CITY_COUNTS.max)
      .refine((names) => new Set(names).size === names.length, "a city is named twice")
      .describe("The cities to visit, in any order"),
    start_date: date().describe("The day on which the party leaves home"),
    nights: z.int().min(CITY_COUNTS.min).max(14).describe("The nights away in all"),
    max_nights: z.int().min(1).max(4).describe("The most nights in any one city"),
    people: z.int().min(1).max(8).describe("How many travel"),
    rooms: z.int().min(1).max(8).describe("How many rooms they take"),
    goal: z.enum(GOALS).describe("What is to be least: the total cost, or the time in transit"),
  }),
  tables: {
    journeys: z
      .object({
        id,
        from: z.string().describe("A city"),
        to: z.string().describe("A city"),
        mode: z.enum(["train", "flight"]),
        number: z.string(),
        from_station: z.string(),
        to_station: z.string(),
        departs: clock(),
        arrives: clock(),
        minutes: z.int().positive(),
      })
      .describe("The trains and flights between two cities. Their dates and prices are in fares."),
    fares: z
      .object({
        id,
        journey: z.string().describe("A journey's id"),
        date: date(),
        price: money().describe("For one person"),
        seats_left: z.int().nonnegative(),
      })
      .describe("A journey's price and seats on each date on which it is on sale."),
    hotels: z
      .object({
        id,
        city: z.string(),
        name: z.string(),
        chain: z.string().optional(),
        stars: z.number(),
        rating: z.number(),
        min_nights: z.int().positive(),
      })
      .describe("The hotels of a city. Their prices are in rates."),
    rates: z
      .object({
        id,
        hotel: z.string().describe("A hotel's id"),
        date: date(),
        price: money().describe("For one room"),
        rooms_left: z.int().nonnegative(),
      })
      .describe("A hotel's price and rooms for the night that starts on each date on which it is on sale."),
    transfers: z
      .object({
        id,
        hotel: z.string().describe("A hotel's id"),
        station: z.string(),
        minutes: z.int().nonnegative(),
        price: money().describe("For one taxi"),
      })
      .describe("The taxi rides between a hotel and its city's stations and airports, the same either way."),
    events: z
      .object({ id, city: z.string(), name: z.string(), dates: z.array(date()) })
      .describe("The evenings on which a city's event takes place."),
    refunds: z
      .object({ id, chain: z.string(), nights: z.int().positive(), amount: money() })
      .describe("A chain's offer: the amount comes back once, for at least so many nights in all at its hotels."),
    passes: z
      .object({ id, price: money().describe("For one person"), percent_off: z.int().min(1).max(100) })
      .describe("The rail pass, if one is on sale. It lowers every train fare of the tour."),
    // No tool shows the tables below.
    cities: z.object({
      id,
      name: z.string(),
      spellings: z.array(z.string()),
      latitude: z.number(),
      longitude: z.number(),
    }),
    /** The id is a name as the other tables write it. */
    translations: z.object({ id, zh: z.string() }),
    currencies: z.object({ id, symbol: z.string() }),
  },
  answer: z.object({
    journeys: z.array(z.object({ journey: z.string(), date: date() })),
    stays: z.array(z.object({ hotel: z.string(), check_in: date(), nights: z.int().positive() })),
    rail_pass: z.boolean(),
  }),
};

export type TourSchemas = typeof schemas;
export type TourProblem = Problem<TourSchemas>;
export type Trip = SkeletonOf<TourSchemas>;
export type Tables = TablesOf<TourSchemas>;
export type Row<Name extends TableName<TourSchemas>> = RecordOf<TourSchemas, Name>;
/** The bookings. Their order does not matter. */
export type Tour = AnswerOf<TourSchemas>;
/** A task without its personal constraints. */
export type World = Pick<TourProblem, "skeleton" | "tables">;

/** A city's name as the tables write it. A spec or an edit may name it in either language, and in any case. */
export function cityIn({ cities }: Tables, name: string): string {
  const wanted = name.trim().toLowerCase();
  return cities.find(({ spellings }) => spellings.some((text) => text.toLowerCase() === wanted))?.name ?? name;
}

export function lastDate(trip: Trip): IsoDate {
  return addDays(trip.start_date, trip.nights);
}

export function currencyOf({ currencies }: Tables): Currency {
  // What an agent has read through the tools names no currency.
  const { id, symbol } = currencies[0] ?? { id: "XXX", symbol: "" };
  return { code: id, symbol };
}

export function localize({ skeleton, constraints, tables }: TourProblem, language: Language): TourProblem {
  const words = new Map(language === "zh" ? tables.translations.map(({ id, zh }) => [id, zh]) : []);
  const say = (name: string): string => words.get(name) ?? name;
  const city = (name: string): string => say(cityIn(tables, name));
  const saying = <R extends object>(records: readonly R[], ...fields: (keyof R)[]): R[] =>
    records.map((record) => {
      const names = Object.entries(record).filter(([field]) => fields.some((wanted) => wanted === field));
      return { ...record, ...Object.fromEntries(names.map(([field, name]) => [field, say(name)])) };
    });
  return {
    skeleton: { ...skeleton, home: city(skeleton.home), cities: skeleton.cities.map(city) },
    constraints: constraints.map((constraint) => ({
      ...constraint,
      params: Object.fromEntries(
        Object.entries(constraint.params).map(([name, value]) => [
          name,
          typeof value === "string" ? city(value) : value,
        ]),
      ),
    })),
    tables: {
      ...tables,
      journeys: saying(tables.journeys, "from", "to", "from_station", "to_station"),
      hotels: saying(tables.hotels, "city", "name", "chain"),
      transfers: saying(tables.transfers, "station"),
      events: saying(tables.events, "city", "name"),
      refunds: saying(tables.refunds, "chain"),
      cities: saying(tables.cities, "name"),
    },
  };
}
