/** City packs, for a domain that plans with the same cities, hotels and timetables as travel. */
export { openTravelPacks as openCityPacks } from "../input/travel/pack/open.js";
export { datesIn, runsOn } from "../model/travel/calendar.js";
export {
  anyName,
  type City,
  cityCalled,
  type Hotel,
  type Journey,
  numberOf,
  type Position,
  pointAt,
  type Station,
  type Text,
  type TravelPack as CityPack,
} from "../model/travel/pack.js";
export { roadNetwork } from "../model/travel/roads.js";
export { kilometersApart } from "../packs/travel/routes.js";
export { journeysBetween, minutesOn, timetableDates } from "../packs/travel/timetable.js";
