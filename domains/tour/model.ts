/**
 * A tour as a flow through time.
 *
 * Variables: each journey on each date (a train twice where a pass is on sale: with it and without); each stay, by
 * hotel, first night and length; each taxi ride, to a hotel and away from it; the pass; the refund.
 *
 * Rows: one journey leaves home and one returns. Each city has one stay. On each day, a journey reaches a city exactly
 * if a stay starts there, and leaves it exactly if one ends. A ride joins the station used to the hotel used. The pass
 * decides which form of each train may be taken. The refund is 1 exactly if the chain has enough nights.
 */
import {
  addDays,
  groupBy,
  type Ilp,
  type Model,
  range,
  type Term,
  termsOf,
  type Variable,
} from "../../plugin/index.js";
import { goalOf, type Leg, type Part, type Parts, partsOf, type Rule, type Stay, tourOf } from "./parts.js";
import type { TourProblem, TourSchemas } from "./problem.js";

type Placed<P extends Part = Part> = { readonly part: P; readonly variable: Variable };

export interface TourVariables {
  readonly parts: Parts;
  readonly all: readonly Placed[];
  readonly legs: readonly Placed<Leg>[];
  readonly stays: readonly Placed<Stay>[];
}

function terms<P extends Part>(placed: readonly Placed<P>[], weigh: (part: P) => number | boolean): Term[] {
  return placed.map(({ part, variable }): Term => [Number(weigh(part)), variable]).filter(([weight]) => weight !== 0);
}

const negated = (sum: readonly Term[]): Term[] => sum.map(([weight, variable]) => [-weight, variable]);

export function tourModel(problem: TourProblem, ilp: Ilp<TourSchemas>): Model<TourSchemas, TourVariables> {
  const parts = partsOf(problem);
  const { trip, home, cities, pass, refund } = parts;
  const legs = parts.legs.map((part) => {
    const { journey, fare, withPass } = part;
    const name = `${journey.id} ${journey.from} to ${journey.to} on ${fare.date}${withPass ? " with the pass" : ""}`;
    return { part, variable: ilp.choice(name, { fares: fare.id }) };
  });
  const stays = parts.stays.map((part) => {
    const name = `${part.hotel.id} ${part.hotel.name} from ${part.rates[0]?.date}, nights: ${part.nights}`;
    return { part, variable: ilp.choice(name, { rates: part.rates.map(({ id }) => id) }) };
  });
  const all: Placed[] = [...legs, ...stays];
  const helper = <P extends Part>(part: P, name: string): Placed<P> => {
    const placed = { part, variable: ilp.variable(name) };
    all.push(placed);
    return placed;
  };
  const equal = (left: readonly Term[], right: readonly Term[]): void => {
    if (left.length + right.length > 0) ilp.exactly([...left, ...negated(right)], 0);
  };
  const oneOf = (sum: readonly Term[]): void => ilp.oneOf(sum.map(([, variable]) => variable));

  ilp.about(`one journey leaves ${home}, and one returns`);
  for (const day of [0, trip.nights]) oneOf(terms(legs, (leg) => leg.day === day));
  // An edit can name one city twice, in two spellings.
  if (new Set([home, ...cities]).size <= cities.length) ilp.oneOf([]);
  for (const city of cities) {
    const here = stays.filter(({ part }) => part.hotel.city === city);
    const rides = parts.rides.filter(({ hotel }) => hotel.city === city);
    ilp.about(`one stay in ${city}`);
    oneOf(terms(here, () => 1));
    const sides = [
      { verb: "reaches", way: "to", city: "to", stop: "end", dayOf: (stay: Stay) => stay.day },
      { verb: "leaves", way: "from", city: "from", stop: "start", dayOf: (stay: Stay) => stay.day + stay.nights },
    ] as const;
    for (const side of sides) {
      const journeys = legs.filter(({ part }) => part.journey[side.city] === city);
      for (const day of range(trip.nights + 1)) {
        ilp.about(`a journey ${side.verb} ${city} on ${addDays(trip.start_date, day)} exactly if the stay needs one`);
        equal(
          terms(journeys, (leg) => leg.day === day),
          terms(here, (stay) => side.dayOf(stay) === day),
        );
      }
      const taxis = rides.map((ride) => helper(ride, `taxi ${side.way} ${ride.hotel.id}, at ${ride.stop}`));
      ilp.about(`the taxi ${side.way} the hotel in ${city} serves that hotel and the journey's station`);
      for (const stop of new Set([...rides.map((ride) => ride.stop), ...journeys.map(({ part }) => part[side.stop])]))
        equal(
          terms(taxis, (ride) => ride.stop === stop),
          terms(journeys, (leg) => leg[side.stop] === stop),
        );
      for (const hotel of problem.tables.hotels)
        equal(
          terms(taxis, (ride) => ride.hotel === hotel),
          terms(here, (stay) => stay.hotel === hotel),
        );
    }
  }

  // Whole tours keep these anyway. They stop a fractional one from shuttling between two neighbours.
  ilp.about("no journey is followed by the one back");
  const between = legs.filter(({ part }) => part.day > 0 && part.day < trip.nights);
  for (const pair of groupBy(between, ({ part }) => [part.journey.from, part.journey.to].sort().join("\n")).values())
    ilp.atMost(
      terms(pair, () => 1),
      1,
    );

  if (pass) {
    const variable = ilp.choice("the rail pass");
    all.push({ part: pass, variable });
    ilp.about("trains are taken at the pass's fare exactly if the pass is bought");
    for (const end of ["from", "to"] as const)
      for (const group of groupBy(legs, ({ part }) => part.journey[end]).values()) {
        ilp.atMost([...terms(group, (leg) => leg.withPass === true), [-1, variable]], 0);
        ilp.atMost([...terms(group, (leg) => leg.withPass === false), [1, variable]], 1);
      }
  }
  if (refund) {
    const { chain, nights } = refund.refund;
    const { variable } = helper(refund, `the refund of ${chain}`);
    const chainNights = terms(stays, (stay) => stay.chainNights);
    ilp.about(`the refund is paid exactly for ${nights} nights or more at ${chain}`);
    ilp.atLeast([...chainNights, ...termsOf([variable], -nights)], 0);
    ilp.atMost([...chainNights, ...termsOf([variable], -Math.max(0, trip.nights - nights + 1))], nights - 1);
  }
  return {
    objective: terms(all, goalOf(trip)),
    variables: { parts, all, legs, stays },
    decode: (isOn) => tourOf(all.filter(({ variable }) => isOn(variable)).map(({ part }) => part)),
  };
}

export function addRule(rule: Rule, ilp: Ilp<TourSchemas>, { parts, all, legs, stays }: TourVariables): void {
  if ("bans" in rule) ilp.atMost(terms<Leg | Stay>([...legs, ...stays], rule.bans), 0);
  else if ("max" in rule) ilp.atMost(terms(all, rule.weigh), rule.max);
  else {
    // A row for each day is much tighter than one that compares the two dates.
    const [first, second] = rule.order;
    for (const day of range(parts.trip.nights)) {
      const begun = terms(stays, (stay) => stay.hotel.city === second && stay.day <= day);
      const ended = terms(stays, (stay) => stay.hotel.city === first && stay.day + stay.nights <= day);
      ilp.atMost([...begun, ...negated(ended)], 0);
    }
  }
}
