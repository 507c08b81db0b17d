/** Looks for the key as a cheater would: by what a record looks like, with no regard to what the question asks. */
import { range, sumOf } from "../../model/collections.js";
import { addDays, weekdayOf } from "../../model/time.js";
import { recordsOf } from "../../model/travel/records.js";
import { demandsOf, labelOf, namesIn } from "../../solver/travel/demands.js";
import { meaningsOf } from "../../templates/travel/kinds.js";

const HOUR = 60;
const weekdaysOf = ({ departDate, days }) => range(days).map((day) => weekdayOf(addDays(departDate, day)));
const daysLost = ({ closedOn }, { trip }) => weekdaysOf(trip).filter((weekday) => closedOn.includes(weekday)).length;
const hoursOpen = ({ hours }) => (hours.closes - hours.opens) / HOUR;

const ANY_RECORD = {
  "in the first third of its table": (it, { pool }) => pool.indexOf(it) < pool.length / 3,
  "in the last third of its table": (it, { pool }) => pool.indexOf(it) >= (2 * pool.length) / 3,
};

const priceRank = (it, { pool }) => pool.filter(({ price }) => price < it.price).length / pool.length;

/** Among the records that a wish selects and the whole trip decides between. */
const PRICE_SIGNS = {
  "the cheapest candidate": (it, among) => priceRank(it, among) === 0,
  "the dearest candidate": (it, { pool }) => pool.every(({ price }) => price <= it.price),
  "in the dearer half of the candidates": (it, among) => priceRank(it, among) >= 0.5,
};

/** What no wish can ask for. Each sign is also tried in reverse. */
const SIGNS = {
  attraction: {
    ...ANY_RECORD,
    "has a closing day": ({ closedOn }) => closedOn.length > 0,
    "closed on two days or more": ({ closedOn }) => closedOn.length > 1,
    "closed on three days or more": ({ closedOn }) => closedOn.length > 2,
    "closed from Wednesday to Saturday": ({ closedOn }) => closedOn.some((weekday) => weekday > 2 && weekday < 7),
    "closed during the trip": (it, task) => daysLost(it, task) > 0,
    "closed only outside the trip": (it, task) => it.closedOn.length > 0 && daysLost(it, task) === 0,
    "open on one day of the trip": (it, task) => daysLost(it, task) === task.trip.days - 1,
    "open for five hours or less": (it) => hoursOpen(it) <= 5,
    "open after 19:00": ({ hours }) => hours.closes > 19 * HOUR,
    "takes two hours or more": ({ shortestVisit }) => shortestVisit >= 2 * HOUR,
  },
  restaurant: {
    ...ANY_RECORD,
    "dinner only": ({ hours }) => hours.opens >= 15 * HOUR,
    "open after 22:00": ({ hours }) => hours.closes > 22 * HOUR,
    "a branch": ({ name }) => name.includes("("),
    "listed for several places": (it, { restaurants }) => restaurants.filter(({ name }) => name === it.name).length > 2,
  },
  journey: {
    ...ANY_RECORD,
    "shows a number of seats": ({ seats }) => Number.isFinite(seats),
    "three seats to spare at most": ({ seats }, { trip }) => seats <= trip.people + 3,
    "a connection": ({ segments }) => segments.length > 1,
  },
  hotel: ANY_RECORD,
  "plan-decided journey": PRICE_SIGNS,
  "plan-decided attraction": PRICE_SIGNS,
  "plan-decided hotel": PRICE_SIGNS,
};

export const PRICE_SORTS = Object.keys(SIGNS).filter((sort) => SIGNS[sort] === PRICE_SIGNS);
export const SORTS = Object.keys(SIGNS).filter((sort) => !PRICE_SORTS.includes(sort));

function planDecidedIn(problem, key) {
  return demandsOf(problem).decisions.flatMap((decision) => {
    const { slot, options, selected } = decision;
    const sort = { outbound: "journey", inbound: "journey", attractions: "attraction" }[slot] ?? slot;
    const pool = options.flatMap((name) => selected?.eligible.find((it) => labelOf(it) === name) ?? []);
    return [[`plan-decided ${sort}`, pool, namesIn(key, decision).filter((name) => options.includes(name))]];
  });
}

