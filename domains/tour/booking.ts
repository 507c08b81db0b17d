/** The tools that book and cancel. They refuse what is not on sale, and say nothing of the traveller's wishes. */
import {
  addDays,
  compareText,
  date,
  defineTool,
  fromCents,
  type Reply,
  type SessionDefinition,
  type ToolContext,
  z,
} from "../../plugin/index.js";
import { itineraryOf, ticketFor, visitFor } from "./itinerary.js";
import type { Tour, TourSchemas } from "./problem.js";

type Context = ToolContext<TourSchemas, Tour>;

function bookings({ state, problem }: Context): object {
  const tour = itineraryOf(state, problem);
  const totals =
    "faults" in tour
      ? { complete: false, lacking: tour.faults }
      : {
          complete: true,
          total_cost: fromCents(tour.cost),
          refund: tour.refund?.amount ?? 0,
          minutes_in_transit: tour.minutes,
          mean_rating: Math.floor(tour.meanRating * 1000 + 1e-6) / 1000,
        };
  return { ...state, ...totals };
}

const journeyBooking = { journey: z.string().describe("A journey's id"), date: date() };
const stayBooking = { hotel: z.string().describe("A hotel's id"), check_in: date() };

const tools = [
  defineTool({
    name: "book_journey",
    description: {
      en: "Books a journey on a date for the whole party. A date can hold one journey.",
      zh: "为全体同行者预订某日的一段行程。每个日期只能订一段。",
    },
    parameters: journeyBooking,
    run(booking, { state, problem }: Context): Reply {
      const ticket = ticketFor(booking, state.rail_pass, problem);
      if (typeof ticket === "string") return { refused: ticket };
      const held = state.journeys.find((other) => other.date === booking.date);
      if (held) return { refused: `${held.journey} is already booked on ${held.date}. Cancel it first.` };
      state.journeys = [...state.journeys, booking].sort((left, right) => compareText(left.date, right.date));
      return { data: { booked: booking, from: ticket.from, to: ticket.to, cost: fromCents(ticket.cost) } };
    },
  }),
  defineTool({
    name: "book_stay",
    description: {
      en: "Books the party's rooms at a hotel for some nights in a row. Stays may not overlap.",
      zh: "在一家酒店为全体同行者连订若干晚的房间。各段住宿不能重叠。",
    },
    parameters: { ...stayBooking, nights: z.int().positive() },
    run(stay, { state, problem }: Context): Reply {
      const visit = visitFor(stay, problem);
      if (typeof visit === "string") return { refused: visit };
      const held = state.stays.find(
        ({ check_in, nights }) =>
          check_in < addDays(stay.check_in, stay.nights) && stay.check_in < addDays(check_in, nights),
      );
      if (held) return { refused: `It overlaps the stay at ${held.hotel} from ${held.check_in}. Cancel that first.` };
      state.stays = [...state.stays, stay].sort((left, right) => compareText(left.check_in, right.check_in));
      return { data: { booked: stay, city: visit.hotel.city, cost: fromCents(visit.cost) } };
    },
  }),
  defineTool({
    name: "cancel_journey",
    description: { en: "Cancels a booked journey, free of charge.", zh: "免费取消已订的一段行程。" },
    parameters: journeyBooking,
    run(booking, { state }: Context): Reply {
      const kept = state.journeys.filter((held) => held.journey !== booking.journey || held.date !== booking.date);
      if (kept.length === state.journeys.length) return { refused: "No such journey is booked. See get_bookings." };
      state.journeys = kept;
      return { data: { cancelled: booking } };
    },
  }),
  defineTool({
    name: "cancel_stay",
    description: { en: "Cancels a booked stay, free of charge.", zh: "免费取消已订的一段住宿。" },
    parameters: stayBooking,
    run(stay, { state }: Context): Reply {
      const kept = state.stays.filter((held) => held.hotel !== stay.hotel || held.check_in !== stay.check_in);
      if (kept.length === state.stays.length) return { refused: "No such stay is booked. See get_bookings." };
      state.stays = kept;
      return { data: { cancelled: stay } };
    },
  }),
  defineTool({
    name: "set_rail_pass",
    description: {
      en: "Buys the rail pass for everyone (true), or gives it back free of charge (false). Trains already booked follow.",
      zh: "为每人购买铁路通票（true），或免费退掉（false）。已订火车的票价随之调整。",
    },
    parameters: { held: z.boolean() },
    run({ held }, { state, problem }: Context): Reply {
      if (held && problem.tables.passes.length === 0) return { refused: "No rail pass is on sale." };
      state.rail_pass = held;
      return { data: { rail_pass: held } };
    },
  }),
  defineTool({
    name: "get_bookings",
    description: {
      en: "Lists the bookings. Once they make a whole tour, it gives their cost, time in transit and mean rating. It does not check the traveller's wishes.",
      zh: "列出当前的预订。预订构成完整旅程后，还会给出总花费、路上时间和平均评分。它不检查旅客的要求。",
    },
    parameters: {},
    run: (_, context: Context): Reply => ({ data: bookings(context) }),
  }),
];

export const session: SessionDefinition<TourSchemas, Tour> = {
  start: () => ({ journeys: [], stays: [], rail_pass: false }),
  tools,
  answer: (state) => (state.journeys.length + state.stays.length > 0 ? { ...state } : undefined),
  enter({ journeys, stays, rail_pass }, { call }) {
    if (rail_pass) call("set_rail_pass", { held: true });
    for (const booking of journeys) call("book_journey", booking);
    for (const stay of stays) call("book_stay", stay);
  },
};
