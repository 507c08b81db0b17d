/** Personal constraints about one city or one journey at a time. */
import { addDays, clock, formatClock, must, parseClock, range, say, z } from "../../plugin/index.js";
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
      say`${We} {want|need|would like} {at least|no fewer than} ${nights} nights in ${city}.`,
      say`${city} is the {stop|city|place} that {matters most to|means most to|most interests} ${us}, so {give it|allow it|plan on} at least ${nights} nights.`,
      say`{An old friend|A cousin|A former colleague} lives in ${city}, and ${we} {have promised|have agreed|want} to stay {at least|no fewer than} ${nights} nights.`,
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
      say`${first} {has to|must|needs to} come {at some point|somewhere|some time} before ${second}.`,
      say`${We} ${are} {picking up|collecting} {a parcel|a gift|some books} in ${first} for {someone|a friend|a relative} in ${second}, so ${first} {must|has to} come before ${second}, {though not necessarily right before|with or without stops between}.`,
      say`{Whatever the order|However you route it|Whichever way it runs}, ${we} {need|want} to have {been to|seen|visited} ${first} before ${we} {get to|reach} ${second}.`,
    ],
    zh: ({ first, second }, { zh }) => [
      `${first}要排在${second}之前，不必紧挨着。`,
      say`${zh}要在${first}{取点东西|拿个包裹|取几本书}{捎给|带给}${second}的{亲戚|朋友}，所以${first}{得|要}在${second}之前，{中间隔着别的城市也行|不用紧挨着}。`,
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
        say`${We} {want|would like|plan} to {go to|attend|catch} the ${name} in ${city}, so {one of ${our} nights there|a night of that stay} {must|has to|needs to} fall on {one of its dates|a day when it is on}.`,
        say`The ${name} is on in ${city} {around then|about that time}. {Find out when|Look up its dates|Check when}, and {have|make} a night in ${city} {fall on one of those dates|coincide with it}.`,
        say`${We} {don't know|haven't checked|can't recall} the dates of the ${name} in ${city}, but ${we} {must|have to|want to} be staying {in town|there} on one of its {evenings|nights}.`,
      ];
    },
    zh({ city }, { zh }, world) {
      const name = eventIn(city, world)?.name ?? "活动";
      return [
        `${zh}想去${city}的${name}，在那里住的晚上得有赶上它的。`,
        `听说那段时间${city}有${name}，麻烦查一下日期，让${zh}在它举办的某个晚上住在${city}。`,
        say`${city}的${name}{不能错过|一定要去}，{具体日期|哪天举办|具体时间}${zh}{不清楚|还没查|说不准}，只要{有场次的|举办期间的}{某个晚上|某一晚}住在{当地|那里}{就行|即可}。`,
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
      say`{Every|Each} train or flight {must|has to|should} {leave|depart} {at ${time} or later|no earlier than ${time}}.`,
      say`${We} ${are} {no good|useless|slow} in the {mornings|morning}, so {nothing|no train or flight} that {departs|leaves} before ${time}.`,
      say`No departures {earlier than|before} ${time}, please; ${we} {would like|want|need time} to {have breakfast first|wake up properly|pack in peace}.`,
    ],
    zh: ({ time }, { zh }) => [
      say`{每段|每一程的|所有}火车或航班都{要|得|必须}在${time}或之后出发。`,
      `${zh}起不了早，出发时间不要早于${time}。`,
      say`{想吃完早饭再动身|早上不想太赶|想睡足了再走}，所以{每段行程|每一程}都不早于${time}出发。`,
    ],
  },
  literals: ({ time }) => [{ type: "time", minutes: must(parseClock(time)), comparison: "at_least", about: "time" }],
});

export const WISHES: readonly TourKind[] = [nightsInCity, cityBefore, cityEvent, noEarlyDeparture];