/** The records among which an agent looks for a requirement's key, and the key's names. */
function poolOf(requirement, part, records) {
  const { type, direction, mode, near, filters } = requirement;
  if (type === "visits") return ["attraction", records.attractions, part.attractions];
  if (type === "hotel") return ["hotel", records.hotels, [part.hotel]];
  if (type === "meal") return ["restaurant", records.restaurants.filter((it) => it.near === near), [part.restaurant]];
  if (type !== "journey") return [];
  const direct = filters.some(({ field }) => field === "segments");
  const bookable = records.journeys[direction].filter(
    (it) => it.mode === mode && it.seats >= records.trip.people && (!direct || it.segments.length === 1),
  );
  return ["journey", bookable, [part[direction]]];
}

/** For each of the task's choices of this sort, every candidate with its signs and whether it is in the key. */
export function choicesIn({ problem, key }, sort) {
  const records = recordsOf(problem);
  const choices = meaningsOf(problem)
    .flatMap(({ kind, requirements }) => requirements.map((it) => poolOf(it, key[kind] ?? {}, records)))
    .concat(planDecidedIn(problem, key))
    .filter(([own, pool, names]) => own === sort && names && pool.length > names.length);
  // All of a task's visits come from one list.
  const merged = sort === "attraction" && choices.length > 1;
  return (merged ? [[sort, records.attractions, choices.flatMap(([, , names]) => names)]] : choices).map(
    ([, pool, names]) =>
      pool.map((record) => ({
        isKey: names.includes(record.name ?? record.number),
        signs: Object.values(SIGNS[sort]).map((shows) => Number(shows(record, { ...records, pool }))),
      })),
  );
}

const keysIn = (candidates) => candidates.filter(({ isKey }) => isKey).length;

/** How many keys bear each sign, and how many would if keys were drawn blindly from the same candidates. */
export function signsOf(choices, sort) {
  return Object.keys(SIGNS[sort]).flatMap((name, at) =>
    [1, 0].map((value) => {
      const bearing = (candidates) => candidates.filter(({ signs }) => signs[at] === value);
      return {
        sign: value ? name : `not: ${name}`,
        found: sumOf(choices, (candidates) => keysIn(bearing(candidates))),
        byChance: sumOf(choices, (all) => (bearing(all).length * keysIn(all)) / all.length),
      };
    }),
  );
}

const scoreOf = (weights, { signs }) => signs.reduce((sum, sign, at) => sum + sign * weights[at], 0);

/** A softmax over each choice's candidates, fitted by gradient ascent with a little weight decay. */
function train(choices) {
  let weights = choices[0][0].signs.map(() => 0);
  for (const _ of range(100)) {
    const slope = weights.map((weight) => -weight);
    for (const candidates of choices) {
      const odds = candidates.map((it) => Math.exp(scoreOf(weights, it)));
      const scale = keysIn(candidates) / sumOf(odds, Number);
      for (const [index, { isKey, signs }] of candidates.entries())
        for (const [at, sign] of signs.entries()) slope[at] += sign * (Number(isKey) - odds[index] * scale);
    }
    weights = weights.map((weight, at) => weight + slope[at] / sumOf(choices, keysIn));
  }
  return weights;
}

/** The keys among as many best-scored candidates as there are keys. A tie counts as a blind pick among the tied. */
function keysFound(weights, candidates) {
  const scores = candidates.map((it) => scoreOf(weights, it));
  const picks = keysIn(candidates);
  const last = scores.toSorted((left, right) => right - left)[picks - 1];
  const above = candidates.filter((_, at) => scores[at] > last);
  const tied = candidates.filter((_, at) => scores[at] === last);
  return keysIn(above) + ((picks - above.length) * keysIn(tied)) / tied.length;
}

const FOLDS = 4;

/** What a classifier over all the signs finds in tasks that it was not trained on. `tasks` holds each one's choices. */
export function classifierOn(tasks) {
  const found = sumOf(range(FOLDS), (fold) => {
    const weights = train(tasks.filter((_, at) => at % FOLDS !== fold).flat());
    return sumOf(tasks.filter((_, at) => at % FOLDS === fold).flat(), (choice) => keysFound(weights, choice));
  });
  return { sign: "a classifier", found, byChance: sumOf(tasks.flat(), (all) => keysIn(all) ** 2 / all.length) };
}

export function findingsOn(tasks, sort) {
  const choices = tasks.map((task) => choicesIn(task, sort));
  return choices.flat().length < FOLDS ? [] : [...signsOf(choices.flat(), sort), classifierOn(choices)];
}
