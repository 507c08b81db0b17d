/** Personal constraints about one city or one journey at a time. */
import { addDays, clock, formatClock, must, parseClock, range, z } from "../../plugin/index.js";
import type { Itinerary, Visit } from "./itinerary.js";
import { type TourKind, tourKind } from "./kind.js";
import { cityIn, type Row, type TourProblem, type World } from "./problem.js";
import { counted } from "./words.js";

const city = z.string().describe("One of the tour's cities");

function visitTo(name: string, { visits }: Itinerary, { tables }: World): Visit {
  return must(visits.find(({ hotel }) => hotel.city === cityIn(tables, name)));
}

function eventIn(name: string, { tables }: World): Row<"events"> | undefined {
  return tables.events.find((event) => event.city === cityIn(tables, name));
}

/** Wishes that name the same city would narrow the search more than they pull against each other. */
function unnamedCities({ skeleton, constraints }: TourProblem): string[] {
  const named = constraints.flatMap(({ params }) => Object.values(params));
  const free = skeleton.cities.filter((name) => !named.includes(name));
  return free.length >= 2 ? free : skeleton.cities;
}

const nightsInCity = tourKind({
  kind: "nights_in_city",
  summary: "At least so many nights in one city",
  params: { city, nights: z.int().min(2).max(4).describe("The fewest nights there") },
  cityParams: ["city"],
  draw: ({ problem, random }) => ({
    city: random.pick(unnamedCities(problem)),
    nights: Math.max(2, Math.min(random.pick([2, 2, 3]), problem.skeleton.max_nights)),
  }),
  rule({ city, nights }, { tables }) {
    const name = cityIn(tables, city);
    return { bans: (part) => part.type === "stay" && part.hotel.city === name && part.nights < nights };
  },
  fault({ city, nights }, tour, world) {
    const spent = visitTo(city, tour, world).nights;
    return spent < nights && `The tour spends ${counted(spent, "night")} in ${city}, and needs ${nights}.`;
  },
  wordings: {
    en: ({ city, nights }, { we, We, us }) => [
      `${We} want at least ${nights} nights in ${city}.`,
      `${city} is the stop that matters most to ${us}, so give it at least ${nights} nights.`,
      `An old friend lives in ${city}, and ${we} have promised to stay at least ${nights} nights.`,
      `Please don't rush ${city}: no fewer than ${nights} nights there.`,
    ],
    zh: ({ city, nights }, { zh }) => [
      `在${city}至少住${nights}晚。`,
      `${zh}最想去的是${city}，那里至少要留${nights}晚。`,
      `${city}有位老朋友，${zh}答应了至少待${nights}晚。`,
      `${city}别安排得太赶，不少于${nights}晚。`,
    ],
  },
  literals: ({ city, nights }) => [
    { type: "name", text: city, about: "city" },
    { type: "number", value: nights, comparison: "at_least", about: "nights" },
  ],
});

const cityBefore = tourKind({
  kind: "city_before",
  summary: "One city is visited at some time before another",
  params: { first: city, second: city },
  cityParams: ["first", "second"],
  draw({ problem, random, given }) {
    const others = random.shuffle(unnamedCities(problem).filter((name) => !Object.values(given).includes(name)));
    return { first: given.first ?? must(others.pop()), second: given.second ?? must(others.pop()) };
  },
  rule: ({ first, second }, { tables }) => ({ order: [cityIn(tables, first), cityIn(tables, second)] }),
  fault: ({ first, second }, tour, world) =>
    visitTo(first, tour, world).checkIn >= visitTo(second, tour, world).checkIn &&
    `The tour does not visit ${first} before ${second}.`,
  wordings: {
    en: ({ first, second }, { we, We, are }) => [
      `${first} has to come at some point before ${second}.`,
      `${We} ${are} picking up a parcel in ${first} for someone in ${second}, so ${first} must come before ${second}, though not necessarily right before.`,
      `Whatever the order, ${we} need to have been to ${first} before ${we} get to ${second}.`,
    ],
    zh: ({ first, second }, { zh }) => [
      `${first}要排在${second}之前，不必紧挨着。`,
      `${zh}要在${first}取点东西捎给${second}的亲戚，所以${first}得在${second}之前，中间隔着别的城市也行。`,
      `不管怎么排，到${second}之前${zh}得先去过${first}。`,
    ],
  },
  literals: ({ first, second }) => [
    { type: "name", text: first, about: "first" },
    { type: "name", text: second, about: "second" },
    { type: "sense", sense: "before" },
  ],
});

