import type { Language } from "../../model/language.js";
import type { MapPoint, Pictures, Picturing, SandboxTable, Tone } from "../../model/picture.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { recordsOf } from "../../model/travel/records.js";
import { coordinatesOf, type Point, pointOf, roadNetwork } from "../../model/travel/roads.js";
import { TABLE_NAMES, TABLES, type TableName, type TravelSandbox } from "../../model/travel/sandbox.js";
import { keyIn, problemIn } from "../../templates/travel/localize.js";
import { referenceIn, type TravelTask } from "./cases.js";
import { costLedger } from "./picture-costs.js";
import { daysOf } from "./picture-days.js";

/** The columns that tell a table's rows apart, the name first. The rest follow in the file's order. */
const FIRST_COLUMNS: Readonly<Record<TableName, readonly string[]>> = {
  trains: ["train_no", "dep_datetime", "arr_datetime", "price", "seat_class", "seat_status"],
  flights: ["flight_no", "dep_datetime", "arr_datetime", "price", "seat_class", "seat_status"],
  hotels: ["name", "price", "hotel_star", "score", "brand", "services"],
  attractions: ["attraction_name", "rating", "ticket_price", "opening_time", "closing_time", "closing_dates"],
  restaurants: ["restaurant_name", "nearby_attraction_name", "price_per_person", "rating", "cuisine"],
  locations: ["poi_name"],
};

function keyNames({ problem, key }: TravelTask, language: Language): Set<string> {
  return new Set(Object.values(keyIn(problem, key, language)).flatMap((part) => Object.values(part).flat()));
}

function pointsOf(problem: TravelProblem, inKey: ReadonlySet<string>): MapPoint[] {
  const { points, hotels, attractions, restaurants } = recordsOf(problem);
  const toned = (places: readonly { name: string; point: Point }[], tone: Tone): [string, [Point, Tone]][] =>
    places.map(({ name, point }) => [name, [points.get(name) ?? point, tone]]);
  const others = [...points].map(([name, point]) => ({ name, point }));
  const places = new Map([
    ...toned(others, "move"),
    ...toned(restaurants, "eat"),
    ...toned(hotels, "stay"),
    ...toned(attractions, "visit"),
  ]);
  return [...places].flatMap(([name, [point, tone]]) => {
    const [latitude, longitude] = coordinatesOf(point);
    return Number.isFinite(latitude + longitude) ? [{ name, latitude, longitude, tone, inKey: inKey.has(name) }] : [];
  });
}

function pictures(task: TravelTask, language: Language): Pictures {
  const { currency } = task.problem;
  const plan = referenceIn(task, language);
  if (!plan) return { currency, ledgers: [], days: [], points: [] };
  const problem = problemIn(task.problem, language);
  const inKey = keyNames(task, language);
  return {
    currency,
    ledgers: [costLedger(plan, problem)],
    days: daysOf(plan, problem.trip, inKey),
    points: pointsOf(problem, inKey),
  };
}

function roadsByName({ locations, roads }: TravelSandbox): SandboxTable {
  const road = roadNetwork(roads);
  const places = locations.map((row) => ({ name: row.poi_name, point: pointOf(row) }));
  return {
    name: "roads",
    columns: ["origin", "destination", "distance_meters", "duration_minutes", "cost"],
    rows: () =>
      places.flatMap((from) =>
        places.flatMap((to) => {
          const found = road(from.point, to.point);
          if (!found) return [];
          const figures = [found.meters, found.minutes, found.fare / 100].map(String);
          return [{ cells: [from.name, to.name, ...figures], inKey: false }];
        }),
      ),
  };
}

function tables(task: TravelTask, language: Language): SandboxTable[] {
  const { sandbox } = problemIn(task.problem, language);
  const inKey = keyNames(task, language);
  const filled = TABLE_NAMES.filter((name) => sandbox[name].length > 0).map((name): SandboxTable => {
    const columns = [...new Set([...FIRST_COLUMNS[name], ...TABLES[name].columns])];
    const rows: readonly Readonly<Record<string, string>>[] = sandbox[name];
    return {
      name,
      columns,
      rows: () =>
        rows
          .map((row) => columns.map((column) => row[column] ?? ""))
          .map((cells) => ({ cells, inKey: inKey.has(cells[0] ?? "") })),
    };
  });
  return [...filled, roadsByName(sandbox)];
}

export const travelPicturing: Picturing<TravelProblem, TravelKey, Plan> = { pictures, tables };
