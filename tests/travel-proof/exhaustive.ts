import { formatClock, parseClock } from "../../model/time.js";

// An exhaustive search that shares nothing with the solver. It tries every order of up to two meals, two visits and
// one detour through a hotel in each day, as quickly as the rules allow. The scorer has the last word on what it finds.

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday"];

function startAt({ opens, closes }, time, length) {
  if (opens === undefined) return time;
  if (closes < opens && time + length <= closes) return time;
  const start = Math.max(time, opens);
  return start + length <= (closes < opens ? closes + 1440 : closes) ? start : Infinity;
}

function asked(journey) {
  if (!journey) return { meals: [2, 9], visits: 2 };
  const time = journey.back ? journey.departs : journey.change ? journey.change.at : journey.arrives;
  if (journey.back) return { meals: time < 540 ? [0, 0] : time < 900 ? [0, 1] : [1, 9], visits: Number(time > 960) };
  return { meals: time < 600 ? [2, 9] : time < 900 ? [1, 9] : [0, 1], visits: Number(time < 720) };
}

function appointmentsIn({ visit_at_time, meal_at_time }) {
  return [visit_at_time ?? [], meal_at_time ?? []]
    .flat()
    .map(({ place, day, time, until = time }) => ({ place, day, time: parseClock(time), until: parseClock(until) }));
}

function isAllowed(place, isVisit, constraints) {
  if (isVisit) return place.type !== constraints.avoid_attraction_type?.attraction_type;
  return (
    place.price <= (constraints.every_meal_price_cap?.max_price ?? Infinity) &&
    place.rating >= (constraints.every_meal_min_rating?.min_rating ?? 0) &&
    place.tags.includes(constraints.every_meal_tag?.required_tag ?? "")
  );
}

/** For each set of places, the cheapest way to fill one day with them. */
function waysToSpend(town, day, journey, from, to) {
  const { attractions, restaurants, hotels, road, people, constraints } = town;
  const places = [...attractions, ...restaurants];
  const cars = Math.ceil(people / 4);
  const cap = constraints.daily_travel_cap?.max_minutes ?? Infinity;
  const earliest = parseClock(constraints.nothing_before?.time ?? "00:00");
  const { visit_on_day: onDay, visit_before: order } = constraints;
  const buffer = journey?.mode === "flight" ? 30 : 0;
  const backBy = constraints.back_at_hotel_by ? parseClock(constraints.back_at_hotel_by.time) : Infinity;
  const deadline = journey?.back ? journey.departs - buffer : backBy;
  const appointments = appointmentsIn(constraints);
  const need = asked(journey);
  const best = new Map();
  if (journey && (journey.departs < earliest || journey.seats === 1)) return [];

  const go = (state, name) => {
    const way = state.place === name ? { minutes: 0, fare: 0 } : road(state.place, name);
    if (!way || state.driven + way.minutes > cap) return undefined;
    const time = state.time + Math.max(0, way.minutes - 5);
    return { ...state, place: name, time, driven: state.driven + way.minutes, cost: state.cost + way.fare * cars };
  };
  const search = (state) => {
    const end = go(state, to);
    const isFull = state.meals >= need.meals[0] && (state.visits >= need.visits || (!journey && state.isLong));
    if (end && end.time <= deadline && isFull) {
      const label = `${state.used} ${state.needsFirst}`;
      if (end.cost < (best.get(label)?.cost ?? Infinity)) best.set(label, { ...end, day, journey, from, to });
    }
    for (const [index, place] of places.entries()) {
      const isVisit = index < attractions.length;
      if (state.used & (1 << index) || (isVisit ? state.visits >= 2 : state.meals >= Math.min(2, need.meals[1])))
        continue;
      if (place.closed === WEEKDAYS[day - 1] || (place.name === onDay?.attraction_name && day !== onDay.day)) continue;
      const booked = appointments.find((it) => it.place === place.name);
      if (!isAllowed(place, isVisit, constraints) || (booked && booked.day !== day)) continue;
      const there = go(state, place.name);
      const least = Math.max(isVisit ? place.least : 60, booked ? booked.until - booked.time : 0);
      for (const length of there ? [least, ...(!isVisit || journey || state.visits ? [] : [240])] : []) {
        const start = startAt(place, Math.max(there.time, isVisit ? 0 : state.fed, booked?.time ?? 0), length);
        if (booked && start !== booked.time) continue;
        if (start >= 1440 || start + length > Math.min(deadline, 1800)) continue;
        const isEarly = place.name === order?.second && !state.stops.some((stop) => stop.place.name === order.first);
        search({
          ...there,
          time: start + length,
          cost: there.cost + place.price * people,
          used: state.used | (1 << index),
          visits: state.visits + Number(isVisit),
          meals: state.meals + Number(!isVisit),
          fed: isVisit ? state.fed : start + length + 120,
          isLong: state.isLong || length === 240,
          needsFirst: state.needsFirst || isEarly,
          stops: [...state.stops, { type: isVisit ? "attraction" : "meal", place, start, end: start + length }],
        });
      }
    }
    for (const hotel of state.stops.some(({ type }) => type === "hotel") ? [] : hotels) {
      const there = hotel.name !== state.place && go(state, hotel.name);
      const stop = there && { type: "hotel", place: hotel, start: there.time, end: there.time };
      if (there && there.time <= deadline) search({ ...there, stops: [...state.stops, stop] });
    }
  };
  const time = journey && !journey.back ? journey.arrives + buffer : earliest;
  search({
    place: from,
    time,
    starts: time,
    driven: 0,
    cost: 0,
    used: 0,
    visits: 0,
    meals: 0,
    fed: 0,
    needsFirst: false,
    stops: [],
  });
  return [...best.values()];
}