const cityEvent = tourKind({
  kind: "city_event",
  summary: "A night in a city on one of the dates of its event, which only the tools give",
  params: { city },
  cityParams: ["city"],
  draw: ({ problem, random }) => ({ city: random.pick(unnamedCities(problem)) }),
  rule({ city }, world) {
    const [name, dates] = [cityIn(world.tables, city), eventIn(city, world)?.dates ?? []];
    return {
      bans: (part) =>
        part.type === "stay" && part.hotel.city === name && !part.rates.some(({ date }) => dates.includes(date)),
    };
  },
  fault({ city }, tour, world) {
    const { checkIn, nights } = visitTo(city, tour, world);
    const event = eventIn(city, world);
    const attends = range(nights).some((night) => event?.dates.includes(addDays(checkIn, night)));
    return !attends && `No night in ${city} falls on a date of its event (${event?.dates.join(", ")}).`;
  },
  wordings: {
    en({ city }, { we, We, our }, world) {
      const name = eventIn(city, world)?.name ?? "event";
      return [
        `${We} want to go to the ${name} in ${city}, so one of ${our} nights there must fall on one of its dates.`,
        `The ${name} is on in ${city} around then. Find out when, and have a night in ${city} fall on one of those dates.`,
        `${We} don't know the dates of the ${name} in ${city}, but ${we} must be staying in town on one of its evenings.`,
      ];
    },
    zh({ city }, { zh }, world) {
      const name = eventIn(city, world)?.name ?? "活动";
      return [
        `${zh}想去${city}的${name}，在那里住的晚上得有赶上它的。`,
        `听说那段时间${city}有${name}，麻烦查一下日期，让${zh}在它举办的某个晚上住在${city}。`,
        `${city}的${name}不能错过，具体日期${zh}不清楚，只要有场次的某个晚上住在当地就行。`,
      ];
    },
  },
  literals: ({ city }, world) =>
    [city, eventIn(city, world)?.name ?? city].map((text) => ({ type: "name", text, about: "city" })),
});

const noEarlyDeparture = tourKind({
  kind: "no_early_departure",
  summary: "No train or flight leaves before a time of day",
  params: { time: clock().describe("The earliest departure allowed") },
  draw: ({ random }) => ({ time: formatClock(random.pick([7.5, 8, 8, 8.5, 9]) * 60) }),
  rule({ time }) {
    const earliest = formatClock(must(parseClock(time)));
    return { bans: (part) => part.type === "leg" && part.journey.departs < earliest };
  },
  fault({ time }, { tickets }) {
    const early = tickets.find(({ departs }) => must(parseClock(departs)) < must(parseClock(time)));
    return early !== undefined && `${early.number} leaves at ${early.departs}, before ${time}.`;
  },
  wordings: {
    en: ({ time }, { we, We, are }) => [
      `Every train or flight must leave at ${time} or later.`,
      `${We} ${are} no good in the mornings, so nothing that departs before ${time}.`,
      `No departures earlier than ${time}, please; ${we} would like to have breakfast first.`,
    ],
    zh: ({ time }, { zh }) => [
      `每段火车或航班都要在${time}或之后出发。`,
      `${zh}起不了早，出发时间不要早于${time}。`,
      `想吃完早饭再动身，所以每段行程都不早于${time}出发。`,
    ],
  },
  literals: ({ time }) => [{ type: "time", minutes: must(parseClock(time)), comparison: "at_least", about: "time" }],
});

export const WISHES: readonly TourKind[] = [nightsInCity, cityBefore, cityEvent, noEarlyDeparture];
