import { caselessKey } from "../../model/names.js";
import { listIn } from "../../model/travel/cells.js";
import type { KeyPart, TravelProblem } from "../../model/travel/problem.js";
import { knownTerm } from "../../model/travel/vocabulary.js";

export const namesInPart = (part: KeyPart): string[] => Object.values(part).flat();

/** Everything in a sandbox that a constraint or a key can name. */
export function namesInSandbox({ sandbox }: TravelProblem): Set<string> {
  return new Set([
    ...sandbox.trains.flatMap((row) => [row.train_no, row.train_type, row.seat_class]),
    ...sandbox.flights.flatMap((row) => [row.flight_no, row.airline, row.seat_class, row.manufacturer]),
    ...sandbox.locations.map((row) => row.poi_name),
    ...sandbox.hotels.flatMap((row) => [row.name, row.brand, ...listIn(row.services)]),
    ...sandbox.attractions.flatMap((row) => [row.attraction_name, row.attraction_type]),
    ...sandbox.restaurants.flatMap((row) => [row.restaurant_name, ...listIn(row.cuisine), ...listIn(row.tags)]),
  ]);
}

/** From a name as a person typed it, in any letter case or language of the problem, to the sandbox's spelling. */
export function spellingIn(problem: TravelProblem): (typed: string) => string {
  let spellings: Map<string, string> | undefined;
  const collect = (): Map<string, string> => {
    const names = [problem.trip.origin, problem.trip.destination, ...namesInSandbox(problem)];
    const glossaries = Object.values(problem.glossaries);
    const translations = (name: string): string[] => [
      ...glossaries.flatMap((glossary) => (Object.hasOwn(glossary, name) ? (glossary[name] ?? []) : [])),
      ...Object.values(knownTerm(name) ?? {}),
    ];
    return new Map([
      ...names.flatMap((name) => translations(name).map((other) => [caselessKey(other), name] as const)),
      ...names.map((name) => [caselessKey(name), name] as const),
    ]);
  };
  return (typed) => {
    spellings ??= collect();
    return spellings.get(caselessKey(typed)) ?? typed;
  };
}
