import { groupBy } from "../../model/collections.js";
import { WEEKDAY_NAMES } from "../../model/language.js";
import type { EnvironmentConstraint } from "../../model/task.js";
import { entriesOf } from "../../model/travel/entries.js";
import { DIRECTIONS, type Journey } from "../../model/travel/journeys.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { type Attraction, byName, type Records, recordsOf } from "../../model/travel/records.js";
import type { Direction, Requirement } from "../../model/travel/requirement.js";
import { placesAskedBy } from "../../model/travel/select.js";
import { rankPackages } from "../../model/travel/together.js";
import { meaningsOf } from "../../templates/travel/kinds.js";
import { listed } from "../../templates/travel/words.js";
import { daysWithTimeFor } from "./availability.js";
import { eligibleFor, hasShortHours, isDinnerOnly, isPicking, standingOf } from "./choices.js";
import { type Choice, isJourney, nameOf } from "./edits.js";
import { rivalsOf } from "./prune.js";
import type { Trap } from "./recipe.js";
import { weekdaysOf } from "./skeleton.js";

type Fact = EnvironmentConstraint & { readonly kind: Trap | "whole_trip" };

const WAY: Readonly<Record<Direction, string>> = { outbound: "outbound", inbound: "return" };

export function journeysIn(key: TravelKey, records: Records): Journey[] {
  return DIRECTIONS.flatMap((direction) => {
    const number = Object.values(key).find((part) => part[direction])?.[direction];
    return records.journeys[direction].find((journey) => journey.number === number) ?? [];
  });
}

export function requiredAttractions(
  key: TravelKey,
  requirements: readonly Requirement[],
  records: Records,
): Attraction[] {
  const names = [
    ...Object.values(key).flatMap((part) => part.attractions ?? []),
    ...placesAskedBy(requirements, "visit"),
  ];
  return records.attractions.filter(({ name }) => names.includes(name));
}

/** The journeys that an agent might take in the key's place if it never looked at seats. */
function temptations(taken: Journey, requirements: readonly Requirement[], records: Records): readonly Choice[] {
  if (requirements.some(({ type }) => type === "cheapest-together")) {
    const roomy = (direction: Direction): Journey[] =>
      records.journeys[direction].map((it) => ({ ...it, seats: Number.POSITIVE_INFINITY }));
    const [best] = rankPackages(
      { ...records, points: records.points, journeys: { outbound: roomy("outbound"), inbound: roomy("inbound") } },
      requirements,
    );
    return records.journeys[taken.direction].filter(({ number }) => number === best?.[taken.direction].number);
  }
  const governing = requirements
    .filter(isPicking)
    .filter((it) => it.type === "journey" && it.direction === taken.direction);
  const asGood = governing.map((it) => {
    const standing = standingOf(taken, it, records);
    return eligibleFor(it, records).filter((choice) => standingOf(choice, it, records) <= standing);
  });
  return records.journeys[taken.direction].filter((journey) => asGood.every((choices) => choices.includes(journey)));
}

function seatFacts(taken: Journey, requirements: readonly Requirement[], records: Records): Fact[] {
  const { people } = records.trip;
  const way = WAY[taken.direction];
  const tempting = temptations(taken, requirements, records);
  const short = records.journeys[taken.direction].filter(({ seats }) => seats < people);
  const traps = short.filter((journey) => tempting.includes(journey));
  const harmless = short.filter((journey) => !tempting.includes(journey));
  const seatsOn = (journeys: readonly Journey[]): string =>
    `Seats left on the ${way} journey, for a party of ${people}: ${journeys.map(({ number, seats }) => `${seats} on ${number}`).join(", ")}`;
  const facts: Fact[] = [];
  const [obvious] = tempting.filter(isJourney).filter((journey) => traps.includes(journey));
  if (obvious) {
    const wrongAnswer = `${traps.length > 1 ? "One of those" : obvious.number} for the ${way} journey`;
    facts.push({ kind: "few_seats", fact: `${seatsOn(traps)}.`, wrongAnswer });
  }
  if (harmless.length > 0) facts.push({ kind: "few_seats", fact: `${seatsOn(harmless)}. Not a choice anyway.` });
  if (taken.seats <= people + 3) facts.push({ kind: "few_seats", fact: `${seatsOn([taken])}. That is enough.` });
  return facts;
}

function closingFact(attraction: Attraction, journeys: readonly Journey[], { trip }: Records): Fact {
  const weekdays = weekdaysOf(trip);
  const lost = daysWithTimeFor(attraction, journeys, trip).filter((day) =>
    attraction.closedOn.includes(weekdays[day - 1] ?? 0),
  );
  const days = WEEKDAY_NAMES.en.filter((_, index) => attraction.closedOn.includes(index + 1));
  const fact = `${attraction.name} is closed on ${listed(days, "en")}.`;
  return {
    kind: "closed_days",
    fact,
    ...(lost.length > 0 && { wrongAnswer: `A visit on day ${lost.join(", ").replace(/, (?=\d$)/, " or ")}` }),
  };
}

/** All the required ones are traps. One other stands for those that do no harm. */
function hoursFacts<T extends Attraction | Records["restaurants"][number]>(
  kind: Trap,
  places: readonly T[],
  required: readonly string[],
  wrongAnswer: string,
): Fact[] {
  const factOf = ({ name, row }: T): string => `${name} is open only from ${row.opening_time} to ${row.closing_time}.`;
  const others = places.filter(({ name }) => !required.includes(name)).slice(0, 1);
  return [
    ...places
      .filter(({ name }) => required.includes(name))
      .map((place) => ({ kind, fact: factOf(place), wrongAnswer })),
    ...others.map((place) => ({ kind, fact: `${factOf(place)} It is not required.` })),
  ];
}

function wholeTripFacts(problem: TravelProblem, key: TravelKey): Fact[] {
  const ruledOut = rivalsOf(problem, key).filter(({ kind }) =>
    entriesOf(problem.constraints).some(([name, it]) => name === kind && it.decidedBy),
  );
  return [...groupBy(ruledOut, ({ kind }) => kind).values()].map((rivals) => {
    const names = rivals.map(({ rival }) => rival);
    const fact = `${listed(names, "en")} would fit the wish too, and only the whole trip rules ${names.length > 1 ? "them" : "it"} out.`;
    return { kind: "whole_trip", fact, wrongAnswer: names.join(" or ") };
  });
}

/**
 * The facts that only the tools reveal, traps first. They are read off the finished sandbox, so they stay true after
 * any edit, and include those that the pack's data brought with it.
 */
export function environmentOf(problem: TravelProblem, key: TravelKey): EnvironmentConstraint[] {
  const records = recordsOf(problem);
  const requirements = meaningsOf(problem).flatMap((meaning) => meaning.requirements);
  const journeys = journeysIn(key, records);
  const attractions = requiredAttractions(key, requirements, records);
  const meals = Object.values(key).flatMap((part) => part.restaurant ?? []);
  const facts = [
    ...wholeTripFacts(problem, key),
    ...journeys.flatMap((journey) => seatFacts(journey, requirements, records)),
    ...attractions.filter(({ closedOn }) => closedOn.length > 0).map((it) => closingFact(it, journeys, records)),
    ...hoursFacts(
      "short_hours",
      records.attractions.filter(hasShortHours),
      attractions.map(nameOf),
      "A visit outside those hours",
    ),
    ...hoursFacts("dinner_only", [...byName(records.restaurants.filter(isDinnerOnly)).values()], meals, "Lunch there"),
  ];
  return facts.sort((left, right) => Number(!left.wrongAnswer) - Number(!right.wrongAnswer));
}