function* basesOf({ days, journeys, hotels, constraints }) {
  const stays = hotels.flatMap((first) => (days === 2 ? [[first]] : hotels.map((second) => [first, second])));
  for (const outbound of journeys.filter(({ back }) => !back)) {
    for (const inbound of journeys.filter(({ back }) => back)) {
      for (const nights of stays) {
        if (!(constraints.hotel_price_range || constraints.hotel_near_place) || nights[0] === nights.at(-1))
          yield { outbound, inbound, nights };
      }
    }
  }
}

/** The cheapest trip for each choice of journeys, hotels and set of places, cheapest first. */
export function allTrips(town) {
  const { days, people, attractions, restaurants, constraints } = town;
  const bit = (name) => (name ? 1 << [...attractions, ...restaurants].findIndex((place) => place.name === name) : 0);
  const { visit_on_day: onDay, visit_before: order } = constraints;
  const needed = [
    onDay?.attraction_name,
    order?.first,
    order?.second,
    ...appointmentsIn(constraints).map(({ place }) => place),
  ].reduce((bits, name) => bits | bit(name), 0);
  const known = new Map();
  const ways = (day, journey, from, to) => {
    const label = [day, town.journeys.indexOf(journey), from, to].join();
    if (!known.has(label)) known.set(label, waysToSpend(town, day, journey, from, to));
    return known.get(label);
  };
  const trips = [];
  for (const base of basesOf(town)) {
    const { outbound, inbound, nights } = base;
    const ends = [outbound.station, ...nights.map(({ name }) => name), inbound.station];
    const fixed = (outbound.price + inbound.price) * people + nights.reduce((sum, { price }) => sum + price, 0);
    let sofar = new Map([[0, { cost: fixed, days: [] }]]);
    for (let day = 1; day <= days; day++) {
      const next = new Map();
      for (const way of ways(
        day,
        day === 1 ? outbound : day === days ? inbound : undefined,
        ends[day - 1],
        ends[day],
      )) {
        for (const [used, trip] of sofar) {
          if (used & way.used || (way.needsFirst && !(used & bit(order.first)))) continue;
          const cost = trip.cost + way.cost;
          if (cost < (next.get(used | way.used)?.cost ?? Infinity))
            next.set(used | way.used, { cost, days: [...trip.days, way] });
        }
      }
      sofar = next;
    }
    for (const [used, trip] of sofar) if ((used & needed) === needed) trips.push({ ...base, ...trip });
  }
  return trips.sort((left, right) => left.cost - right.cost);
}

export function holds(trip, key) {
  const has = (name) => trip.days.some(({ stops }) => stops.some(({ place }) => place.name === name));
  return Object.values(key).every(
    ({ outbound, hotel, restaurant, attractions }) =>
      (outbound ?? trip.outbound.number) === trip.outbound.number &&
      (hotel ?? trip.nights[0].name) === trip.nights[0].name &&
      [restaurant ?? [], attractions ?? []].flat().every(has),
  );
}

function activitiesOf({ road }, { journey, from, to, starts, stops }) {
  const activities = [];
  let [now, here] = [journey && !journey.back ? journey.departs : starts, from];
  const add = (until, type, details) => {
    activities.push({ time_slot: `${formatClock(now)}-${formatClock(until)}`, type, details });
    now = until;
  };
  const wait = (until) => until > now && add(until, "buffer", {});
  const ride = () => {
    const { mode, number, price: cost, change, station, back, arrives } = journey;
    const [start, end] = back ? [station, "Home Station"] : ["Home Station", station];
    if (change) {
      add(change.at, "travel_intercity_public", { mode, number, from: start, to: "Junction", cost });
      wait(change.at + 20);
    }
    const last = change ? { number: change.number, from: "Junction" } : { number, from: start };
    add(arrives, "travel_intercity_public", { mode, ...last, to: end, cost });
  };
  const drive = (place) => {
    const way = place !== here && road(here, place);
    if (way) add(now + Math.max(0, way.minutes - 5), "travel_city", { from: here, to: place, cost: way.fare });
    here = place;
  };
  if (journey && !journey.back) ride();
  wait(starts);
  for (const { type, place, start, end } of stops) {
    drive(place.name);
    wait(start);
    add(end, type, { name: place.name, cost: place.price });
  }
  drive(to);
  if (journey?.back) {
    wait(journey.departs);
    ride();
  } else add(now, "hotel", { name: to });
  return activities;
}

export function planOf(town, trip) {
  const daily_plans = trip.days.map((day, index) => {
    const night = trip.nights[index];
    return {
      current_city: day.journey ? (day.journey.back ? "from Portby to Homeford" : "from Homeford to Portby") : "Portby",
      accommodation: night && { name: night.name, price_per_night: night.price },
      activities: activitiesOf(town, day),
    };
  });
  return { budget_summary: { total_estimated_budget: trip.cost }, daily_plans };
}
