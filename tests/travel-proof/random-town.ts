import { formatClock } from "../../model/time.js";

/**
 * A town in which little time and money are to spare, with roads that obey no geometry, and the keys that its
 * constraints select. Times fall on the five minutes, so that many days fit exactly.
 */
export function randomTown(random) {
  const time = (fromHour, toHour) => random.integer(fromHour * 12, toHour * 12) * 5;
  const days = random.chance(0.25) ? 3 : 2;
  const hours = (firstOpens, lastOpens) => {
    if (random.chance(0.2)) return {};
    const opens = time(firstOpens, lastOpens);
    return { opens, closes: random.chance(0.15) ? time(0, 5) : Math.min(1440, opens + time(2, 9)) };
  };
  const mode = random.pick(["train", "flight"]);
  const journey = (number, back, own) => {
    const departs = back ? time(8, 17) : time(8, 19);
    const arrives = departs + time(1, 4);
    const change = random.chance(0.15) && { at: departs + 20, number: `${number}X` };
    const station = `${own} stop ${random.integer(1, 2)}`;
    return {
      mode: own,
      back,
      number,
      station,
      departs,
      arrives,
      change,
      price: random.integer(2, 9) * 10,
      seats: random.pick(["", "", 5, 1]),
    };
  };
  const journeys = [
    journey("A1", false, mode),
    journey("A2", false, mode),
    journey(random.pick(["A1", "A3"]), false, mode),
    journey("B1", true, random.pick(["train", "flight"])),
    journey("B2", true, random.pick(["train", "flight"])),
  ];
  const hotels = ["H1", "H2"].map((name) => ({ name, price: random.integer(8, 16) * 10 }));
  const attractions = ["V1", "V2", "V3", "V4"].map((name, index) => ({
    name,
    type: ["Wanted", "Wanted", "Other", random.pick(["Other", "Dull"])][index],
    price: random.pick([0, 0, 20, 50]),
    least: random.pick([0, 30, 60, 120]),
    most: 240,
    closed: random.pick(["", "", "Monday", "Tuesday"]),
    ...hours(7, 15),
  }));
  const restaurants = ["R1", "R2", "R3", "R4", "R5"].map((name, index) => ({
    name,
    price: random.integer(1, 8) * 10,
    rating: random.pick([4, 4.2, 4.5, 4.5]),
    tags: [index < 2 ? "Terrace" : [], random.chance(0.8) ? "Quiet" : []].flat().join(";"),
    cuisine: index === 1 || index === 2 ? "Fish" : "Plain",
    ...hours(7, 18),
  }));
  // Where roads are short and free, the bounds on costs and on meals have no slack to hide a fault in.
  const isCompact = random.chance(0.3);
  const roads = new Map();
  const road = (from, to) => {
    const pair = `${from} ${to}`;
    if (!roads.has(pair)) {
      const way = { minutes: random.pick([5, 10, 30, 60, 90, 150]), fare: random.pick([0, 10, 40, 90]) };
      roads.set(pair, isCompact ? { minutes: 5, fare: 0 } : random.chance(0.05) ? undefined : way);
    }
    return roads.get(pair);
  };

  const seated = journeys.filter(({ back, seats }) => !back && seats !== 1);
  const numbersOf = (some) => [...new Set(some.map(({ number }) => number))].map((outbound) => ({ outbound }));
  // A minute on the road is 300 m.
  const isNear = ({ name }) => road(name, "V1")?.minutes <= 60;
  const choosing = [
    random.pick([
      [`${mode}_departure_time_range`, { direction: "outbound", start_hour: 0, end_hour: 24 }, numbersOf(seated)],
      [
        `${mode}_arrival_time_range`,
        { direction: "outbound", start_hour: 10, end_hour: 21 },
        numbersOf(seated.filter(({ arrives }) => arrives >= 600 && arrives <= 1260)),
      ],
    ]),
    random.pick([
      ["hotel_price_range", { min_price: 0, max_price: 999 }, [{ hotel: "H1" }, { hotel: "H2" }]],
      ["hotel_near_place", { place: "V1", max_km: 18 }, hotels.filter(isNear).map(({ name }) => ({ hotel: name }))],
    ]),
    [
      "restaurant_specific_tag_nearby",
      { attraction_name: "V1", required_tag: "Terrace" },
      [{ restaurant: "R1" }, { restaurant: "R2" }],
    ],
    [
      "restaurant_specific_cuisine_nearby",
      { attraction_name: "V1", cuisine_type: "Fish" },
      [{ restaurant: "R2" }, { restaurant: "R3" }],
    ],
    [
      "attraction_type_highest_rated",
      { attraction_type: "Wanted" },
      [{ attractions: ["V1"] }, { attractions: ["V2"] }],
    ],
  ].filter(() => random.chance(0.7));
  if (choosing.some(([kind]) => kind === "attraction_type_highest_rated") && random.chance(0.25)) {
    const others = attractions.filter(({ type }) => type === "Other").map(({ name }) => ({ attractions: [name] }));
    choosing.push(["attraction_type_highest_rated#2", { attraction_type: "Other" }, others]);
  }
  const rules = [
    ["visit_on_day", { attraction_name: "V3", day: random.integer(1, days) }],
    ["visit_before", { first: random.pick(["V1", "V3"]), second: "V4" }],
    ["daily_travel_cap", { max_minutes: time(1, 3) }],
    ["nothing_before", { time: formatClock(time(6, 10)) }],
  ].filter(() => random.chance(0.2));
  const bans = [
    ["every_meal_price_cap", { max_price: random.integer(5, 7) * 10 }],
    ["every_meal_min_rating", { min_rating: 4.2 }],
    ["every_meal_tag", { required_tag: "Quiet" }],
    ["avoid_attraction_type", { attraction_type: random.pick(["Other", "Dull"]) }],
  ].filter(() => random.chance(0.12));
  const constraints = Object.fromEntries([...choosing, ...rules, ...bans].map(([kind, params]) => [kind, params]));
  const keys = choosing.reduce(
    (sofar, [kind, , parts]) => sofar.flatMap((key) => parts.map((part) => ({ ...key, [kind]: part }))),
    [{}],
  );
  return {
    town: { days, people: random.pick([2, 2, 5]), journeys, hotels, attractions, restaurants, road, constraints },
    keys,
  };
}

/** Appointments and an hour to be back by, which this trip meets to the minute, or misses by five. */
export function clockRulesFor(trip, random) {
  const clock = (minutes) => formatClock(Math.min(1435, Math.max(0, minutes - (random.chance(0.2) ? 5 : 0))));
  const appointmentAt = (type) => {
    const stops = trip.days.flatMap(({ day, stops }) =>
      stops.filter((it) => it.type === type).map((it) => ({ ...it, day })),
    );
    return random.sample(stops, 1).map(({ place, day, start, end }) => {
      const until = end + random.pick([0, 15]);
      return {
        place: place.name,
        day,
        time: clock(start),
        ...(until > start && until < 1440 && random.chance(0.4) && { until: formatClock(until) }),
      };
    })[0];
  };
  const rules = [
    ["visit_at_time", appointmentAt("attraction")],
    ["meal_at_time", appointmentAt("meal")],
    ["back_at_hotel_by", { time: clock(Math.max(...trip.days.slice(0, -1).map(({ time }) => time))) }],
  ];
  return Object.fromEntries(rules.filter(([, params]) => params && random.chance(0.5)));
}
