import { anyName, type CityPack, type Drawn, isSetback, type Setback, type Start } from "../../plugin/index.js";
import { cutTables } from "./cut.js";
import { OFFERS } from "./facts.js";
import { KINDS, LIMITS } from "./limits.js";
import type { TourSchemas } from "./problem.js";
import { drawOutline, type Flags, groupOf, PROFILES } from "./skeleton.js";
import { WISHES } from "./wishes.js";

/** A cap on flights has something to bind only where at least this share of the journeys are flights. */
const FLIGHT_SHARE = 0.3;

/** The skeleton, the sandbox, and which constraints and offers the core is to draw for it, in order. */
export function drawTour(start: Start<TourSchemas, CityPack, Flags>): Drawn<TourSchemas> | Setback {
  const { difficulty, random, pack, kinds: allowed } = start;
  const profile = PROFILES[difficulty];
  const among = (kinds: readonly { kind: string }[]): string[] =>
    kinds.map(({ kind }) => kind).filter((kind) => allowed.includes(kind));
  if (among(Object.values(LIMITS)).length + profile.offers[1] < profile.deciding) {
    const wayOut = "Add transit_time_cap and mean_rating_floor to --kinds.";
    return { setback: `these kinds have too few limits that span the trip for ${difficulty}`, wayOut, isFinal: true };
  }
  const outline = drawOutline(start);
  if (isSetback(outline)) return outline;
  const { trip } = outline;
  const tables = cutTables(outline, pack, profile.hotels, random.fork("cut"));

  const flights = tables.journeys.filter(({ mode }) => mode === "flight").length / tables.journeys.length;
  const isChoosy = among(KINDS).length < KINDS.length;
  const mayCapFlights = flights >= FLIGHT_SHARE && flights < 1 && (isChoosy || random.chance(0.6));
  // The limit on whichever of money and time is not the goal comes last, so that no later one loosens it.
  const counterweight = among([trip.goal === "cost" ? LIMITS.transitTimeCap : LIMITS.budget]);
  const others = among([LIMITS.meanRatingFloor, ...(mayCapFlights ? [LIMITS.flightsCap] : [])]);
  const limits =
    profile.limits === 1 && trip.goal === "cost"
      ? random.sample([...counterweight, ...others], 1)
      : [...others.slice(0, profile.limits - 1), ...counterweight];
  const wishes = random.sample(among(WISHES), random.integer(...profile.wishes));
  const offers = random.sample(OFFERS, random.integer(...profile.offers));
  if (wishes.length + limits.length === 0) return { setback: "none of the kinds suits the sandbox" };
  return {
    skeleton: trip,
    tables,
    group: groupOf(trip.cities.length),
    theme: anyName(outline.home.name),
    kinds: [...wishes, ...limits],
    facts: offers.map(({ kind }) => kind),
  };
}
