import type { CityRecord, JourneyRecord } from "../../../model/travel/city-tables.js";
import { anyName, type Hotel, isSameName, numberOf } from "../../../model/travel/pack.js";
import type { Atlas } from "./atlas.js";
import { dateOf } from "./dates.js";
import type { Row } from "./row.js";

function cityIn(row: Row, field: "city" | "origin" | "destination", atlas: Atlas): CityRecord | undefined {
  return atlas.find(row.words(field)) ?? atlas.unknown(row, field);
}

function hotelOf(row: Row, atlas: Atlas): Hotel | undefined {
  const [city, name] = [cityIn(row, "city", atlas), row.words("name")];
  if (!city) return undefined;
  const hotel = name && city.hotels.find((other) => isSameName(other.name, name));
  const cause = `${anyName(city.name)} has no hotel "${row.text("name") ?? ""}"`;
  return hotel ?? row.fault("name", cause, "Write the name as the table of hotels does.");
}

function journeyOf(row: Row, atlas: Atlas, journeys: readonly JourneyRecord[]): JourneyRecord | undefined {
  const origin = cityIn(row, "origin", atlas);
  const destination = row.text("destination") && cityIn(row, "destination", atlas);
  if (!origin || !row.sound) return undefined;
  const [number = "", seatClass] = [row.text("number"), row.words("class")];
  const [journey, other] = journeys.filter(
    (each) =>
      each.origin === origin &&
      (!destination || each.destination === destination) &&
      numberOf(each).toLowerCase() === number.toLowerCase() &&
      (!seatClass || isSameName(each.seatClass, seatClass)),
  );
  const which = `${number} from ${anyName(origin.name)}`;
  if (other) return row.fault("number", `several journeys are ${which}`, "Give its destination and its class.");
  return journey ?? row.fault("number", `the timetable has no journey ${which}`, "Add it, or correct the row.");
}

/** Notes each row's price on its hotel or its journey. */
export function readPrices(rows: readonly Row[], atlas: Atlas, journeys: readonly JourneyRecord[]): void {
  for (const row of rows) {
    const record = row.text("number") ? journeyOf(row, atlas, journeys) : hotelOf(row, atlas);
    const [date, price] = [dateOf(row, "date"), row.money("price")];
    if (!record || !row.sound) continue;
    if (date === undefined) row.fault("date", "the date is missing", "Fill it in.");
    else if (price === undefined) row.fault("price", "the price is missing", "Fill it in, or remove the row.");
    else if ((record.prices?.[date] ?? price) !== price)
      row.fault("price", `an earlier row gives another price for ${date}`, "Remove one of them.");
    else record.prices = Object.assign(record.prices ?? {}, { [date]: price });
  }
}
