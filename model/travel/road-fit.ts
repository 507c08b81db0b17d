import { minBy, sumOf } from "../collections.js";
import { modelledRoad, type Road, type RoadModel, USUAL_SHAPE } from "./roads.js";

export interface MeasuredRoad extends Road {
  readonly straightMeters: number;
}

const FEWEST_RIDES = 20;
const MOST_SAMPLED = 6000;
/** Where taxi tariffs commonly step up. */
const LONG_RIDES_METERS = [8000, 10_000, 15_000, 20_000, Infinity];

/** Least squares. Its figures are NaN when the points don't determine a line. */
function lineThrough(points: readonly (readonly [number, number])[]): { slope: number; intercept: number } {
  const [meanX, meanY] = [sumOf(points, ([x]) => x) / points.length, sumOf(points, ([, y]) => y) / points.length];
  const slope = sumOf(points, ([x, y]) => (x - meanX) * (y - meanY)) / sumOf(points, ([x]) => (x - meanX) ** 2);
  return { slope, intercept: meanY - slope * meanX };
}

const roundTo = (value: number, step: number): number => Number((Math.round(value / step) * step).toFixed(2));

function tariffs(rides: readonly MeasuredRoad[], model: RoadModel & Required<Pick<RoadModel, "shape">>): RoadModel[] {
  return LONG_RIDES_METERS.flatMap((limit) => {
    const short = rides.filter(({ meters }) => meters <= limit);
    const long = rides.filter(({ meters }) => meters > limit);
    const slopeOf = (part: readonly MeasuredRoad[]): number =>
      lineThrough(part.map(({ meters, fare }) => [meters / 1000, fare])).slope;
    return [10, 1].flatMap((step) => {
      const farePerKilometer = roundTo(slopeOf(short), step);
      const baseFare = roundTo(
        sumOf(short, ({ meters, fare }) => fare - (meters / 1000) * farePerKilometer) / short.length,
        step,
      );
      const longRideSurcharge = limit === Infinity ? 0 : roundTo(slopeOf(long), step) - farePerKilometer;
      if (!(farePerKilometer > 0 && baseFare >= 0 && longRideSurcharge >= 0)) return [];
      const shape = {
        ...model.shape,
        metersInBaseFare: 0,
        longRideSurcharge,
        longRideMeters: limit === Infinity ? 0 : limit,
      };
      return [{ ...model, baseFare, farePerKilometer, shape }];
    });
  });
}

/**
 * The model that is nearest to a city's given roads, so that the roads that are not given agree with them. What the
 * rows are too few or too odd to tell comes from `usual`.
 */
export function fitRoadModel(roads: readonly MeasuredRoad[], usual: RoadModel): RoadModel {
  const stride = Math.ceil(roads.length / MOST_SAMPLED);
  const sample = roads.filter((road, index) => index % stride === 0 && road.straightMeters > 0);
  const rides = sample.filter(({ fare }) => fare > 0);
  const walks = sample.filter(({ fare }) => fare === 0);
  if (rides.length < FEWEST_RIDES) return usual;

  const fewestMinutes = Math.max(1, Math.min(...sample.map(({ minutes }) => minutes)));
  const timing = (part: readonly MeasuredRoad[]): ReturnType<typeof lineThrough> =>
    lineThrough(
      part.filter(({ minutes }) => minutes > fewestMinutes + 1).map(({ meters, minutes }) => [meters / 1000, minutes]),
    );
  const speed = (slope: number, otherwise: number): number =>
    slope > 0.4 && slope < 30 ? roundTo(60 / slope, 0.5) : otherwise;
  const riding = timing(rides);
  const longestWalk = Math.min(
    Math.max(0, ...walks.map(({ meters }) => meters)),
    Math.min(...rides.map(({ meters }) => meters)),
  );
  const shape = {
    ...USUAL_SHAPE,
    detour: Math.min(
      3,
      Math.max(1, roundTo(sumOf(sample, ({ meters }) => meters) / sumOf(sample, (road) => road.straightMeters), 0.01)),
    ),
    longestWalkMeters: walks.length > 0 ? roundTo(longestWalk, 100) : USUAL_SHAPE.longestWalkMeters,
    walkKilometersPerHour: speed(timing(walks).slope, USUAL_SHAPE.walkKilometersPerHour),
    pickupMinutes: Math.max(0, Math.round(riding.intercept || 0)),
    fewestMinutes: Math.min(fewestMinutes, 5),
  };
  const timed = { ...usual, kilometersPerHour: speed(riding.slope, usual.kilometersPerHour), shape };
  const error = (model: RoadModel): number =>
    sumOf(rides, (ride) => Math.abs(modelledRoad(model, ride.straightMeters).fare - ride.fare));
  return minBy([...tariffs(rides, timed), timed], error) ?? timed;
}

export function isModelled(road: MeasuredRoad, model: RoadModel): boolean {
  const { meters, minutes, fare } = modelledRoad(model, road.straightMeters);
  return meters === road.meters && minutes === road.minutes && fare === road.fare;
}
