import { compareText, groupBy } from "../../model/collections.js";
import { isSameName } from "../../model/names.js";
import { isIsoDate } from "../../model/time.js";
import { numberIn } from "../../model/travel/cells.js";
import type { TableRow } from "../../model/travel/sandbox.js";
import { text } from "../arguments.js";
import { defineTool, type Reply } from "../toolbox.js";
import { type Guide, say } from "./guide.js";

type Row = TableRow<"trains"> | TableRow<"flights">;

/** A journey as the tools show it: its segments under numbered labels, and a price. */
export type ShownJourney = Readonly<Record<string, { readonly [field: string]: unknown } | number | null>>;

const parameters = {
  origin: text("The city of departure, as the question names it."),
  destination: text("The city of arrival."),
  depDate: text("The date of departure, as YYYY-MM-DD."),
  seatClassName: text("Only segments in this class, written as results show it. Leave it out for all.").optional(),
};

interface Search {
  readonly origin: string;
  readonly destination: string;
  readonly depDate: string;
  readonly seatClassName?: string | undefined;
}

function showSegment(row: Row, previous: Row | undefined, guide: Guide): ShownJourney[string] {
  const isTrain = "train_no" in row;
  return {
    arrCityName: row.destination_city,
    arrStationCode: row.arr_station_code,
    arrStationName: row.arr_station_name,
    depCityName: isTrain && previous ? previous.arr_station_name.split(/站| Station/)[0] : row.origin_city,
    depStationCode: row.dep_station_code,
    depStationName: row.dep_station_name,
    duration: Number(row.duration),
    arrDateTime: row.arr_datetime,
    depDateTime: row.dep_datetime,
    marketingTransportName: isTrain ? row.train_type : row.airline,
    marketingTransportNo: isTrain ? row.train_no : row.flight_no,
    seatClassName: row.seat_class,
    [say(guide, { en: "Remaining Seats", zh: "剩余票数量" })]:
      row.seat_status || say(guide, { en: "Available", zh: "充足" }),
    ...(!isTrain && { equipSize: row.equip_size, equipType: row.equip_type, manufacturer: row.manufacturer }),
  };
}

function showJourney(rows: readonly Row[], guide: Guide): ShownJourney {
  const ordered = rows.toSorted((left, right) => Number(left.segment_index) - Number(right.segment_index));
  const segments = ordered.map((row, index) => [
    say(guide, { en: `Segment ${index + 1}`, zh: `第${index + 1}段` }),
    showSegment(row, ordered[index - 1], guide),
  ]);
  return { ...Object.fromEntries(segments), price: numberIn(ordered[0]?.price ?? "") ?? null };
}

function findJourneys(table: "trains" | "flights", search: Search, guide: Guide): Reply {
  const { origin, destination, depDate, seatClassName } = search;
  const rows = (guide.problem.sandbox[table] as readonly Row[]).filter(
    (row) =>
      row.dep_date === depDate &&
      isSameName(row.origin_city, origin) &&
      isSameName(row.destination_city, destination) &&
      (!seatClassName || isSameName(row.seat_class, seatClassName)),
  );
  if (rows.length === 0 && !isIsoDate(depDate)) {
    return { refused: say(guide, { en: "Write depDate as YYYY-MM-DD.", zh: "depDate 请写成 YYYY-MM-DD。" }) };
  }
  if (rows.length === 0) {
    const en = `No ${table} from ${origin} to ${destination} on ${depDate} match. Check the cities, the date and any class.`;
    const zh = `${depDate} 从${origin}到${destination}没有符合条件的${table === "trains" ? "火车" : "航班"}。请核对城市、日期和席别。`;
    return { text: say(guide, { en, zh }) };
  }
  const journeys = [...groupBy(rows, (row) => row.route_index)]
    .sort(([left], [right]) => compareText(left, right))
    .map(([, segments]) => showJourney(segments, guide));
  return { data: table === "trains" ? journeys.map((journey) => [journey]) : journeys };
}

export const JOURNEY_TOOLS = [
  defineTool({
    name: "query_train_info",
    description: {
      en: "Lists the train journeys between two cities on a date, direct or with a change: stations, local times, class, seats left, and the price for one person over the whole journey.",
      zh: "查询某天两座城市之间的火车方案（直达或中转）：车站、当地时间、席别、余票，以及每人的全程票价。",
    },
    parameters,
    run: (search, guide: Guide) => findJourneys("trains", search, guide),
  }),
  defineTool({
    name: "query_flight_info",
    description: {
      en: "Lists the flights between two cities on a date, direct or with a change: airports, local times, airline, aircraft, cabin, seats left, and the price for one person over the whole journey.",
      zh: "查询某天两座城市之间的航班方案（直飞或中转）：机场、当地时间、航司、机型、舱位、余票，以及每人的全程票价。",
    },
    parameters,
    run: (search, guide: Guide) => findJourneys("flights", search, guide),
  }),
];
