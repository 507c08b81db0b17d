import { cityTripFaults } from "./checks/compliance.js";
import { type JudgedTrip, journeyOn } from "./judged-trip.js";
import { priceAgrees } from "./prices.js";

/** The share of the plan's journeys, places and roads that are as the sandbox has them. Each counts once. */
export function shareOfTrueFacts(judged: JudgedTrip): number {
  const { days, facts } = judged;
  const claims = new Map<string, boolean>();
  const claim = (subject: string, holds: boolean): void => {
    claims.set(subject, holds && claims.get(subject) !== false);
  };
  const place = (name: string, cost: unknown, price: string | undefined): void =>
    claim(name, price !== undefined && priceAgrees(cost, price));
  for (const day of days) {
    const { number, journeys, lodging, meals, visits } = day;
    if (journeys.length > 0) claim(`journey on day ${number}`, journeyOn(judged, day) !== undefined);
    if (lodging && lodging.name !== "-") place(lodging.name, lodging.price, facts.hotels.get(lodging.name)?.price);
    for (const { name, cost } of meals) place(name, cost, facts.restaurants.get(name)?.price_per_person);
    for (const { name, cost } of visits) place(name, cost, facts.attractions.get(name)?.ticket_price);
  }
  for (const line of days.flatMap((day) => day.cityTrips)) {
    // A wrong name is one false fact, however many trips lead there.
    const unknown = [line.from, line.to].filter((end) => !facts.pointOf(end));
    for (const name of unknown) claim(name, false);
    if (unknown.length === 0) claim(`${line.from} - ${line.to}`, [...cityTripFaults(facts, line)].length === 0);
  }
  return [...claims.values()].filter(Boolean).length / Math.max(1, claims.size);
}
