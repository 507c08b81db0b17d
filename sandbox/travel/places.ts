import { fromCents } from "../../model/money.js";
import { isSameName } from "../../model/names.js";
import { listIn } from "../../model/travel/cells.js";
import { type Point, type Road, roadNetwork } from "../../model/travel/roads.js";
import type { TableRow } from "../../model/travel/sandbox.js";
import { text } from "../arguments.js";
import { defineTool } from "../toolbox.js";
import {
  type Guide,
  locatedPoints,
  locationNamed,
  restaurantNamed,
  restaurantsByPoint,
  say,
  unknownName,
  unlocated,
} from "./guide.js";

const coordinate = (description: string): ReturnType<typeof text> => text(description, (value) => value.toFixed(6));

/** An empty list is left out of the JSON. */
function listed(cell: string): readonly string[] | undefined {
  const items = listIn(cell);
  return items.length > 0 ? items : undefined;
}

function showHotel(row: TableRow<"hotels">): object {
  const { name, address, latitude, longitude, price, score, brand } = row;
  const { decoration_time: decorationTime, hotel_star: hotelStar } = row;
  const services = listed(row.services);
  return { name, address, latitude, longitude, decorationTime, hotelStar, price, score, brand, services };
}

function showRestaurant(row: TableRow<"restaurants">): object {
  return {
    name: row.restaurant_name,
    latitude: row.latitude,
    longitude: row.longitude,
    price_per_person: row.price_per_person,
    cuisine: row.cuisine,
    opening_time: row.opening_time,
    closing_time: row.closing_time,
    nearby_attraction_name: row.nearby_attraction_name,
    rating: row.rating,
    tags: listed(row.tags),
  };
}

function roadBetween({ problem: { sandbox } }: Guide, from: Point, to: Point): Road | undefined {
  const points = locatedPoints(sandbox.locations);
  // A road model would answer for any coordinates, which the exported table does not.
  if (sandbox.roads.model && !(points.has(from) && points.has(to))) return undefined;
  const stay = from === to && points.has(from) ? { meters: 0, minutes: 0, fare: 0 } : undefined;
  return roadNetwork(sandbox.roads)(from, to) ?? stay;
}

export const hotelTool = defineTool({
  name: "query_hotel_info",
  description: {
    en: "Lists the destination's hotels: coordinates, year of the last renovation, stars, price for a room and a night, rating, brand and services.",
    zh: "列出目的地的酒店：坐标、最近装修年份、星级、每间每晚的价格、评分、品牌和服务。",
  },
  parameters: {
    destination: text("The city."),
    checkinDate: text("The first night, as YYYY-MM-DD."),
    checkoutDate: text("The day of leaving, as YYYY-MM-DD."),
    hotelStar: text('Only hotels with this many stars, such as "4".').optional(),
    hotelBrands: text("Only hotels of this one brand, written as results show it.").optional(),
  },
  run({ hotelStar, hotelBrands }, guide: Guide) {
    const rows = guide.problem.sandbox.hotels.filter(
      (row) => (!hotelStar || row.hotel_star === hotelStar) && (!hotelBrands || isSameName(row.brand, hotelBrands)),
    );
    if (rows.length > 0) return { data: rows.map(showHotel) };
    const en = "No hotel matches. Leave out hotelStar and hotelBrands to see them all.";
    return { text: say(guide, { en, zh: "没有符合条件的酒店。不填 hotelStar 和 hotelBrands 即可查看全部。" }) };
  },
});

export const PLACE_TOOLS = [
  defineTool({
    name: "search_location",
    description: {
      en: "Gives the coordinates of an attraction, hotel, restaurant, station or airport at the destination.",
      zh: "查询目的地某个景点、酒店、餐厅、车站或机场的坐标。",
    },
    parameters: { place_name: text("Its name, exactly as the question or another tool gives it.") },
    run({ place_name }, guide: Guide) {
      const row = locationNamed(guide.problem.sandbox.locations, place_name);
      return row
        ? { data: { place_name: row.poi_name.trim(), latitude: row.latitude, longitude: row.longitude } }
        : unlocated(guide, place_name);
    },
  }),
  defineTool({
    name: "recommend_restaurants",
    description: {
      en: "Lists the restaurants near a place, with coordinates, price for one person, cuisine, hours, rating and tags. A restaurant is near a place only if it is listed here.",
      zh: "列出某个地点附近的餐厅：坐标、人均价格、菜系、营业时间、评分和标签。只有这里列出的餐厅才算在该地点附近。",
    },
    parameters: {
      latitude: coordinate("The place's latitude, with every decimal that a tool gave."),
      longitude: coordinate("The place's longitude, with every decimal that a tool gave."),
    },
    run({ latitude, longitude }, guide: Guide) {
      const rows = restaurantsByPoint(guide.problem.sandbox.restaurants).get(`${latitude},${longitude}`);
      if (rows) return { data: rows.map(showRestaurant) };
      const en = `No restaurants are listed for ${latitude},${longitude}. Try an attraction's exact coordinates.`;
      return { text: say(guide, { en, zh: `${latitude},${longitude} 附近没有收录餐厅。请改用某个景点的准确坐标。` }) };
    },
  }),
  defineTool({
    name: "query_restaurant_details",
    description: {
      en: "Gives one restaurant's coordinates, price for one person, cuisine, hours, rating and tags.",
      zh: "查询一家餐厅的坐标、人均价格、菜系、营业时间、评分和标签。",
    },
    parameters: { restaurant_name: text("Its name, exactly as the question or another tool gives it.") },
    run({ restaurant_name }, guide: Guide) {
      const row = restaurantNamed(guide.problem.sandbox.restaurants, restaurant_name);
      return row ? { data: { id: "", ...showRestaurant(row) } } : unknownName(guide, restaurant_name);
    },
  }),
  defineTool({
    name: "query_road_route_info",
    description: {
      en: "Gives the distance, the minutes and the fare for one car from one place at the destination to another. A walk costs 0.",
      zh: "查询目的地两个地点之间的距离、用时（分钟）和每辆车的车费。步行的费用为 0。",
    },
    parameters: {
      origin: text('The start, as "latitude,longitude" with every decimal that a tool gave.'),
      destination: text("The end, in the same form."),
    },
    run({ origin, destination }, guide: Guide) {
      const road = roadBetween(guide, origin.replaceAll(" ", ""), destination.replaceAll(" ", ""));
      if (road) {
        const figures = {
          distance_in_meters: road.meters,
          duration_in_minutes: road.minutes,
          cost: fromCents(road.fare),
        };
        return { data: { origin, destination, ...figures } };
      }
      const en = `No road is known from ${origin} to ${destination}. Give each as "latitude,longitude", copied from search_location.`;
      const zh = `查不到从 ${origin} 到 ${destination} 的路线。请照抄 search_location 的结果，写成“纬度,经度”。`;
      return { refused: say(guide, { en, zh }) };
    },
  }),
];
